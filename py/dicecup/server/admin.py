"""What `dicecup admin` does. Each function gives the text to print, or exits with the cause."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager

from dicecup.server import accounts, names, players, stats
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


@contextmanager
def _opened(url: str | None) -> Iterator[Database]:
    try:
        database = Database(Settings.from_environment(url).database, create=False, patience=LONG_PATIENCE)
    except SetupError as error:
        raise SystemExit(f"dicecup: {error}") from None
    try:
        with closing(database):
            yield database
    except (Refusal, DatabaseAway) as error:  # a forgotten --database is the usual cause, so name the one used
        raise SystemExit(f"dicecup: {error} ({database.shown})") from None
