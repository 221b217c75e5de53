"""How each daily's totals are spread."""

import json
import random
from collections import Counter

import pytest
from sqlalchemy import event

from dicecup.cli import main
from tests.server.harness import daily_game, offline_game
from tests.server.make_fixture import FIXTURES

DAYS = ("2027-03-09", "2027-03-10")


def test_a_day_counts_each_players_earliest_attempt(server, ann):
    assert server.day() == {"day": "2027-03-10", "players": 0, "totals": {}}
    later, earlier = daily_game(started_at=2), daily_game(throws_a_turn=1, started_at=1)
    for player in (ann, ann, server.join(), server.join()):
        player.keep(later, offline_game(), daily_game("2027-03-09"))
    ann.keep(earlier)
    totals = {str(later.state.total): 2, str(earlier.state.total): 1}
    assert server.day() == {"day": "2027-03-10", "players": 3, "totals": totals}


def test_only_that_days_own_dice_count(server, ann):
    other_dice = offline_game()
    other_dice.details |= {"mode": "daily", "day": "2027-03-10", "attempt": 1}
    misdated = daily_game("2027-03-09")
    misdated.details["day"] = "2027-03-10"
    assert ["faces" in problem["error"] for problem in ann.keep(other_dice, misdated)] == [True, True]
    assert server.day()["players"] == 0


def test_a_ranked_game_cannot_take_a_dailys_id(server, ann):
    daily = daily_game()
    ann.keep(daily)
    assert ann.upload(offline_game(), id=daily.details["id"]).status_code == 409
    assert (server.day()["players"], [game["mode"] for game in ann.games()]) == (1, ["daily"])


def test_what_is_not_a_date_is_refused_by_name(server):
    for day in ("today", "2027-02-30", "20270310", "2027-3-10", "%00"):
        answer = server.http.get(f"/v1/days/{day}")
        assert (answer.status_code, "a date such as" in answer.json()["error"]) == (422, True)


def test_reading_a_day_touches_no_player_or_game(server, ann):
    ann.keep(daily_game())
    statements = []
    event.listen(server.database._engine, "before_cursor_execute", lambda *asked: statements.append(asked[2]))
    assert server.day()["players"] == 1
    assert [statement.split("FROM ")[1].split()[0] for statement in statements] == ["day_totals"]


def test_the_totals_stay_right_whatever_happens_to_accounts(server):
    chance = random.Random(3)
    attempts = [
        daily_game(day, throws, started_at=chance.randrange(9)) for day in DAYS for throws in (1, 2, 3) for _ in "ab"
    ]
    kept, hidden, opted_out, done = {}, set(), set(), Counter()
    for _ in range(90):
        while len(kept) < 4:
            kept[server.join()] = set()
        player, other = chance.sample(list(kept), 2)
        [action] = chance.choices(["play", "out", "in", "hide", "show", "merge", "delete"], [9, 2, 3, 1, 2, 2, 1])
        done[action] += 1
        if action == "play":
            tables = chance.sample(attempts, 2)
            player.keep(*tables)
            kept[player].update(tables)
        elif action in ("out", "in"):
            assert player.ask("POST", "/v1/me/sharing", {"on": action == "in"}).status_code == 204
            opted_out = opted_out | {player} if action == "out" else opted_out - {player}
        elif action in ("hide", "show"):
            main(["admin", action, player.name, "--database", server.url])
            hidden = hidden | {player} if action == "hide" else hidden - {player}
        elif action == "merge":
            player.merge(other)
            kept[player] |= kept.pop(other)
            for group in (hidden, opted_out):
                group.update([player] if other in group else [])
        else:
            player.ask("DELETE", "/v1/me")
            del kept[player]
        for day in DAYS:
            tried = [
                [(table.details["started_at"], table.state.total) for table in tables if table.details["day"] == day]
                for owner, tables in kept.items()
                if owner not in hidden | opted_out
            ]
            assert server.day(day)["totals"] == Counter(str(min(each)[1]) for each in tried if each), done
    assert len(done) == 7
    assert [player.get("/v1/me")["sharing"] for player in kept] == [player not in opted_out for player in kept]


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_the_dailies_that_a_release_exported_still_count(server, ann, release):
    exported = json.loads((FIXTURES / f"export-{release}.json").read_text("utf-8"))["games"]
    [daily] = [game for game in exported if game.get("attempt") == 1 and "finished_at" in game]
    assert ann.ask("POST", "/v1/me/games", {"games": [daily]}).json()["problems"] == [None]
    assert server.day("2027-01-06")["totals"] == {"69": 1}
