import pytest

from dicecup import replay
from tests.app.driver import Page
from tests.app.play import ALL_DEAD, finish_drop_dead, go, set_up, turn


def column(page, name):
    return [seat[name] for seat in page.table["seats"]]


def throws(page):
    return len(page.record.moves)


def test_one_tap_starts_a_game_against_the_computer():
    page = finish_drop_dead(Page(link="drop-dead").press("start"))
    state = replay(page.record)
    assert (page.record.options, page.record.extra["bots"]) == ({"rounds": 5}, [None, "sharp"])
    assert column(page, "total") == list(state.totals)
    assert page.table["result"]["headline"] == f"{state.players[state.winners[0]]} wins"
    assert list(page.stored("history/").values()) == [page.record.to_json()]

    first = page.record
    assert page.press("again").record.players == first.players
    assert page.record.extra["seed"] != first.extra["seed"]


def test_dead_dice_are_set_aside_and_a_dead_throw_scores_nothing(page):
    set_up(page).press("start").rig("13466", "62615").press("roll", "roll")
    assert [die["dead"] for die in page.table["dice"]] == [False, True, False, False, True]
    assert page.table["turn"] == {"name": "Player 1", "points": 20}
    assert page.table["status"]["text"] == "2 dice dead: no score"
    assert "30 %" in page.table["status"]["detail"]
    page.rig("431").press("roll")
    assert [die["face"] for die in page.table["dice"]] == [4, 2, 3, 1, 5]


def test_every_throw_is_announced_even_one_equal_to_the_last(page):
    turn(set_up(page).press("start"), "11111", "11111", ALL_DEAD)
    assert page.said == [
        "Player 1 goes first.",
        "Player 1, throw 1: 1 1 1 1 1. Clean throw: +5. 5 this turn, 5 dice live.",
        "Player 1, throw 2: 1 1 1 1 1. Clean throw: +5. 10 this turn, 5 dice live.",
        "Player 1, throw 3: 2 2 2 5 5. Player 1 drops dead with 10. Total 10. Player 2 is next.",
    ]


@pytest.mark.parametrize("speed", ["slow", "normal", "fast"])
def test_mashing_roll_as_the_last_die_dies_does_not_spend_the_next_throw(page, speed):
    go(set_up(page).press("start"), "settings", f"pace-{speed}", "close").rig(ALL_DEAD).press("roll")
    for _ in range(16):
        page.wait(150).tap("roll" if page.can("roll") else "mash")
    assert throws(page) == 1
    seen = page.rev
    assert throws(page.wait(700).tap("roll", rev=seen)) == 1
    assert throws(page.press("roll")) == 2


def test_auto_roll_plays_one_turn_and_stops(page):
    set_up(page).press("start", "auto").wait(120_000)
    assert replay(page.record).turns_played == 1
    assert page.can("roll")
    assert not page.controls["auto"]["pressed"]


def test_auto_roll_can_be_set_to_carry_on(page):
    go(set_up(page), "settings", "keep-rolling", "close", "start", "auto").wait(600_000)
    assert replay(page.record).finished


def test_auto_roll_stops_where_banking_is_a_choice(page):
    set_up(page, "banking").press("start").rig("21111", "2111", "333").press("auto").wait(60_000)
    assert (throws(page), page.controls["bank"]["label"], page.can("bank")) == (3, "Bank 9", True)
    assert column(page.press("bank"), "total") == [9, 0]


@pytest.mark.parametrize(("presses", "speed", "made"), [(0, "normal", 7), (1, "fast", 21), (2, "slow", 4)])
def test_three_speeds(page, presses, speed, made):
    set_up(page).press("start", *["speed"] * presses).rig(*["11111"] * 30).press("auto").wait(3050)
    assert throws(page) == made
    assert page.reload().controls["speed"]["label"] == f"Speed: {speed.title()}"


@pytest.fixture
def rolling(page):
    return set_up(page).press("start").rig(*["11111"] * 20).press("auto")


@pytest.mark.parametrize(("stop", "go_on"), [("pause", "resume"), ("menu", "close"), ("scorepad", "close")])
def test_auto_roll_is_frozen_while_the_table_is_covered(rolling, stop, go_on):
    assert rolling.table["awake"]
    assert throws(rolling.wait(400).press(stop).wait(60_000)) == 1
    assert not rolling.table["awake"]
    assert throws(rolling.press(go_on).wait(800)) == 2


def test_a_hidden_tab_stops_auto_roll(rolling):
    rolling.event("visible", visible=False).wait(60_000).event("visible", visible=True).wait(60_000)
    assert (throws(rolling), rolling.can("roll")) == (1, True)


