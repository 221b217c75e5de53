"""What `dicecup admin` does to a player."""

from __future__ import annotations

from contextlib import closing

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from dicecup.server import names, players
from dicecup.server.database import Database
from dicecup.server.errors import Refusal, SetupError
from dicecup.server.settings import Settings


def carry_out(action: str, name: str, new_name: str | None, url: str | None) -> str:
    """Gives the line to print, or exits with the cause."""
    try:
        database = Database(Settings.from_environment(url).database)
    except SetupError as error:
        raise SystemExit(f"dicecup: {error}") from None
    try:
        with closing(database), database.transaction() as connection:
            return _act(connection, action, name, new_name)
    except (Refusal, OperationalError) as error:  # a forgotten --database is the usual cause, so name the one used
        raise SystemExit(f"dicecup: {getattr(error, 'orig', error)} ({database.shown})") from None


def _act(connection: Connection, action: str, name: str, new_name: str | None) -> str:
    player = players.named(connection, name)
    if action == "delete":
        players.erase(connection, player)
        return f"{name} is deleted, with all their games."
    if action == "rename":
        chosen = names.made_up(6) if new_name is None else names.normalised(new_name)
        players.rename(connection, player, chosen)
        return f"{name} is now {chosen}."
    players.set_hidden(connection, player, action == "hide")
    return f"{name} is {'hidden from' if action == 'hide' else 'back on'} the boards."
