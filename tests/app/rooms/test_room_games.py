"""Both games in a room, on the usual tables."""

import random

import pytest

from dicecup.progress.weeks import DAY
from tests.app.play import go
from tests.app.rooms.phone import PhonePage, pass_time, play_out
from tests.rooms.phones import Phone


def shared_part(record):
    return {key: value for key, value in record.items() if key != "own_seats"}


def both_games(record):
    return record["id"], sorted(game["moves"] for game in (record, *record.get("rivals", ())))


def throws_seen(phone):
    return sum(cue["type"] == "tumble" for cue in phone.cues)


def rival_totals(phone):
    return [rival["total"] for rival in phone.table["rivals"] if not rival["you"]]


def test_all_see_every_throw_and_keep_the_same_game(server, lobby):
    ann, bo = lobby("drop-dead", "Bo", rounds=2, banking="stake")
    link = ann.link
    pass_time([ann.press("add-computer", "add-bold", "start"), bo])
    late = PhonePage(server, link=link)
    assert "watching" in late.line
    play_out([ann, bo, late])
    [record], [same] = ann.games, bo.games
    assert shared_part(record) == shared_part(same)
    assert (record["own_seats"], same["own_seats"], late.games) == ([0], [1], [])
    assert {throws_seen(phone) for phone in (ann, bo, late)} == {sum(move != "bank" for move in record["moves"])}
    assert ann.result["headline"] == bo.result["headline"] == late.result["headline"]
    assert PhonePage(server, link=link).line == "The game in this room has finished."
    assert "Luck" in bo.reload().press("review").words
    assert len(bo.games) == 1


@pytest.mark.parametrize(
    "options",
    [
        {"target": 10, "banking": "safe"},
        {"rounds": 1, "teams": True, "poison": 6, "banking": "stake"},
        {"knockout": "lowest", "banking": "stake"},
        {"knockout": "floor", "floor_step": 1000, "banking": "stake"},
    ],
)
def test_each_variant_is_shown_to_its_end_with_two_people_on_one_phone(server, options):
    host = Phone.opening(server, "drop-dead", "Ann", **options)
    bo, cy = (PhonePage(server, link=f"room={host.code}").press("join") for _ in range(2))
    cy.press("add-person", "save-name")
    host.ask("start").ask("leave")
    play_out([bo, cy])
    assert shared_part(bo.games[0]) == shared_part(cy.games[0])
    assert (bo.games[0]["options"], cy.games[0]["own_seats"]) == (options, [2, 3])


def test_auto_roll_plays_only_the_phones_own_turn(started):
    ann, bo = started("drop-dead", "Bo", rounds=3)
    assert not bo.can("auto")
    ann.press("auto")
    pass_time([ann, bo], 50)
    assert (bo.can("roll"), bo.line, ann.line) == (True, "Your turn", "Bo is playing")


def test_your_turn_reaches_a_hidden_tab_by_its_title_and_a_sound(started):
    ann, bo = started("drop-dead", "Bo")
    bo.event("visible", visible=False)
    assert "alert" not in bo.table
    play_out([ann], until=lambda: "alert" not in ann.table)
    pass_time([ann, bo])
    assert bo.table["alert"] == "Your turn"
    assert [cue["name"] for cue in bo.cues if cue["type"] == "sound"].count("turn") == 1
    pass_time([bo.event("visible", visible=True)], 3)
    assert bo.can("roll")
    assert throws_seen(bo) == 1


def test_your_turn_reaches_a_player_who_has_turned_to_another_game(started):
    ann, bo = started("drop-dead", "Bo")
    bo.press("menu", "five-dice").reload()
    play_out([ann], until=lambda: "alert" not in ann.table)
    pass_time([ann, bo])
    pass_time([bo.press("notice-room")], 3)
    assert (bo.line, bo.can("roll")) == ("Your turn", True)


def test_a_rematch_starts_once_all_have_asked_for_it(started):
    ann, bo = phones = started("drop-dead", "Bo")
    play_out(phones)
    pass_time([bo.press("again"), ann])
    assert (bo.seats, bo.can("start"), ann.result["lines"][-1]) == (["Bo"], False, "Ready for another: Bo")
    assert ann.reload().press("again").line == "Bo is playing"
    play_out(phones)
    assert sum(int(seat["score"].split()[0]) for seat in ann.press("result-room").blocks("seat")) == 2
    assert [(game["players"], game["emblems"]) for game in ann.games] == [
        (["Ann", "Bo"], [0, 1]),
        (["Bo", "Ann"], [1, 0]),
    ]
    assert sum(count for _, count in bo.table["finale"]["wins"]["counts"]) == 2
    assert len(ann.games) == len(bo.games) == 2
    pass_time([ann.press("close", "setup"), bo.press("again"), ann])
    assert (ann.can("start"), bo.table["problem"]) == (True, "Waiting for Ann to start.")