def test_auto_roll_stops_on_request_and_on_leaving(rolling):
    assert throws(rolling.press("auto").wait(60_000)) == 1
    go(rolling.press("auto"), "five-dice").wait(60_000)
    assert throws(go(rolling, "drop-dead").wait(60_000)) == 2


def test_the_computer_plays_its_own_turn_but_not_unseen():
    page = turn(Page(link="drop-dead").press("start"), ALL_DEAD)
    assert throws(page.tap("roll").tap("auto").event("visible", visible=False).wait(60_000)) == 1
    assert replay(page.reload().wait(60_000).record).turns_played == 2
    assert page.can("roll")


def test_computer_characters_bank_differently():
    def first_turn(character):
        page = set_up(Page(), "banking", seat_0=character).rig("22211", *["11"] * 200).press("start")
        while not replay(page.record).turns_played:
            page.wait(800)
        return column(page, "total")[0]

    assert 0 < first_turn("careful") < first_turn("bold")


def test_chances_of_winning_arrive_after_the_throw_and_add_up(page):
    set_up(page, people=3).press("start").rig("66666").press("roll")
    assert column(page, "chance") == ["", "", ""]
    first, second, third = (int(chance.split()[0]) for chance in column(page.wait(100), "chance"))
    assert first > 50 and abs(second - third) <= 1 and abs(first + second + third - 100) <= 2


def test_hint_says_roll_or_bank_and_why(page):
    set_up(page, "banking").press("start").rig("22221", "3", "4")
    assert not page.press("roll").can("hint")
    assert page.press("roll", "hint").table["status"]["text"] == "Roll: it is worth the risk"
    assert page.press("roll", "hint").table["status"]["text"] == "Bank: it is not worth the risk"
    assert "banking keeps 7" in page.said[-1]


def test_a_tie_break_is_shown_and_kept_out_of_the_totals(page):
    set_up(page, "ending-rounds", rounds=1).press("start")
    turn(turn(page, "11111", ALL_DEAD), "11111", ALL_DEAD)
    assert (page.table["title"], page.table["status"]["text"]) == ("Tie-break", "A tie: one more turn each, to win.")
    assert column(turn(page, "66666", ALL_DEAD), "tag") == ["Threw 30", "Playing"]
    assert turn(page, ALL_DEAD).table["result"]["standing"] == "5 points in 1 round, and a tie-break"
    assert page.press("scorepad").blocks("grid")[0]["rows"] == [
        ["1", "5", "5"],
        ["Tie", "(30)", "(0)"],
        ["Total", "5", "5"],
    ]


def test_who_is_out_and_who_is_next(page):
    set_up(page, "ending-lowest", people=3).press("start")
    assert column(page, "tag") == ["Playing", "Next", ""]
    turn(turn(turn(page, ALL_DEAD), "11111", ALL_DEAD), "33333", ALL_DEAD)
    assert column(page, "tag") == ["Out", "Playing", "Next"]
    assert page.table["status"]["text"] == "Player 1 is out."


def test_nobody_is_next_in_the_last_turn_of_a_target_game(page):
    turn(set_up(page, "ending-target", target=20).press("start"), "66666", ALL_DEAD)
    assert page.table["subtitle"] == "Last round: 20 reached"
    assert column(page, "tag") == ["", "Playing"]


def test_partners_win_together(page):
    set_up(page, "teams", "ending-rounds", people=4, rounds=1).press("start")
    for throw in ("11111", "33333", "44444", "11111"):
        turn(page, throw, ALL_DEAD)
    assert column(page, "team") == ["A 25", "B 20", "A 25", "B 20"]
    assert page.table["result"]["headline"] == "Player 1 and Player 3 win"


@pytest.mark.parametrize("ending", ["rounds", "target", "lowest", "floor"])
@pytest.mark.parametrize("variants", [(), ("banking", "teams"), ("banking", "bank-safe", "poison")], ids="+".join)
def test_each_ending_plays_through_with_the_variants(page, ending, variants):
    numbers = {"rounds": {"rounds": 2}, "target": {"target": 25}, "floor": {"floor_step": 60}}.get(ending, {})
    page.delays["breathe"] = 10**9  # the chances of winning have their own tests, and take most of the time
    finish_drop_dead(set_up(page, f"ending-{ending}", *variants, people=4, seat_3="sharp", **numbers).press("start"))
    state = replay(page.record)
    assert [seat for seat, tag in enumerate(column(page, "tag")) if tag == "Winner"] == list(state.winners)
    luck, *_, pad = page.press("review").blocks("grid")
    assert [row[2] for row in luck["rows"]] == pad["rows"][-1][1:] == list(map(str, state.totals))
