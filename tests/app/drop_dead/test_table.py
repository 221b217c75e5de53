import pytest

from dicecup import replay
from tests.app.driver import Page, seeded
from tests.app.drop_dead.games import pad, resumed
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
    assert (page.table["turn"]["name"], page.table["turn"]["points"]) == ("Player 1", 20)
    assert page.table["status"] == {"text": "2 dice dead: no score"}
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
    go(set_up(page).press("start"), "settings", f"speed-{speed}", "close").rig(ALL_DEAD).press("roll")
    for _ in range(100):
        page.wait(150).tap("roll" if page.can("roll") else "mash")
    assert throws(page) == 1
    assert page.table["call"] == "Player 2’s turn"
    seen = page.rev
    assert throws(page.wait(700).tap("roll", rev=seen)) == 1
    assert throws(page.press("roll")) == 2


def test_a_hand_over_shows_the_turn_that_ended_then_calls_the_next_player_by_their_emblem(page):
    def on_the_tray():
        return page.table["turn"]["emblem"]["picture"], page.table["call"], page.can("roll") or page.can("auto")

    set_up(page).press("start").rig(ALL_DEAD).press("roll")
    assert on_the_tray() == ("cat", "", False)
    page.wait(1200)
    assert on_the_tray() == ("fish", "Player 2’s turn", False)
    assert page.cues[-1] == {"type": "sound", "name": "turn"}
    page.press("pause").wait(5000).press("resume").wait(600)
    assert on_the_tray() == ("fish", "", True)
    assert page.controls["roll"].get("while_disabled") is None


def test_the_deadly_faces_are_pictured_all_through_a_turn(page):
    set_up(page, "poison", poison_face=4).press("start").rig("11141").press("roll")
    assert page.table["deadly"] == {"label": "4s drop dead", "faces": [4]}


@pytest.mark.parametrize("rules", [(), ("banking", "bank-safe")], ids=["no banking", "safe banking"])
def test_with_nothing_to_decide_a_turn_takes_one_tap(page, rules):
    set_up(page, *rules).press("start").rig("11111", "33333", ALL_DEAD)
    assert page.controls["auto"]["label"] == "Auto-roll, whole turn"
    assert column(page.press("auto").wait(10_000), "total") == [20, 0]


def test_a_standard_500_for_five_takes_a_tap_a_turn():
    with seeded(1):
        page = set_up(Page(), "preset-standard", people=5).press("start")
    taps = 0
    while "result" not in page.table:
        page.press("auto").wait(60_000)
        taps += 1
    assert taps == replay(page.record).turns_played < throws(page) / 5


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
    page = Page(link="drop-dead").press("start").rig(ALL_DEAD).press("roll").wait(1200)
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


def test_each_computer_has_its_own_face_and_its_own_remarks():
    def seen(character):
        page = set_up(Page(), "banking", seat_0=character).rig(ALL_DEAD).press("start")
        starting = page.table["turn"]["remark"]
        return page.table["turn"]["emblem"]["picture"], starting, page.wait(600).table["turn"]["remark"]

    assert seen("careful") == ("careful", "Gently now…", "I was afraid of that.")
    assert seen("bold") == ("bold", "Stand back!", "No regrets!")


def test_chances_are_one_tap_away_and_remembered(page):
    set_up(page, people=3).press("start").rig("66666").press("roll").wait(100)
    assert "%" not in page.words
    first, second, third = (int(chance.split("%")[0]) for chance in column(page.press("chances").wait(100), "chance"))
    assert first > 50 and abs(second - third) <= 1 and abs(first + second + third - 100) <= 2
    assert page.reload().table["status"]["detail"] == "Next throw 13% clean · expect 16.1 more"
    assert "%" not in page.press("chances").words


@pytest.mark.parametrize(
    ("rules", "turns", "throw", "need"),
    [
        ({"rounds": 5}, [], None, ""),
        ({"rounds": 5}, [16], "11111", "12 to lead"),
        ({"rounds": 5}, [16], "66666", "Enough to lead"),
        ({"rounds": 5}, [16, 3, 4], "11111", "17 ahead"),
        ({"rounds": 5, "banking": "stake"}, [16, 3, 4], "11111", "12 ahead"),
        ({"target": 20}, [16, 3], "66666", "Enough to win"),
        ({"rounds": 1}, [16, 3], "11111", "12 to win"),
        ({"rounds": 1}, [16, 3], "66666", "Enough to win"),
        ({"rounds": 1}, [16, 16, 0, 9], "11111", "5 to win"),
        ({"target": 500}, [400, 3, 4], "11111", "95 to reach 500"),
        ({"knockout": "floor"}, [0, 9, 9], None, "4 below the floor"),
        ({"knockout": "floor"}, [0, 9, 9], "11111", "5 to lead"),
        ({"knockout": "lowest"}, [16, 9], "11111", "5 to stay in"),
        ({"knockout": "lowest"}, [16, 9], "66666", "Enough to stay in"),
        ({"knockout": "lowest"}, [7, 20, 1], "11111", "9 to leave last place"),
        ({"knockout": "lowest"}, [30, 0, 0, 8], "11111", "4 to stay in"),
    ],
)
def test_the_thrower_sees_what_matters_now(rules, turns, throw, need):
    page = resumed(turns, **rules)
    if throw:
        page.rig(throw).press("roll")
    assert page.table["turn"]["need"] == need


def test_the_throwers_row_is_below_the_floor_until_the_turn_clears_it():
    page = resumed([0, 9, 2], knockout="floor")
    assert column(page, "tag") == ["Below floor", "Next", "Below floor"]
    assert column(page.rig("11111").press("roll"), "tag") == ["Playing", "Next", "Below floor"]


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
    assert pad(page.press("scorepad")) == [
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
    assert column(page, "label")[0] == "Player 1, 0 points, Out"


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
    finish_drop_dead(set_up(page, f"ending-{ending}", *variants, people=4, seat_3="sharp", **numbers).press("start"))
    state = replay(page.record)
    assert [seat for seat, tag in enumerate(column(page, "tag")) if tag == "Winner"] == list(state.winners)
    assert page.table["finale"]["podium"][0]["emblems"] == [column(page, "emblem")[seat] for seat in state.winners]
    assert page.can("review") == ("banking" in variants)
    if variants:
        luck = page.press("review").blocks("grid")[0]
        assert [row[2] for row in luck["rows"]] == list(map(str, state.totals))
    else:
        page.press("scorepad")
    assert sorted(map(int, pad(page)[-1][1:])) == sorted(state.totals)
