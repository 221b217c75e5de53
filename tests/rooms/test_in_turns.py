"""A game in turns in a room: turns, computers, absent players, rematches."""

from dataclasses import replace

import pytest

from dicecup.core.chance import new_seed
from dicecup.progress.played import Played
from dicecup.rooms import follower
from dicecup.rooms.records import dealt_as_promised, record_of
from dicecup.server.rooms import live, requests
from tests.rooms.phones import Phone, Refused, begin, play_out

MINUTE = 60_000


@pytest.mark.parametrize(
    "options",
    [
        {"rounds": 2},
        {"target": 40, "banking": "stake", "teams": True},
        {"knockout": "lowest", "banking": "safe"},
        {"knockout": "floor", "floor_step": 90, "poison": 1, "banking": "stake"},
    ],
)
def test_every_phone_and_a_latecomer_end_with_one_record(gather, options):
    ann, bo = gather("drop-dead", "Ann", "Bo", **options)
    ann.ask("add", name="Gran").ask("add", name="Computer", computer="sharp")
    begin([ann, bo])
    late = Phone(ann.play().server, ann.code)
    play_out(ann, bo, late)
    record = record_of(ann.room, 0)
    assert record == record_of(bo.room, 1) == record_of(late.room, 0)
    assert Played.from_record(record).details.bots == (None, None, None, "sharp")
    assert dealt_as_promised(late.room)


def test_the_seed_is_committed_to_and_shown_only_at_the_end(gather):
    ann, bo = begin(gather("drop-dead", "Ann", "Bo", rounds=1))
    play_out(ann, bo)
    match = ann.room.match
    entries = [entry for answer in ann.answers + bo.answers for entry in answer["entries"]]
    assert {entry["type"] for entry in entries if match.seed in str(entry)} == {"finished"}
    assert not dealt_as_promised(replace(ann.room, match=replace(match, seed=new_seed())))
    first, *rest = match.plays[0].moves
    turned = next(f"roll {faces}" for faces in ("22222", "55555") if f"roll {faces}" != first)
    forged = replace(match.plays[0], seen=((turned, *rest),))
    assert not dealt_as_promised(replace(ann.room, match=replace(match, plays=(forged,))))


def test_nobody_moves_for_another_seat_or_picks_the_faces(gather):
    ann, bo = begin(gather("drop-dead", "Ann", "Bo", banking="stake"))
    [elsewhere] = gather("drop-dead", "Cy")
    for other in (bo, Phone(ann.server, ann.code), Phone(ann.server, ann.code, elsewhere.secret)):
        with pytest.raises(Refused, match="not_your_seat"):
            other.catch_up().move("roll")
    for move in ("roll 66666", "bank", "hold 1", "", "turn 99", "dead 1"):
        with pytest.raises(Refused, match="illegal_move"):
            ann.move(move)
    with pytest.raises(Refused, match="ahead"):
        ann.send(follower.MOVES, ann.to_move("roll") | {"number": 2})
    assert ann.server.http.post(follower.MOVES, json=ann.to_move("roll")).status_code == 401
    assert ann.catch_up().moves == ()


def test_a_repeated_move_is_made_once_and_never_in_the_next_game(gather):
    ann, bo = gather("drop-dead", "Ann", "Bo", rounds=1)
    begin([ann, bo])
    first = ann.to_move("roll")
    assert ann.send(follower.MOVES, first)["entries"] == ann.send(follower.MOVES, first)["entries"]
    assert len(ann.moves) == 1
    play_out(ann, bo)
    ann.ask("rematch")
    bo.ask("rematch").send(follower.MOVES, first)
    assert (bo.catch_up().room.in_play, bo.moves) == (True, ())


