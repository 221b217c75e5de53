"""Every game in the list, and Pig, is played through all that its `GameKind` declares. Nothing here names a game."""

import random

import pytest

from dicecup.core.chance import SeededDice
from dicecup.core.kind import WithFriends
from dicecup.core.moves import ROLL, Roll, parse_move
from dicecup.core.record import Record
from dicecup.games import GAMES
from dicecup.play import replay
from dicecup.progress.played import Played
from dicecup.rooms.records import dealt_as_promised, record_of
from tests.app.driver import Page, seeded
from tests.app.rooms.phone import PhonePage, next_move, pass_time, play_out
from tests.pig.rules import PIG
from tests.rooms import phones as protocol

every_game = pytest.mark.parametrize("kind", [*GAMES, PIG], ids=lambda kind: kind.name)


def play(kind, seats, next_moves):
    """The record of a whole game on seeded dice. Each position must agree with what the game declares."""
    record = Record(kind.name, (), () if kind.with_friends is WithFriends.SAME_DICE else tuple("ABCDEFGH"[:seats]))
    position, dice, moves = kind.start(record), SeededDice(f"{seats:032x}"), []
    while not position.finished:
        assert position.to_move in range(seats) and len(position.totals) == seats and not position.winners
        for text in next_moves(position):
            assert text in position.legal_moves
            moves.append(str(move := Roll(dice.faces(position.next_throw())) if text == ROLL else parse_move(text)))
            position = position.after(move)
    assert (position.to_move, position.legal_moves) == (None, ())
    assert position.winners and set(position.winners) <= set(range(seats))
    assert kind.turns in (None, position.turns_played)
    assert replay(Record.from_json(Record(kind.name, tuple(moves), record.players).to_json())) == position


@every_game
def test_any_legal_moves_end_the_game_at_the_smallest_and_largest_table(kind):
    chance = random.Random(kind.name)
    for seats in {kind.seats[0], kind.seats[-1]}:
        play(kind, seats, lambda position: [chance.choice(position.legal_moves)])


@every_game
def test_each_computer_plays_a_whole_game(kind):
    for character in {*kind.computers, kind.stand_in}:
        play(kind, kind.seats[0], lambda position, character=character: kind.computer_moves(position, character))


@every_game
def test_it_is_played_at_a_table_through_reloads_and_ends_in_the_history(kind):
    with seeded(1):
        page = Page(link=kind.name)
        if page.can("start"):
            page.press("start")
    for step in range(2000):
        if "result" in page.table:
            break
        if move := next_move(page):
            saved = page.press(move).stored("table/")
            if step % 7 == 0:
                assert page.reload().stored("table/") == saved != {}
        else:
            page.wait(1000)
    [text] = page.wait(1000).stored("history/").values()
    assert Played.from_record(Record.from_json(text)).kind is kind


@every_game
def test_it_is_played_in_a_room_with_all_who_may_sit_there(kind, server):
    ann = PhonePage(server, {"setup": '{"format":1,"ending":"rounds","numbers":{"rounds":"1"}}'})
    ann.press("menu", "together", f"invite-{kind.name}")
    bo, screen = PhonePage(server, link=ann.link).press("join"), PhonePage(server, link=ann.link)
    if kind.with_friends is WithFriends.IN_TURNS:
        bo.press("add-person", "save-name")
        ann.press("add-computer")
        if ann.panel:
            ann.press(f"add-{kind.computers[0]}")
    pass_time([ann, bo])
    ann.press("start")
    play_out([ann, bo, screen], until=lambda: bo.can("roll"))
    before = bo.press("roll").wait(5000).view["frame"]["position"]
    assert bo.reload().view["frame"]["position"] == before
    play_out([ann, bo, screen])

    [hers], [his] = ann.games, bo.games
    assert (hers["game"], hers["id"], screen.games) == (kind.name, his["id"], [])
    assert [told["game_id"] for phone in (ann, bo) for told in phone.told("finished")] == [hers["id"]] * 2
    assert screen.result["headline"].endswith(("wins", "win"))
    if kind.with_friends is WithFriends.IN_TURNS:
        assert (hers["moves"], his["own_seats"], bool(hers["bots"][3])) == (his["moves"], [1, 2], True)
    else:
        assert hers["rivals"][0]["moves"] == his["moves"]


@every_game
def test_a_computer_finishes_it_for_whoever_leaves_and_the_room_goes_on_to_another_game(kind, server):
    ann = protocol.Phone.opening(server, kind.name, "Ann")
    bo = protocol.Phone(server, ann.code).join("Bo")
    protocol.begin([ann, bo])[1].ask("leave")
    while not ann.play().room.finished:
        server.now += 4000
    assert dealt_as_promised(ann.room) and ann.game.stand_ins[1] > 0 == ann.game.stand_ins[0]
    assert Played.from_record(record_of(ann.room, 0)).kind is kind

    other = GAMES[GAMES.index(kind) - 1].name
    ann.ask("reopen").ask("rules", game=other, options={})
    bo.catch_up().join("Bo")
    assert (ann.ask("start").room.seating.game, ann.room.in_play) == (other, True)