def test_a_computer_plays_for_an_absent_host_who_comes_back_days_later(server, started):
    ann, bo = started("drop-dead", "Bo", rounds=2)
    assert "stand-in-1" not in bo.wait(50_000).controls
    bo.wait(10_000).press("stand-in-1")
    play_out([bo], until=lambda: bo.can("roll"))
    assert bo.table["seats"][0]["emblem"] == {"colour": 0, "picture": "sharp"}
    server.now += 8 * DAY
    ann.reload().press("take-back")
    play_out([ann, bo])
    assert shared_part(ann.games[0]) == shared_part(bo.games[0])


def test_a_game_that_ended_while_a_phone_was_away_is_in_its_history(started):
    ann, bo = started("drop-dead", "Bo")
    bo.wait(60_000).press("stand-in-1")
    play_out([bo])
    bo.press("again")
    assert ann.reload().result
    assert shared_part(ann.games[0]) == shared_part(bo.games[0])


def test_a_reaction_is_shown_for_a_moment(started):
    ann, bo = started("drop-dead", "Bo")
    pass_time([bo.press("react", "react-wow"), ann], 1)
    assert [(shown["icon"], shown["name"]) for shown in ann.table["room"]["reactions"]] == [("wow", "Bo")]
    assert ann.wait(3000).table["room"]["reactions"] == []


def test_five_dice_shows_a_rivals_turn_only_once_its_own_is_beyond_taking_back(started):
    ann, bo = phones = started("five-dice", "Bo")
    first = ann.press("roll").table["dice"]
    after_one = ann.press("box-chance").table["total"]
    pass_time([ann.play_turns(12), bo])
    assert (ann.result["standing"], ann.can("again"), "review" in ann.controls) == ("Waiting for Bo", False, False)
    assert bo.press("roll").table["dice"] == first
    assert rival_totals(bo.press("box-ones")) == [0]
    assert not bo.can("hint")
    assert rival_totals(bo.press("undo", "box-twos", "roll")) == [after_one]
    bo.score().play_turns(11)
    pass_time(phones)
    assert ann.result["headline"] == bo.result["headline"] != "Card complete"
    [mine], [theirs] = ann.games, bo.games
    assert both_games(mine) == both_games(theirs)
    totals = [ann.table["total"], bo.table["total"]]
    assert "Lost by choices" in ann.press("compare").words
    assert ann.result["figure"] == bo.result["figure"] == max(totals)
    assert phones[totals.index(min(totals))].result["standing"] == f"You scored {min(totals)} points"
    assert f"Ann scored {totals[0]}" in go(bo, "history").words
    assert [key for key in ann.storage if "outbox" in key] == []
    bo.press("close", "again")
    assert ann.press("close", "again").table["title"] == "Turn 1/13"


def test_holds_and_a_box_survive_a_reload(started):
    ann, _ = started("five-dice", "Bo")
    for presses in (["roll", "die-2", "die-4"], ["roll", "box-chance"], ["undo"], ["box-ones", "roll"]):
        before = ann.press(*presses).table
        assert ann.reload().table == before


def test_a_card_that_a_computer_has_helped_with_can_be_taken_back(started):
    ann, bo = started("five-dice", "Bo")
    bo.press("roll", "die-1")
    ann.play_turns(13).wait(120_000).press("stand-in-2").wait(5000)
    bo.wait(0).press("take-back")
    assert (bo.table["title"], bo.can("undo")) == ("Turn 3/13", False)
    pass_time([bo.play_turns(11), ann])
    assert both_games(ann.games[0]) == both_games(bo.games[0])


@pytest.mark.parametrize("game", ["drop-dead", "five-dice"])
def test_lost_requests_lost_answers_and_reloads_change_nothing(started, game):
    phones, chance = started(game, "Bo", rounds=2, banking="stake"), random.Random(game)
    seen_down = False
    for _ in range(900):
        if all(phone.games for phone in phones):
            break
        phone = chance.choice(phones)
        phone.network = chance.choice(["up", "up", "up", "down", "deaf"])
        if chance.random() < 0.05:
            phone.reload()
        for _ in range(3):
            moves = [name for name in phone.controls if name.startswith(("roll", "bank", "die-1", "box-", "undo"))]
            if usable := [name for name in moves if phone.can(name)]:
                phone.press(chance.choice(usable))
        phone.wait(1500)
        seen_down = seen_down or "Reconnecting" in phone.words
        assert not (phone.notice or "").startswith("The game has moved on")
    [one], [other] = (phone.games for phone in phones)
    assert both_games(one) == both_games(other) and one["seed"] == other["seed"] and seen_down


def test_a_zero_with_throws_left_points_at_undo_in_a_room_too(started):
    ann, _ = started("five-dice", "Bo")
    zero = next(box["id"] for box in ann.press("roll").table["boxes"] if box["points"] == 0)
    assert "Undo takes it back" in ann.press(zero).words
    assert ann.can("undo")
