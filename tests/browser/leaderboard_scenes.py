"""The leaderboard for screens.py. Each scene is given a server, and gives one phone's saves and its link."""

import json
import random
from collections import Counter
from datetime import date

from playwright.sync_api import expect
from sqlalchemy import select, update

from dicecup.progress.weeks import week_of
from dicecup.server import accounts, boards, players, schema
from tests.browser.player import control
from tests.browser.saves import LONG_NAMES
from tests.server.harness import daily_game, offline_game

OWN_CODE, OTHER_CODE = "W8MW-4KWM-QW7D-MW2X-9WMH", "3TJD-7RBK-X2NP-5VHC-8GYE"
_OWN_NAME, _OTHER_NAME = LONG_NAMES[:2]
_BOARD = {
    **{"Ann": 342, "Дмитрий": 331, "李明": 331, LONG_NAMES[2]: 318, "Bo 🎲": 305, "ليلى": 297, "Cy": 290},
    **dict.fromkeys(["Ελένη", "さくら", "민준", "พรชัย", "Олена", "प्रिया"], 284),
    **{LONG_NAMES[3]: 140, _OWN_NAME: 101, _OTHER_NAME: 99},
}


def _fill_the_board(server):
    """Afresh, since taps on an earlier screen may have renamed, merged or deleted an account."""
    with server.database.transaction() as connection:
        for player in connection.scalars(select(schema.players.c.id)).all():
            accounts.erase(connection, player)
        for received, (name, total) in enumerate(_BOARD.items()):
            player = players.identify(connection, players.hash_of(players.create(connection, server.now).token))
            players.rename(connection, player, name)
            boards.enter(connection, player, [boards.Result(week_of(server.now), total, True, received)])
        for name, code in ((_OWN_NAME, OWN_CODE), (_OTHER_NAME, OTHER_CODE)):
            renewal = update(schema.players).where(schema.players.c.name == name)
            connection.execute(renewal.values(token_hash=players.hash_of(code)))


def _as_member(server, entries, code=OWN_CODE):
    _fill_the_board(server)
    entries = {"online/account": {"token": code, "name": _OWN_NAME}} | entries
    return {key: json.dumps({"format": 1} | entry) for key, entry in entries.items()}, "five-dice"


def member(server):
    return _as_member(server, {"online/sharing": {"on": True}})


def opted_out(server):
    return _as_member(server, {"online/sharing": {"on": False}})


def forgotten(server):
    problems = {
        f"online/problem/{outcome}": {"total": 231, "outcome": outcome} for outcome in ("not_yours", "unproven")
    }
    return _as_member(server, problems, code="0000-0000-0000-0000-0000")


def one_box_from_a_first_result(server):
    game = offline_game(seed=7)
    record = {"game": "five-dice", **game.details, "id": "first", "started_at": server.now, "moves": game.moves[:-1]}
    return _as_member(server, {"table/five-dice": record}, code=OTHER_CODE)


def fill_the_last_box(page):
    page.locator("[data-control^=box-]:enabled:not([data-state=filled])").click()
    expect(control(page, "opt-out")).to_be_enabled()


def enter_the_other_code(page):
    control(page, "code").fill(OTHER_CODE)
    control(page, "recover").click()


def one_box_from_a_daily_that_many_have_played(server):
    """It is the player's first result too, which is the fullest that one can be."""
    today, chance = date.today().isoformat(), random.Random(1)
    game = daily_game(today)
    record = {"game": "five-dice", **game.details, "started_at": server.now, "moves": game.moves[:-1]}
    scene, _ = _as_member(server, {"table/daily": record})
    totals = Counter(round(chance.gauss(195, 42)) for _ in range(239))
    with server.database.transaction() as connection:
        connection.execute(schema.day_totals.delete())
        rows = [{"day": today, "total": total, "players": count} for total, count in totals.items()]
        connection.execute(schema.day_totals.insert(), rows)
    return scene, "daily"


def pick_a_name(page):
    fill_the_last_box(page)
    control(page, "pick-name").click()