def test_a_computer_plays_for_an_absent_host_until_they_take_the_seat_back(server, gather):
    ann, bo = begin(gather("drop-dead", "Ann", "Bo", rounds=3))
    assert bo.room.stand_in_at(0, bo.phone) == server.now + MINUTE
    server.now += MINUTE - 1
    with pytest.raises(Refused, match="not_now"):
        bo.ask("stand_in", seat=1)
    server.now += 1
    with pytest.raises(Refused, match="not_now"):
        ann.ask("stand_in", seat=2)
    bo.ask("stand_in", seat=1).catch_up()
    assert (bo.game.awaited, bo.room.seating.host) == ((1,), bo.phone)
    ann = ann.reloaded().ask("take_back")
    assert bo.play().game.plays[0].turns_played == 2
    play_out(ann, bo)
    assert record_of(ann.room, 0) == record_of(bo.room, 1)


def test_the_wait_for_a_player_leaves_time_to_watch_the_computers(server, gather):
    ann, bo = gather("drop-dead", "Ann", "Bo")
    ann.ask("add", name="Computer", computer="bold").ask("move_up", seat=3).ask("move_up", seat=3)
    begin([ann, bo])
    assert bo.room.stand_in_at(1, bo.phone) == server.now + MINUTE + 1000 * len(bo.moves) > server.now + MINUTE


def test_the_host_leaving_does_not_end_the_game(gather):
    ann, bo, cy = begin(gather("drop-dead", "Ann", "Bo", "Cy", rounds=2))
    ann.ask("leave")
    play_out(bo, cy)
    cy.ask("rematch")
    assert (bo.ask("rematch").names, bo.room.in_play) == (["Bo", "Cy"], True)


def test_all_who_ask_get_one_rematch_and_wins_are_counted(gather):
    ann, bo = begin(gather("drop-dead", "Ann", "Bo", rounds=1))
    wins = {"Ann": 0, "Bo": 0}
    for starter in ("Bo", "Ann"):
        play_out(ann, bo)
        wins[ann.names[ann.game.winners[0]]] += 1
        assert not ann.ask("rematch").room.in_play
        assert bo.ask("rematch").room == ann.catch_up().room
        assert (ann.room.in_play, ann.names[0]) == (True, starter)
    assert {seat.name: seat.wins for seat in Phone(ann.server, ann.code).catch_up().room.seating.seats} == wins


def test_with_too_few_left_a_rematch_opens_the_lobby_to_newcomers(gather):
    ann, bo = begin(gather("drop-dead", "Ann", "Bo", rounds=1))
    play_out(ann, bo)
    ann.ask("leave")
    assert bo.ask("rematch").room.match is None
    assert Phone(ann.server, ann.code).join("Cy").names == ["Bo", "Cy"]


def test_a_phone_that_was_away_finds_the_game_that_ended_without_it(server, gather, monkeypatch):
    monkeypatch.setattr(live, "ENTRIES_IN_AN_ANSWER", 5)
    ann, bo = begin(gather("drop-dead", "Ann", "Bo", rounds=5))
    server.now += MINUTE
    play_out(bo.ask("stand_in", seat=1))
    record = record_of(bo.room, 1)
    bo.ask("reopen")
    ends = [change.after for change in ann.reloaded().changes if change.entry["type"] == "finished"]
    assert [record_of(end, 0) for end in ends] == [record]


def test_reactions_are_few_and_a_full_log_still_finishes_its_game(server, gather, monkeypatch):
    ann, bo = begin(gather("drop-dead", "Ann", "Bo", rounds=1))
    bo.ask("react", reaction="wow").ask("react", reaction="clap")
    server.now += requests.REACTION_GAP
    bo.ask("react", reaction="ouch")
    seen = [(c.entry["place"], c.entry["reaction"]) for c in ann.catch_up().changes if c.entry["type"] == "reaction"]
    assert seen == [(1, "wow"), (1, "ouch")]
    monkeypatch.setattr(requests, "MOST_ENTRIES", ann.room.number)
    play_out(ann, bo)
    with pytest.raises(Refused, match="too_long"):
        ann.ask("rematch")
