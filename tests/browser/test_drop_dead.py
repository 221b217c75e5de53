"""Drop Dead, as a table of players meets it."""

import pytest
from playwright.sync_api import expect

from tests.browser import saves
from tests.browser.hosts import button
from tests.browser.player import (
    at_rest,
    barrier,
    centre,
    control,
    double_tap,
    expect_said,
    keys,
    panel,
    pass_time,
    press,
    reload,
    stop_time,
    tab_to,
)

ONE_DIE_LEFT = ["roll 66666", "roll 22221"]
SPY_ON_WAKE_LOCK = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });"""


def turn_ends(state):
    return state.turns_played > 0


def throws(page):
    barrier(page)
    return len(saves.moves(page, "drop-dead"))


def open_house_rules(page):
    page.locator("details").evaluate("fold => fold.open = true")


def mash_roll(page, by):
    """Five times a second, for longer than a hand-over lasts."""
    point = centre(button(page, "Roll"))
    if by == "keys":
        tab_to(page, button(page, "Roll"))
    for _ in range(10):
        page.touchscreen.tap(*point) if by == "touch" else keys(page, "Space")
        barrier(page)
        pass_time(page, 200, step=200)


def play_out(page, throw):
    """Throws whenever Roll is on offer, and hurries through every wait, until there is a winner."""
    stop_time(page)
    for _ in range(500):
        if page.get_by_test_id("winner").is_visible():
            break
        if button(page, "Roll").is_enabled():
            throw()
        page.clock.fast_forward(2000)
        barrier(page)
    page.clock.resume()
    state = saves.position(page, "drop-dead")
    expect(page.get_by_test_id("winner")).to_have_text(f"{state.players[state.winners[0]]} wins")
    expect(page.get_by_test_id("seat-total")).to_have_text(
        [str(points) for points in sorted(state.totals, reverse=True)]
    )
    return state


def test_a_whole_game_by_touch_against_the_computer_starts_in_one_tap(rig):
    page = rig(saves.setup(ending="rounds", numbers={"rounds": "2"}), "drop-dead")
    button(page, "Start").tap()
    button(page, "Roll").tap()
    state = play_out(page, button(page, "Auto-roll").tap)
    assert (state.players, state.standings.round) == (("Player 1", "Computer"), 2)
    button(page, "Scorepad").tap()
    totals = panel(page, "Scorepad").get_by_role("row").last.get_by_role("cell")
    expect(totals).to_have_text(list(map(str, state.totals)))
    button(page, "Close").tap()
    button(page, "Play again").tap()
    expect(page.get_by_test_id("seat-total")).to_have_text(["0", "0"])


def test_a_whole_game_by_keys_from_setup_to_play_again(rig):
    page = rig(game="drop-dead")
    for target, typed in [
        (control(page, "name-0"), "Ann Lee"),
        (control(page, "seat-1"), "P"),
        (page.locator("summary"), " "),
        (control(page, "ending-rounds"), " "),
        (control(page, "rounds"), "1"),
        (control(page, "start"), " "),
    ]:
        tab_to(page, target)
        page.keyboard.type(typed)
        barrier(page)
    expect_said(page, "Ann Lee goes first")
    state = play_out(page, lambda: keys(page, "Space"))
    assert (state.players, state.standings.round) == (("Ann Lee", "Player 2"), 1)
    expect_said(page, "wins.")
    expect(button(page, "Play again")).to_be_focused()
    keys(page, "Enter")
    expect(page.get_by_test_id("seat-total")).to_have_text(["0", "0"])


def test_names_in_any_script_stay_text_and_setup_is_remembered(launch):
    names = ["<img src=x onerror=a()>", "محمد بن علي", "山田 太郎 🎲", 'Zoë & "Ægir" {0}']
    page = launch(fragment="#drop-dead")
    open_house_rules(page)
    press(page, "Add player", "Add player", "Banking", "Team Play")
    control(page, "name-0").fill("x" * 25)
    expect(page.get_by_role("alert")).to_contain_text("24")
    expect(button(page, "Start")).to_be_disabled()
    for seat, name in enumerate(names):
        control(page, f"name-{seat}").fill(name)
    page.get_by_label("Goes first").select_option(label=names[2])
    barrier(page)
    reload(page)
    expect(control(page, "name-1")).to_have_value(names[1])
    press(page, "Start")
    expect(page.get_by_role("region", name="Standings").locator("bdi")).to_have_text(names[2:] + names[:2])
    expect(button(page, "Bank")).to_be_disabled()
    expect(page.locator("img")).to_have_count(0)


def test_the_high_die_and_the_poison_roll_are_shown_and_obeyed(rig):
    page = rig(game="drop-dead")
    open_house_rules(page)
    press(page, "High die", "Poison Number")
    face = page.get_by_label("Poison face").input_value()
    expect(page.locator("[data-block=poison-roll]")).to_have_accessible_name(face)
    first = page.get_by_role("region", name="Drop Dead").get_by_text("threw highest").inner_text()
    stop_time(page)  # or a computer that goes first would throw
    press(page, "Start")
    expect(page.get_by_text(f"{face}s drop dead")).to_be_visible()
    assert first == f"{saves.record(page, 'drop-dead').players[0]} threw highest"


@pytest.mark.parametrize("by", ["touch", "keys"])
def test_mashing_roll_as_the_last_die_dies_does_not_spend_the_next_players_throw(rig, by):
    page = rig(saves.drop_dead(ONE_DIE_LEFT, then=turn_ends), "drop-dead")
    tray = page.locator(".tray")
    anns_colour = tray.evaluate("tray => getComputedStyle(tray).backgroundColor")
    stop_time(page)
    mash_roll(page, by)
    assert throws(page) == 3
    expect(page.locator(".call")).to_have_text("Bo’s turn")
    expect(page.locator(".call")).to_have_css("opacity", "1")
    expect(tray).not_to_have_css("background-color", anns_colour)
    pass_time(page, 1000, step=500)
    expect(button(page, "Roll")).to_be_enabled()


@pytest.mark.parametrize("by", ["touch", "keys"])
def test_mashing_roll_as_the_game_ends_does_not_skip_the_result(rig, by):
    last_throw = saves.drop_dead(["roll 22222", *ONE_DIE_LEFT], rounds=1, then=lambda state: state.finished)
    page = rig(last_throw, "drop-dead")
    stop_time(page)
    mash_roll(page, by)
    assert page.get_by_test_id("winner").all_inner_texts() == ["Bo wins"]
    pass_time(page, 1000, step=500)
    button(page, "Play again").tap()
    expect(page.get_by_test_id("seat-total")).to_have_text(["0", "0"])


def test_with_points_at_stake_a_double_tap_on_roll_throws_once(rig):
    page = rig(saves.drop_dead(["roll 66666"], banking="stake", then=lambda state: state.can_bank), "drop-dead")
    stop_time(page)
    double_tap(page, centre(button(page, "Roll")))
    assert throws(page) == 2


def test_pause_a_panel_and_a_hidden_tab_stop_auto_roll_and_let_the_screen_sleep(launch):
    page = launch(saves.drop_dead(poison=1), before=SPY_ON_WAKE_LOCK)
    stop_time(page)

    def expect_rolling(rolling):
        before = throws(page)
        pass_time(page, 600, step=300)
        assert (throws(page) > before, page.evaluate("locks")) == (rolling, rolling)

    def hide(hidden):
        page.evaluate(f"Object.defineProperty(document, 'hidden', {{value: {hidden}, configurable: true}})")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    press(page, "Auto-roll")
    expect_rolling(True)
    for stop, go in [("Pause", "Resume"), ("Scorepad", "Close")]:
        press(page, stop)
        expect_rolling(False)
        press(page, go)
    expect_rolling(True)
    hide("true")
    expect_rolling(False)
    hide("false")
    expect_rolling(False)
    expect(button(page, "Auto-roll")).to_have_attribute("aria-pressed", "false")


def test_auto_roll_stops_where_banking_is_a_choice_and_hint_says_why(rig):
    page = rig(saves.drop_dead(["roll 22221"], banking="stake", then=lambda state: state.can_bank), "drop-dead")
    stop_time(page)
    keys(page, "a")
    pass_time(page, 1000, step=500)
    assert throws(page) == 2
    points = saves.position(page, "drop-dead").turn.points
    keys(page, "h")
    expect_said(page, f"banking keeps {points}")
    double_tap(page, centre(button(page, f"Bank {points}")))
    expect(page.get_by_test_id("seat-total")).to_have_text([str(points), "0"])
    assert throws(page) == 3
    page.clock.resume()
    press(page, "Chances")
    expect(page.get_by_role("listitem").first).to_contain_text("% to win")


def test_real_dice_take_as_many_faces_as_are_live_and_a_mistyped_ending_comes_back(rig):
    page = rig(saves.drop_dead(mode="real", rounds=1), "drop-dead")
    keys(page, *"13466", "Enter", *"25251", "Enter", *"22")
    expect(page.locator(".status")).to_contain_text("only 1 die")
    keys(page, "Enter")
    expect(page.get_by_test_id("seat-total")).to_have_text(["20", "0"])
    press(page, *["Face 5"] * 5, "Roll")
    expect(page.get_by_test_id("winner")).to_have_text("Ann wins")
    press(page, "Undo")
    expect(button(page, "Face 1")).to_be_enabled()
    assert (throws(page), saves.history(page)) == (3, [])


def test_a_dead_die_keeps_its_pips_clear_and_the_deadly_faces_are_pictured(rig):
    page = rig(saves.drop_dead(["roll 15346"]), "drop-dead")
    at_rest(page)
    expect(page.get_by_role("img", name="2s and 5s drop dead").locator(".cube")).to_have_count(2)
    dead = page.get_by_role("img", name="Die 2 showing 5, dead")
    skull, pips = dead.locator(".icon").bounding_box(), dead.locator(".pips path").last.bounding_box()
    assert skull["y"] + skull["height"] <= pips["y"] + 1


def test_a_scorepad_for_real_dice_keeps_the_screen_on_and_opens_at_the_latest_round_under_four_long_names(launch):
    game = saves.drop_dead(["turn 7"] * 118, saves.LONG_NAMES[:4], mode="real", teams=True, rounds=40)
    page = launch(game, before=SPY_ON_WAKE_LOCK, viewport={"width": 360, "height": 640})
    press(page, "Scorepad")
    pad = panel(page, "Scorepad")
    expect(pad.get_by_role("rowheader", name="30", exact=True)).to_be_in_viewport(ratio=0.9)
    expect(pad.get_by_role("rowheader", name="1", exact=True)).not_to_be_in_viewport()
    for words in [*saves.LONG_NAMES[:4], "Team A 413"]:
        expect(pad.get_by_text(words)).to_be_in_viewport(ratio=1)
    assert page.evaluate("locks") == 1


def test_the_high_die_throw_lands_in_view(rig):
    page = rig(saves.setup(names=saves.LONG_NAMES, seats=["person"] * 8), "drop-dead")
    open_house_rules(page)
    press(page, "High die")
    expect(page.locator('[data-block="first-roll"]').last).to_be_in_viewport(ratio=0.9)
