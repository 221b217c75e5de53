"""A race in a room: the same dice for all, so nothing of a turn may reach anyone who has yet to play it."""

import json
import random
from itertools import count

import pytest

from dicecup.cards.card import SIMPLE
from dicecup.core.errors import BadRecord
from dicecup.progress.played import Played
from dicecup.rooms import follower
from dicecup.rooms.records import dealt_as_promised, record_of
from dicecup.server.rooms import dealing
from tests.rooms.phones import Phone, Refused, begin, play_out

MINUTE = 60_000


def test_all_play_the_same_dice_at_their_own_pace_and_end_with_every_card(gather):
    ann, bo = begin(gather("five-dice", "Ann", "Bo"))
    ann.play()
    assert ann.game.plays[0].position.finished and ann.room.match.seed is None
    bo.catch_up().move("roll").move("score chance")
    assert bo.moves[0] == ann.moves[0]
    play_out(ann, bo)
    assert [record_of(ann.room, place) for place in (0, 1)] == [record_of(bo.room, place) for place in (0, 1)]
    played = Played.from_record(record_of(bo.room, 1))
    assert (played.record.moves, played.details.mode, played.details.hinted) == (bo.moves, "shared", False)
    assert dealt_as_promised(bo.room)
    totals = [card.position.totals[0] for card in bo.game.plays]
    assert [seat.wins for seat in bo.room.seating.seats] == [int(total == max(totals)) for total in totals]


def test_what_a_slow_player_and_a_watcher_are_told_does_not_depend_on_dice_or_choices(gather, monkeypatch):
    """Two rooms differ in their seed, and in all that the quick player does. The others get the same bytes."""

    def told(seed, throws_a_turn, boxes):
        seeds = iter([f"{seed:032x}", "0" * 32])
        monkeypatch.setattr(dealing, "new_seed", lambda: next(seeds))
        ann, bo = begin(gather("five-dice", "Ann", "Bo"))
        watcher = Phone(ann.server, ann.code)
        ann.move("roll")
        for box in boxes:
            for _ in range(throws_a_turn - 1):
                ann.move("hold 1")
            ann.move(f"score {box}")
            for other in (bo, watcher):
                other.catch_up()
        assert [card.turns_played for card in bo.game.plays] == [13, 0]
        text = json.dumps([bo.answers, watcher.answers, bo.reloaded().answers])
        return text.replace(ann.code, "").replace(ann.key, "").replace(ann.room.match.commit, "")

    assert told(1, 1, SIMPLE.boxes) == told(2, 3, SIMPLE.boxes[::-1])


@pytest.mark.parametrize("seed", range(2))
def test_a_rivals_turn_is_seen_as_soon_as_the_viewer_has_played_it_and_no_sooner(gather, seed):
    phones = begin(gather("five-dice", "Ann", "Bo", "Cy"))
    watcher, chance = Phone(phones[0].server, phones[0].code).catch_up(), random.Random(seed)
    while not watcher.room.finished:
        chance.choice(phones).play(chance.randint(1, 9))
        played = [card.turns_played for card in watcher.catch_up().game.plays]
        assert [len(card.seen) for card in watcher.game.plays] == [min(played)] * 3
        place = chance.randrange(3)
        viewer = phones[place].reloaded() if chance.random() < 0.3 else phones[place].catch_up()
        assert [len(card.seen) for card in viewer.game.plays] == [min(turns, played[place]) for turns in played]
        assert viewer.moves == phones[place].moves


def test_a_throw_is_dealt_once_whatever_is_held_on_a_second_try(gather):
    ann, _ = begin(gather("five-dice", "Ann", "Bo"))
    ann.move("roll")
    one, other = ann.to_move("hold 1"), ann.to_move("hold 2 3")
    assert ann.send(follower.MOVES, one)["hand"] == ann.send(follower.MOVES, other)["hand"]
    assert ann.moves[1] == "hold 1"


def test_a_refused_move_reveals_nothing_and_changes_nothing(gather):
    ann, _ = begin(gather("five-dice", "Ann", "Bo"))
    for moves, refused in (
        ([], ["score chance", "hold 1", "roll 66666", "bank"]),
        (["roll"], ["hold 12345", "score sevens"]),
        (["roll", "hold 1"], ["roll", "hold 2"]),
        (["score chance"], ["score chance"]),
    ):
        for move in moves:
            ann.move(move)
        for move in refused:
            with pytest.raises(Refused, match="illegal_move"):
                ann.move(move)
            assert ann.reloaded().moves == ann.moves


def test_a_computer_fills_an_absent_players_card_slowly_enough_to_be_stopped(server, gather):
    ann, bo = begin(gather("five-dice", "Ann", "Bo"))
    started = bo.move("roll").moves
    server.now += 2 * MINUTE
    with pytest.raises(Refused, match="not_now"):  # her own card comes first
        ann.ask("stand_in", seat=2)
    ann.play().ask("stand_in", seat=2)
    assert ann.catch_up().game.plays[1].turns_played == 1
    with pytest.raises(Refused, match="not_now"):
        bo.catch_up().move("roll")
    bo.ask("take_back")
    server.now += MINUTE
    assert bo.catch_up().game.plays[1].turns_played == 1
    bo.play(3).ask("leave")
    for turns in count():
        if ann.catch_up().room.finished:
            break
        assert turns < 13
        server.now += 4000
    played = Played.from_record(record_of(ann.room, 1))
    by_computer = sum(change.entry.get("by_computer", 0) for change in ann.changes)
    assert (played.record.moves[:1], played.details.stand_ins) == (started, (by_computer,))
    assert record_of(ann.room, 0).extra["rivals"][0]["stand_in"] == by_computer > 10
    assert dealt_as_promised(ann.room)


def test_answers_in_any_order_make_the_same_room(gather):
    ann, bo = begin(gather("five-dice", "Ann", "Bo"))
    bo.play(9)
    ann.play(14)
    for seed in range(20):
        shuffled, late = follower.Follower(ann.code, 1), random.Random(seed).sample(ann.answers, len(ann.answers))
        for answer in (*late, *ann.answers, *late):
            shuffled.take(answer)
        assert (shuffled.room, shuffled.moves) == (ann.room, ann.moves)


@pytest.mark.parametrize(
    "damage",
    [
        {"entries": None},
        {"entries": [{"number": 4, "type": "played", "at": 0, "place": 7, "by_computer": False}]},
        {"entries": [{"number": 4, "type": "seats", "at": 0, "seating": {}}]},
        {"hand": "roll 11111"},
        {"latest": "many"},
    ],
)
def test_an_answer_that_makes_no_sense_changes_nothing(gather, damage):
    ann, _ = begin(gather("five-dice", "Ann", "Bo"))
    before = (ann.move("roll").room, ann.moves)
    with pytest.raises(BadRecord):
        ann.take(ann.answers[-1] | damage)
    assert (ann.room, ann.moves) == before
