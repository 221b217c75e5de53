"""Connecting to SQLite or PostgreSQL, so that no wait for either is endless."""

from __future__ import annotations

import sqlite3
from pathlib import Path
from typing import Any

import psycopg
from platformdirs import user_data_path
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from dicecup.server.errors import SetupError

CONNECTIONS = 10
_OLDEST_SQLITE = (3, 35)  # the first with RETURNING
_CONNECT_SECONDS = 2
_URL_FORMS = "a database URL is sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME"


class Unfit(Exception):
    """A database that opens, but would fail later."""


def address_of(url: str | None) -> URL:
    """Without a URL it is a file in the user's data folder."""
    if url is None:
        return URL.create("sqlite", database=str(user_data_path("dicecup", appauthor=False) / "leaderboard.db"))
    try:
        address = make_url(url)
    except (ArgumentError, ValueError):
        raise SetupError(_URL_FORMS) from None
    if address.get_backend_name() in ("postgresql", "postgres"):
        return address.set(drivername="postgresql+psycopg")
    if address.get_backend_name() != "sqlite" or not address.database or address.database == ":memory:":
        raise SetupError(_URL_FORMS)
    path = address.database.removeprefix("/") if address.database.startswith("/~") else address.database
    try:
        return address.set(drivername="sqlite", database=str(Path(path).expanduser()))
    except RuntimeError:
        raise SetupError(f"the database's path, {path}, names a home folder that does not exist") from None


def file_of(address: URL) -> Path | None:
    """None for PostgreSQL."""
    return Path(str(address.database)) if address.get_backend_name() == "sqlite" else None


def sqlite_engine(address: URL, patience: float, *, create: bool) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise Unfit(f"this Python has SQLite {sqlite3.sqlite_version}, and Dicecup needs SQLite 3.35 or later")
    path = Path(str(address.database))
    if not path.exists():
        if not create:
            raise Unfit("there is no such file")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
    # It holds the seeds of games in progress. A group's access is somebody's choice, and stays.
    for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if file.is_file() and file.stat().st_mode & 0o007:
            _close_to_others(file)
    engine = _engine(address, patience, connect_args={"timeout": patience})
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


def postgresql_engine(address: URL, patience: float) -> Engine:
    class ImpatientConnection(psycopg.Connection[Any]):
        """A frozen server sends no error and its machine still acknowledges packets, so only we can give up."""

        def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
            try:
                return super().wait(gen, interval, timeout or patience)
            except psycopg.OperationalError as error:
                if error.sqlstate is None:  # not the server's own answer
                    self.close()
                raise

    def connect(_dialect: object, _record: object, arguments: list[Any], options: dict[str, Any]) -> object:
        options.setdefault("connect_timeout", _CONNECT_SECONDS)
        connection = ImpatientConnection.connect(*arguments, **options)
        if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
            connection.close()
            raise Unfit(f"its encoding is {encoding}, and Dicecup needs UTF8")
        if is_pooled(connection):  # the next transaction may go to a session that lacks the prepared statement
            connection.prepare_threshold = None
        return connection

    # The ping replaces a connection that a restart of the database has left dead, before a request relies on it.
    engine = _engine(address, patience, pool_pre_ping=True, client_encoding="utf8")
    event.listen(engine, "do_connect", connect)
    return engine


def is_pooled(connection: psycopg.Connection[Any]) -> bool:
    """Whether a pooler such as PgBouncer stands in between. It greets a caller with a process id of its own making."""
    with connection.transaction():
        return connection.execute("SELECT pg_backend_pid()", prepare=False).fetchone() != (connection.info.backend_pid,)


def _engine(address: URL, patience: float, **options: Any) -> Engine:
    pool = {"pool_size": CONNECTIONS, "max_overflow": 0, "pool_timeout": patience}
    return create_engine(address, hide_parameters=True, **pool, **options)  # or a logged error would show seeds


def _close_to_others(file: Path) -> None:
    try:
        file.chmod(file.stat().st_mode & ~0o007)
    except PermissionError:
        return  # its owner is somebody else, who let us in this way


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # transactions begin where `Database.transaction` says so, and nowhere else
    if (encoding := connection.execute("PRAGMA encoding").fetchone()[0]) != "UTF-8":
        raise Unfit(f"its encoding is {encoding}, and Dicecup needs UTF-8")
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
