"""What `dicecup admin` does to a player."""

from __future__ import annotations

from contextlib import closing

from dicecup.server import names, players
from dicecup.server.database import Database
from dicecup.server.errors import Refusal, SetupError
from dicecup.server.settings import Settings


def carry_out(action: str, name: str, new_name: str | None, url: str | None) -> str:
    try:
        with (
            closing(Database(Settings.from_environment(url).database)) as database,
            database.transaction() as connection,
        ):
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
    except (Refusal, SetupError) as error:
        raise SystemExit(f"dicecup: {error}") from None
