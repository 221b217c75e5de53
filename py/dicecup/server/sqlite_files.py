"""A SQLite database as files: serving it from one process only, copying it, and putting a copy back."""

from __future__ import annotations

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from dicecup.server.errors import SetupError


@contextmanager
def claimed(database: Path, advice: str) -> Iterator[None]:
    """Keeps other servers off the file. The system lets go of the lock when the process ends, however it ends."""
    lock = FileLock(f"{database.resolve()}.lock", mode=0o660)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise SetupError(f"another process is serving {database}; {advice}") from None
    except OSError as error:
        raise SetupError(f"the database {database} cannot be opened: {error}") from None
    try:
        yield
    finally:
        lock.release()


def refuse_if_open(database: Path) -> None:
    """For what `claimed` cannot see: a server of an earlier release, or any other program."""
    with closing(_connect(database, timeout=1)) as connection:
        try:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:  # a damaged file is one that nobody is using
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise SetupError(f"another program has {database} open; stop it first") from None


def copy(database: Path, target: Path) -> None:
    """One whole file, with the writes that still sit in the log beside the database. Safe while it is served."""
    with _private_copy(database, beside=target) as made:
        made.replace(target)


def put_back(backup: Path, database: Path) -> Path | None:
    """Gives where it has kept the database that was there, if one was."""
    database = database.resolve()
    log, kept = Path(f"{database}-wal"), None
    with claimed(database, "stop it first"), _private_copy(backup, beside=database) as made:
        if database.exists():
            kept = Path(f"{database}.before-restore-{datetime.now(UTC):%Y%m%dT%H%M%S.%f}")
            refuse_if_open(database)
            shutil.copy2(database, kept)
            _give_same_owner(database, made, kept, Path(f"{database}.lock"))
        # A log left by a crash would be applied to the backup, and ruin it or undo the restore.
        if kept and log.exists():
            log.replace(f"{kept}-wal")
        for leftover in ("-wal", "-shm", "-journal"):
            Path(f"{database}{leftover}").unlink(missing_ok=True)
        made.replace(database)
    return kept


def checked_revision(file: Path) -> str:
    """Which migration a sound database is at."""
    if not file.is_file():
        raise SetupError(f"there is no file called {file}")
    try:
        with closing(_connect(file)) as connection:
            if connection.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise SetupError(f"{file} is damaged")
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            if not tables >= {"players", "alembic_version"}:
                raise SetupError(f"{file} holds no leaderboard")
            return str(connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0])
    except sqlite3.DatabaseError as error:
        raise SetupError(f"{file} cannot be read: {error}") from None


@contextmanager
def _private_copy(source: Path, beside: Path) -> Iterator[Path]:
    """On the same disk as its target, so that it takes that place whole or not at all."""
    if not beside.parent.is_dir():
        raise SetupError(f"there is no folder called {beside.parent}")
    with TemporaryDirectory(prefix=".dicecup-", dir=beside.parent) as folder:
        made = Path(folder, "copy")
        made.touch(mode=0o600)
        with closing(_connect(source)) as reader, closing(_connect(made)) as writer:
            reader.backup(writer)
            writer.execute("PRAGMA journal_mode = DELETE")
        yield made


def _give_same_owner(model: Path, *files: Path) -> None:
    """A restore by root must leave files that the server's own user can open."""
    owner = model.stat()
    for file in files:
        with suppress(PermissionError, FileNotFoundError):
            shutil.copymode(model, file)
            if hasattr(os, "chown"):
                os.chown(file, owner.st_uid, owner.st_gid)


def _connect(file: Path, timeout: float = 60) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode=rw", timeout, isolation_level=None, uri=True)
