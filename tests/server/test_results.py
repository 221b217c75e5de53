"""Uploaded games: what is refused, which week they count in, and getting them back."""

import pytest

from dicecup import Record, replay
from dicecup.core.chance import daily_seed
from dicecup.core.details import Details
from dicecup.progress.fair_play import check_dice, read_throws
from dicecup.progress.xp import level_of, xp_for
from dicecup.server import history
from tests.server.harness import HOUR, at, offline_game, offline_games_scoring


def test_an_offline_game_counts_once_and_cannot_claim_the_mark(server, ann):
    table = offline_game()
    receipts = [ann.upload(table, verified=True, total=table.state.total).json() for _ in range(2)]
    total = table.state.total
    assert receipts == [{"total": total, "verified": False, "week": "2027-03-08", "xp": total, "server_seed": None}] * 2
    assert server.rows("name") == []
    assert server.rows("score", "verified", "games", scores="all") == [(total, False, 1)]
    assert ann.upload(offline_game(), id=table.details["id"]).status_code == 409


def test_a_seed_counts_once_even_after_its_player_is_deleted(server, ann):
    assert ann.upload(offline_game(7)).status_code == 200
    assert ann.upload(offline_game(7)).status_code == 409
    ann.ask("DELETE", "/v1/me")
    assert "already been counted" in server.join().upload(offline_game(7)).json()["error"]


def test_forged_and_unranked_records_are_refused_by_cause(server, ann):
    table = offline_game(1)
    for change, cause, move in (
        ({"total": 375}, f"a total of {table.state.total}, not 375", None),
        ({"seed": "f" * 32}, "not the ones that the seed gives", 1),
        ({"seed": None}, 'no "seed"', None),
        ({"moves": table.moves[:-1]}, "not finished", None),
        ({"moves": [*table.moves, "roll 11111"]}, "the game is over", len(table.moves) + 1),
        ({"moves": ["roll 11117"]}, "a die shows 1 to 6", 1),
        ({"hinted": True}, "ranked", None),
        ({"mode": "real"}, "ranked", None),
        ({"mode": "retry"}, "ranked", None),
        ({"mode": "daily", "day": "2027-03-10", "attempt": 1}, "ranked", None),
        ({"mode": "shared", "deal": "1" * 195}, "ranked", None),
        ({"deal": "1" * 195}, "ranked", None),
        ({"game": "drop-dead", "players": ["A", "B"]}, "ranked", None),
        ({"options": {"joker": True}}, "no option", None),
        ({"finished_at": None}, 'no "finished_at"', None),
        ({"finished_at": 10**30}, "cannot be", None),
        ({"format": 2}, "newer version", None),
    ):
        answer = ann.upload(table, **change)
        assert (answer.status_code, cause in answer.json()["error"], answer.json()["move"]) == (422, True, move), change
    assert "daily" in ann.upload(offline_game(int(daily_seed("2027-03-10"), 16))).json()["error"]
    assert ann.upload(table).status_code == 200
    assert server.rows("games", scores="all") == [(1,)]


def test_offline_games_take_their_own_time_within_limits(server, ann):
    cases = (
        ("2027-03-14 23:59:59", "2027-03-14 23:59:59", "2027-03-08"),
        ("2027-03-14 23:59:59", "2027-03-15 00:00:00", "2027-03-08"),
        ("2027-03-15 00:00:00", "2027-03-15 00:00:00", "2027-03-15"),
        ("2027-03-08 00:00:00", "2027-03-16 23:59:59", "2027-03-08"),
        ("2027-03-14 23:59:59", "2027-03-17 00:00:00", None),
        ("2027-03-07 23:59:59", "2027-03-15 00:00:00", None),
        ("2027-01-01 00:00:00", "2027-01-03 23:59:59", "2026-12-28"),
        ("2027-01-04 00:00:00", "2027-01-04 00:00:00", "2027-01-04"),
        ("2099-01-01 00:00:00", "2027-03-14 23:59:59", "2027-03-08"),  # a clock far ahead
        ("1970-01-01 00:00:00", "2027-03-14 23:59:59", None),  # and one never set
    )
    for played, sent, week in cases:
        server.now = at(sent)
        assert ann.upload(offline_game(), finished_at=at(played)).json()["week"] == week, (played, sent)
    assert ann.get("/v1/me")["games"] == len(cases)
    assert server.rows("games", scores="all", week="2027-03-10") == [(4,)]
    assert max(game["finished_at"] for game in ann.games()) == at("2027-03-15 00:00")


@pytest.mark.parametrize(
    ("held_back", "hours", "verified"), [(0, 0, True), (0, 23, True), (1, 23, True), (0, 25, False)]
)
def test_a_dealt_game_belongs_to_the_week_of_its_first_throw(server, ann, held_back, hours, verified):
    server.now = at("2027-01-03 23:58")
    table = ann.start(13 - held_back, throws_a_turn=1)
    server.now += hours * HOUR
    receipt = ann.upload(ann.play(table)).json()
    assert (receipt["week"], receipt["verified"]) == ("2026-12-28", verified)
    assert server.rows("name", "games", scores="all", week="2026-12-28") == [("Ann", 1)]


def test_a_withdrawn_game_leaves_the_boards_for_good_and_keeps_its_xp(server, ann):
    low, high = offline_games_scoring(150, 170)
    dealt, bo = ann.dealt_game(), server.join()
    for table in (low, high, dealt):
        ann.upload(table)
    xp = ann.get("/v1/me")["xp"]
    bo.ask("POST", "/v1/withdrawals", {"game": low.details["id"]})
    for table in (high, dealt, dealt, offline_game()):
        assert ann.ask("POST", "/v1/withdrawals", {"game": table.details["id"]}).status_code == 204
    assert ann.upload(high).json()["week"] is None
    assert (server.board()["players"], server.rows("rank", "score", "games", scores="all")) == (0, [(1, 150, 1)])
    assert ann.get("/v1/me")["xp"] == xp


def test_a_withdrawal_that_overtakes_its_game_still_holds(server, ann):
    table, bo = offline_game(), server.join()
    for player in (ann, bo):
        player.ask("POST", "/v1/withdrawals", {"game": table.details["id"]})
    bo.merge(ann)
    assert (ann.upload(table).json()["week"], server.rows("name", scores="all")) == (None, [])


def test_a_game_cannot_have_ended_before_the_server_dealt_it(ann):
    table = ann.start(2)
    table.finish_offline()
    assert ann.upload(table, finished_at=0).json()["week"] == "2027-03-08"


def test_history_brings_back_whole_records_and_the_same_xp(server, ann, monkeypatch):
    monkeypatch.setattr(history, "_PAGE", 2)
    mixed = ann.start(4)
    mixed.finish_offline()
    tables = [ann.dealt_game(), mixed, offline_game(), offline_game()]
    for table in tables:
        ann.upload(table, note="not kept")
        server.now += HOUR
    server.join().upload(offline_game())

    records = [Record.from_dict(game) for game in ann.games()]
    assert [list(record.moves) for record in records] == [table.moves for table in tables]
    for record in records:
        check_dice(read_throws(record.moves)[0], Details.from_dict(record.extra))
        assert "note" not in record.extra
    xp = sum(xp_for(replay(record).total) for record in records)
    identity = {"account": ann.account, "name": "Ann", "sharing": True}
    assert ann.get("/v1/me") == identity | {"games": 4, "xp": xp, "level": level_of(xp)}
