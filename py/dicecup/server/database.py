"""The database: opening it, transactions, its health, and the few places where SQLite and PostgreSQL differ."""

from __future__ import annotations

import logging
import math
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Column, Connection, Engine, Table, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from dicecup.server import drivers, sqlite_files, upgrading
from dicecup.server.errors import DatabaseAway, SetupError
from dicecup.server.schema import health

# In seconds.
PATIENCE = 3.0
LONG_PATIENCE = 600.0
_REST = 1.0
_FULL_FOR = 30.0

_LEAST_FREE_BYTES = 1024 * 1024
_MIGRATION_LOCK = 0xD1CEC0


class Database:
    """Any single wait longer than `patience` raises DatabaseAway.

    With `migrate`, opening one makes it or brings it up to date. Without, it must be up to date already.
    """

    def __init__(self, url: str | None, *, migrate: bool = True, patience: float = PATIENCE) -> None:
        self.url = drivers.address_of(url)
        self.shown = self.url.set(query={}).render_as_string(hide_password=True)
        self._file = drivers.file_of(self.url)
        self.is_sqlite = self._file is not None
        self._patience = patience
        self._writer = threading.Lock()
        self._rests_until = self._full_until = -math.inf
        try:
            self._bring_up_to_date(migrate)
            self._engine = self._open(patience, create=migrate)
        except (DBAPIError, ArgumentError, OSError, ValueError, sqlite3.Error, drivers.Unfit) as error:
            raise SetupError(f"the database {self.shown} cannot be opened: {_cause(error)}") from None

    @contextmanager
    def statements(self) -> Iterator[Connection]:
        """Each statement stands alone, which saves PostgreSQL the round trips of a transaction."""
        with self._watched(), self._engine.connect() as connection:
            yield connection if self.is_sqlite else connection.execution_options(isolation_level="AUTOCOMMIT")

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """For reading: every statement sees the database as the first did, and nothing waits for it."""
        with self._watched(), self._engine.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            yield connection if self.is_sqlite else connection.execution_options(isolation_level="REPEATABLE READ")

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """All or nothing, and on disk when the block ends."""
        with self._watched(), self._turn_to_write(), self._engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def check_health(self) -> None:
        """Raises DatabaseAway unless a game could be stored now."""
        with self.transaction() as connection:
            connection.execute(update(health).values(checks=health.c.checks + 1))
        # Rewriting one row can still work on a disk that has no room for another.
        nearly_full = self._file and shutil.disk_usage(self._file.parent).free < _LEAST_FREE_BYTES
        if nearly_full or time.monotonic() < self._full_until:
            raise DatabaseAway("its disk is full")

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        began = time.monotonic()
        if began < self._rests_until:
            raise DatabaseAway("it has stopped answering")
        try:
            yield
        except (OperationalError, InterfaceError, InternalError, PoolTimeout, TimeoutError) as error:
            now, driver_error = time.monotonic(), getattr(error, "orig", None)
            # After a slow failure, those in the queue fail at once rather than each wait as long in turn.
            if now - began > self._patience / 2:
                self._rests_until = now + _REST
            if getattr(driver_error, "sqlstate", None) == "53100" or "disk is full" in str(driver_error):
                self._full_until = now + _FULL_FOR
            raise DatabaseAway(_cause(error)) from error

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        """Wait for SQLite's one writer with a lock, which hands over at once. SQLite's own wait polls."""
        if not self.is_sqlite:
            yield
            return
        if not self._writer.acquire(timeout=self._patience):
            raise TimeoutError("another write has not finished")
        try:
            yield
        finally:
            self._writer.release()

    def _open(self, patience: float, *, create: bool) -> Engine:
        if self.is_sqlite:
            return drivers.sqlite_engine(self.url, patience, create=create)
        return drivers.postgresql_engine(self.url, patience)

    def _bring_up_to_date(self, may_migrate: bool) -> None:
        engine = self._open(LONG_PATIENCE, create=may_migrate)
        try:
            with engine.connect() as connection:
                revision = upgrading.revision_of(connection)
            if revision == upgrading.revisions()[-1]:
                return
            if revision and revision not in upgrading.revisions():
                raise drivers.Unfit("it is from a newer version of Dicecup")
            if not may_migrate:
                earlier = "it is from an earlier version of Dicecup, and only `dicecup serve` migrates it"
                raise drivers.Unfit(earlier if revision else "it holds no leaderboard")
            if revision and self._file:
                engine.dispose()
                _keep_a_copy(self._file, revision)
            with engine.begin() as connection:
                if self.is_sqlite:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                one_at_a_time(connection, _MIGRATION_LOCK)  # several processes may start at once
                upgrading.upgrade(connection)
        finally:
            engine.dispose()


def insert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can take an ON CONFLICT clause."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def add_to_counts(connection: Connection, count: Column[int], changes: Mapping[Any, int]) -> None:
    """Adds to a column, for rows named by their primary keys. A missing row counts from 0.

    Rows are locked in the keys' order, so transactions that call this once for a table cannot deadlock on it.
    """
    columns = [*count.table.primary_key.columns.keys(), count.name]
    rows = [dict(zip(columns, (*key, change), strict=True)) for key, change in sorted(changes.items()) if change]
    if rows:
        row = insert(connection, count.table)
        added = {count.name: count + row.excluded[count.name]}
        connection.execute(row.on_conflict_do_update(index_elements=count.table.primary_key, set_=added), rows)


def one_at_a_time(connection: Connection, lock: int) -> None:
    """Waits for any other transaction that named this lock. SQLite has only one writer anyway."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({lock})")


def _keep_a_copy(file: Path, revision: str) -> None:
    sqlite_files.refuse_if_open(file)
    copy = Path(f"{file}.r{revision:0>3}")
    sqlite_files.copy(file, copy)
    logging.getLogger(__name__).warning("Migrating the database. A copy of it as it was is kept in %s", copy)


def _cause(error: Exception) -> str:
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
