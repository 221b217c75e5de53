"""The privacy statement, held against what the server stores."""

from sqlalchemy import select

from dicecup.app.shell.privacy import statement
from dicecup.progress.weeks import DAY
from dicecup.server import cookie, dealing
from dicecup.server.rooms import storage
from dicecup.server.schema import metadata
from tests.server.harness import daily_game


def everything_stored(server):
    with server.database.statements() as connection:
        return {
            table.name: rows for table in metadata.sorted_tables if (rows := connection.execute(select(table)).all())
        }


def test_it_names_the_times_for_which_things_are_kept():
    longest_room = max(storage.KEPT_FOR, storage.UNUSED_LOBBY_KEPT_FOR)
    assert f"for {dealing.KEPT_FOR // DAY} days" in statement()["The leaderboard"]
    assert f"up to {cookie.KEPT_FOR_DAYS} days" in statement()["One cookie"]
    assert f"up to {longest_room // DAY} days" in statement()["Rooms"]


def test_no_address_is_stored_and_deleting_leaves_nothing_about_the_player(server, ann):
    ann.merge(server.join())
    ann.upload(ann.dealt_game())
    ann.start(2)
    ann.keep(daily_game())
    ann.ask("POST", "/v1/withdrawals", {"game": "on-its-way"})
    stored = everything_stored(server)
    assert stored.keys() == metadata.tables.keys() - {"rooms", "room_entries", "deleted_tokens"}
    assert ("Ann" in str(stored), "127.0.0.1" in str(stored)) == (True, False)
    ann.ask("DELETE", "/v1/me")
    assert everything_stored(server).keys() == {"health", "spent_seeds", "tallies", "day_totals", "deleted_tokens"}
