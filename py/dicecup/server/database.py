"""Opening SQLite or PostgreSQL, and the few places where they differ."""

from __future__ import annotations

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from dicecup.server.errors import SetupError

_CONNECTIONS = 10
_MIGRATION_LOCK = 0xD1CEC0
_URL_FORMS = "a database URL is sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME"


class Database:
    """Opening one brings its tables up to date. Without a URL it is a file in the user's data folder."""

    def __init__(self, url: str | None) -> None:
        address = _address(url)
        self.shown = address.set(query={}).render_as_string(hide_password=True)
        self._is_sqlite = address.get_backend_name() == "sqlite"
        # SQLite's own wait for its one writer polls; a lock hands over at once.
        self._writer: AbstractContextManager[object] = threading.Lock() if self._is_sqlite else nullcontext()
        try:
            if self._is_sqlite:
                Path(str(address.database)).parent.mkdir(parents=True, exist_ok=True)
            waiting = {"timeout": 20} if self._is_sqlite else {"connect_timeout": 5}
            self._engine = create_engine(address, pool_size=_CONNECTIONS, max_overflow=0, connect_args=waiting)
            if self._is_sqlite:
                event.listen(self._engine, "connect", _prepare_sqlite)
            self._migrate()
        except (DBAPIError, ArgumentError, OSError, ValueError) as error:
            cause = str(error.orig if isinstance(error, DBAPIError) else error).splitlines()[0]
            raise SetupError(f"the database {self.shown} cannot be opened: {cause}") from None
        except CommandError:
            raise SetupError(f"the database {self.shown} is from a newer version of Dicecup") from None

    @contextmanager
    def statements(self) -> Iterator[Connection]:
        """Each statement stands alone, which saves PostgreSQL the round trips of a transaction."""
        with self._engine.connect() as connection:
            yield connection if self._is_sqlite else connection.execution_options(isolation_level="AUTOCOMMIT")

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """All or nothing, and on disk when the block ends."""
        with self._writer, self._engine.begin() as connection:
            if self._is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        with self.transaction() as connection:
            if not self._is_sqlite:  # several processes may start at once
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "dicecup.server:migrations")
            command.upgrade(config, "head")


def insert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can take an ON CONFLICT clause."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _address(url: str | None) -> URL:
    if url is None:
        return URL.create("sqlite", database=str(user_data_path("dicecup", appauthor=False) / "leaderboard.db"))
    try:
        address = make_url(url)
    except (ArgumentError, ValueError):
        raise SetupError(_URL_FORMS) from None
    if address.get_backend_name() in ("postgresql", "postgres"):
        return address.set(drivername="postgresql+psycopg")
    if address.get_backend_name() != "sqlite" or address.database in (None, "", ":memory:"):
        raise SetupError(_URL_FORMS)
    return address.set(drivername="sqlite")


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # transactions begin where `transaction` says so, and nowhere else
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
