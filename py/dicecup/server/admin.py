"""What `dicecup admin` does. Each function gives the text to print, or exits with the cause."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from dicecup.server import accounts, drivers, names, players, sqlite_files, stats, upgrading
from dicecup.server.calls import wall_clock
from dicecup.server.database import LONG_PATIENCE, Database
from dicecup.server.errors import DatabaseAway, Refusal, SetupError
from dicecup.server.settings import Settings


def carry_out(action: str, name: str, new_name: str | None, url: str | None) -> str:
    with _opened(url) as database, database.transaction() as connection:
        player = players.named(connection, name)
        if action == "delete":
            accounts.erase(connection, player)
            return f"{name} is deleted, with all their games."
        if action == "rename":
            chosen = names.made_up(6) if new_name is None else names.normalised(new_name)
            players.rename(connection, player, chosen)
            return f"{name} is now {chosen}."
        accounts.set_hidden(connection, player, action == "hide")
        return f"{name} is {'hidden from' if action == 'hide' else 'back on'} the boards."


def report(days: int, url: str | None) -> str:
    with _opened(url) as database, database.statements() as connection:
        return stats.table(connection, wall_clock(), days)


def back_up(target: Path, url: str | None) -> str:
    with _sqlite_file(url, "pg_dump") as file:
        if target.exists():  # it may be the one good copy, and `backup` a slip for `restore`
            raise SetupError(f"{target} exists already; give the backup a new name")
        sqlite_files.checked_revision(file)
        sqlite_files.copy(file, target)
    return f"{file} is copied to {target}."


def restore(backup: Path, url: str | None) -> str:
    with _sqlite_file(url, "pg_restore") as file:
        if sqlite_files.checked_revision(backup) not in upgrading.revisions():
            raise SetupError(f"{backup} is from a newer version of Dicecup")
        file.parent.mkdir(parents=True, exist_ok=True)
        kept = sqlite_files.put_back(backup, file)
    return f"{file} is restored from {backup}." + (f" What it held before is kept in {kept}." if kept else "")


@contextmanager
def _sqlite_file(url: str | None, tool_for_postgresql: str) -> Iterator[Path]:
    try:
        file = drivers.file_of(drivers.address_of(Settings.from_environment(url).database))
        if file is None:
            raise SetupError(f"this is for SQLite; for PostgreSQL, use {tool_for_postgresql}")
        yield file
    except (SetupError, sqlite3.Error, OSError) as error:
        raise SystemExit(f"dicecup: {error}") from None


@contextmanager
def _opened(url: str | None) -> Iterator[Database]:
    try:
        database = Database(Settings.from_environment(url).database, migrate=False, patience=LONG_PATIENCE)
    except SetupError as error:
        raise SystemExit(f"dicecup: {error}") from None
    try:
        with closing(database):
            yield database
    except (Refusal, DatabaseAway) as error:  # a forgotten --database is the usual cause, so name the one used
        raise SystemExit(f"dicecup: {error} ({database.shown})") from None
