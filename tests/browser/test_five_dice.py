"""Five Dice, as a player meets it: by touch, by mouse and by keys."""

import re

from playwright.sync_api import expect

from dicecup.cards.card import SIMPLE, box_name
from tests.browser import saves
from tests.browser.hosts import button, dice
from tests.browser.player import (
    PHONE,
    barrier,
    centre,
    control,
    double_tap,
    expect_dice,
    expect_held,
    expect_said,
    keys,
    panel,
    pass_time,
    press,
    reload,
    stop_time,
    swap,
    total,
    way_to,
)
from tests.browser.screens import open_folds

TYPE_FASTER_THAN_THE_ENGINE = """async (text) => {
  for (const key of text) {
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    for (let tick = 0; tick < 20; tick++) await null;
  }
}"""
WATCH_FOR_A_RESULT = """window.sawResult = false;
new MutationObserver(() => (sawResult ||= document.querySelector(".result") !== null))
  .observe(document, { childList: true, subtree: true });"""


def test_a_whole_game_by_touch(launch):
    page = launch(**PHONE)
    enabled = page.locator("button:enabled").evaluate_all("all => all.map((each) => each.ariaLabel.split(',')[0])")
    assert enabled == ["Menu", "Sound", "Pause", "What the boxes mean", "Today’s dice", "Drop Dead", "Yatzy", "Roll"]
    for turn, name in enumerate(map(box_name, SIMPLE.boxes), 1):
        button(page, "Roll, 3").tap()
        expect(page.get_by_role("heading", name=f"Turn {turn}/13")).to_be_visible()
        if turn == 1:
            kept = dice(page)[0]
            for step in ("Die 1", "Roll, 2", "Roll, 1"):
                button(page, step).tap()
            expect(button(page, "Roll, 0")).to_be_disabled()
            expect(button(page, "Die 1")).to_be_disabled()
            expect_dice(page, kept)
        button(page, name).tap()
    expect(page.get_by_role("heading", name="A new best!")).to_be_visible()
    score = saves.position(page).total
    expect(total(page)).to_have_text(str(score))
    expect(page.get_by_role("region", name="Result")).to_contain_text(str(score))
    button(page, "Play again").tap()
    expect(total(page)).to_have_text("0")
    expect(page.get_by_text(f"Best {score}")).to_be_visible()
    assert len(saves.history(page)) == 1


def test_a_whole_game_by_keys_with_every_throw_announced(launch):
    page = launch(saves.dealt("66666"))
    for turn in range(1, 14):
        keys(page, "Space" if turn % 2 else "Enter")
        expect_said(page, f"Turn {turn}, throw 1: 6 6 6 6 6")
        keys(page, "1", "5", "Space")
        expect_said(page, f"Turn {turn}, throw 2: 6 6 6 6 6")
        keys(page, "ArrowDown", "Enter")
        expect(page.get_by_role("button", name="filled")).to_have_count(turn)
    expect(total(page)).to_have_text("170")
    expect_said(page, "Game over")
    assert saves.moves(page, "shared")[:4] == ["roll 66666", "hold 15", "roll 666", "score five_alike"]
    expect(button(page, "Play again")).to_be_focused()
    keys(page, "Enter")
    expect(total(page)).to_have_text("0")


def test_the_boxes_preview_what_other_games_got_wrong(launch):
    page = launch(saves.dealt("12334", "44412", "33333"))
    for previews in [("Short run 30", "Long run 0"), ("Three alike 15",), ("Four alike 15", "Full house 0")]:
        press(page, "Roll")
        for preview in previews:
            expect(button(page, f"{preview} points")).to_be_enabled()
    expect(page.get_by_role("button", name="the most")).to_have_accessible_name("Five alike 50 points, the most")
    press(page, "Full house")
    expect(button(page, "Full house 0 points, filled")).to_be_disabled()


def test_a_tap_holds_that_die_only_and_two_quick_taps_hold_both(rig):
    page = rig(saves.five_dice(["roll 23344"]))
    button(page, "Die 2").tap()
    expect_held(page, 2)
    expect(button(page, "Die 2")).to_have_text("HELD")
    for point in [centre(button(page, f"Die {position}")) for position in (4, 5)]:
        page.touchscreen.tap(*point)
    expect_held(page, 2, 4, 5)
    x, y = centre(button(page, "Die 1"))
    page.context.new_cdp_session(page).send("Input.synthesizeTapGesture", {"x": x, "y": y, "tapCount": 2})
    expect_held(page, 2, 4, 5)
    assert page.evaluate("visualViewport.scale") == 1
    keys(page, "1", "3")
    expect(button(page, "Roll")).to_be_disabled()


def test_undo_takes_back_the_box_and_the_bonus_until_the_next_throw(rig):
    sixty = saves.turns({"sixes": "66661", "fives": "55551", "fours": "44441"})
    page = rig(saves.five_dice([*sixty, "roll 11126"]))
    press(page, "Ones")
    expect(total(page)).to_have_text("98")
    expect(page.get_by_role("img", name="Bonus of 35: earned")).to_be_visible()
    press(page, "Undo")
    expect(total(page)).to_have_text("60")
    expect(page.get_by_role("img", name="60 of the 63")).to_be_visible()
    expect_dice(page, "11126")
    press(page, "Ones", "Roll, 3")
    expect(button(page, "Undo")).to_be_disabled()


def test_a_double_tap_throws_once_scores_once_and_does_not_skip_the_result(rig):
    page = rig(saves.five_dice(saves.LAST_BOX_TO_GO[:-3]))
    stop_time(page)
    before = len(saves.moves(page))
    for taps, name in enumerate(["Roll", "Five alike", "Roll", "Chance"], 1):
        double_tap(page, centre(button(page, name)))
        assert len(saves.moves(page)) == before + taps, name
        page.clock.run_for(300)
    page.clock.run_for(500)
    expect(button(page, "Play again")).to_be_enabled()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert len(saves.history(page)) == 1


def test_a_double_tap_on_what_covers_the_card_does_not_score_the_box_beneath(rig):
    stored = saves.five_dice(["roll 23344"])
    page = rig(stored)
    page.emulate_media(reduced_motion="reduce")
    stop_time(page)
    scored = []
    for opener, closer in [("Pause", "Resume"), ("Menu", "Five Dice"), ("Menu", "Close")]:
        swap(page, stored)
        press(page, opener)
        page.clock.run_for(1000)
        double_tap(page, centre(button(page, closer)))
        scored += [f"{closer}: {move}" for move in saves.moves(page)[1:]]
        page.clock.run_for(1000)
    assert scored == []


def test_a_focused_button_keeps_its_keys_yet_space_rolls_after_a_click(rig):
    page = rig(saves.five_dice(["roll 23344"]))
    button(page, "Die 3").focus()
    keys(page, "Space")
    expect_held(page, 3)
    keys(page, "Enter")
    expect_held(page)
    press(page, "Die 1")
    keys(page, "Space")
    expect(button(page, "Roll, 1")).to_be_visible()
    expect_held(page, 1)
    press(page, "Menu", "Close")
    expect(page.get_by_role("dialog")).to_be_hidden()
    keys(page, "Space")
    expect(button(page, "Roll, 0")).to_be_visible()


def test_arrows_walk_the_open_boxes_from_the_best(rig):
    page = rig(saves.five_dice([*saves.turns({"five_alike": "11111"}), "roll 12345"]))
    walk = [("Up", "Long run"), ("Down", "Chance"), ("Down", "Ones"), ("Right", "Three alike"), ("Left", "Ones")]
    for arrow, box in walk:
        keys(page, f"Arrow{arrow}")
        expect(button(page, box)).to_be_focused()
    keys(page, "Enter")
    expect(total(page)).to_have_text("51")
    keys(page, "u")
    expect(total(page)).to_have_text("50")


def test_a_held_down_enter_does_not_skip_the_result_but_a_fresh_one_within_a_second_plays_again(rig):
    page = rig(saves.five_dice(saves.LAST_BOX_TO_GO))
    stop_time(page)
    keys(page, "ArrowDown")
    page.keyboard.down("Enter")
    expect(button(page, "Play again")).to_be_visible()
    for _ in range(4):
        pass_time(page, 250, step=250)
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    barrier(page)
    expect(total(page)).to_have_text("375")
    keys(page, "Enter")
    expect(total(page)).to_have_text("0")


def test_pause_covers_the_table(launch):
    page = launch()
    expect(button(page, "Roll")).to_be_enabled()
    keys(page, "Space", "Control+p")
    expect(button(page, "Resume")).to_be_visible()
    on_top = "die => { const {x, y} = die.getBoundingClientRect(); return document.elementFromPoint(x + 20, y + 20) }"
    assert control(page, "die-1").evaluate(f"die => !die.contains(({on_top})(die))")
    keys(page, "1", "Control+p")
    expect(button(page, "Resume")).to_be_hidden()
    expect_held(page)


def test_an_earlier_releases_real_dice_are_typed_taken_back_and_never_ranked(rig):
    page = rig(saves.five_dice(mode="real", seed=None))
    press(page, "Face 3", "Face 3", "Face 5", "Roll")
    expect(page.locator(".status")).to_contain_text("needs 5 dice")
    keys(page, "2", "Backspace", "1", "6", "Enter")
    expect_dice(page, "33516")
    expect(button(page, "Threes 6")).to_be_enabled()
    page.evaluate(TYPE_FASTER_THAN_THE_ENGINE, "12 346 ")
    expect(button(page, "Threes 9")).to_be_enabled()
    assert saves.moves(page) == ["roll 33516", "hold 12", "roll 346"]
    press(page, "Undo")
    expect_dice(page, "33516")

    swap(page, saves.five_dice(saves.LAST_BOX_TO_GO, mode="real", seed=None))
    press(page, "Chance")
    expect(page.get_by_text("Real dice: not ranked")).to_be_visible()
    expect(page.get_by_text(re.compile("Best –"))).to_be_visible()
    press(page, "Undo")
    expect(button(page, "Chance")).to_be_enabled()
    assert saves.history(page) == []


def test_both_games_survive_switching_and_a_reload_and_abandoning_asks_first(launch):
    stored = saves.drop_dead(["roll 66666"]) | saves.five_dice(["roll 33516"]) | saves.settings()
    page = launch(stored)
    press(page, "Die 2", "Menu", "Drop Dead")
    expect_dice(page, "66666")
    reload(page)
    expect_dice(page, "66666")
    press(page, *way_to("Standard game"), "Keep", "Back", "Five Dice")
    expect_dice(page, "33516")
    expect_held(page, 2)
    press(page, *way_to("Standard game"))
    expect(panel(page, "Abandon this game?")).to_be_visible()
    press(page, "Abandon it")
    expect(button(page, "Roll, 3")).to_be_enabled()
    assert (saves.moves(page), saves.moves(page, "drop-dead")) == ([], ["roll 66666"])


def test_two_fingers_at_once_hold_both_dice(rig):
    page = rig(saves.five_dice(["roll 23344"]))
    points = [centre(button(page, name)) for name in ("Die 2", "Die 5")]
    fingers = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(points)]
    screen = page.context.new_cdp_session(page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_held(page, 2, 5)


def test_a_box_is_asked_about_by_a_long_press_or_by_a_tap_when_it_cannot_be_scored(rig):
    page = rig(saves.five_dice([*saves.turns({"long_run": "12345"}), "roll 23344"]))
    x, y = centre(button(page, "Full house"))
    screen = page.context.new_cdp_session(page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    expect(page.locator(".status")).to_contain_text("Three of one face, two of another")
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    button(page, "Long run").tap(force=True)
    expect(page.locator(".status")).to_contain_text("Any five faces in a row")
    assert saves.moves(page)[-1] == "roll 23344"
    button(page, "Full house").tap()
    expect(page.locator(".status")).to_contain_text("Undo takes it back")


def test_a_challenge_goes_from_the_name_field_to_a_friends_table(rig):
    page = rig(saves.five_dice(saves.LAST_BOX_TO_GO))
    press(page, "Chance", "Share")
    page.get_by_label("Your name").press_sequentially("Ann Lee")
    barrier(page)
    link = page.get_by_label("Message").input_value().rpartition("#")[2]
    swap(page, saves.settings())
    page.evaluate("link => location.replace(`#${link}`)", link)
    expect(page.locator(".status")).to_contain_text("Ann Lee scored 375")
    press(page, "Roll", "Chance")
    expect(page.get_by_test_id("rival-total")).to_have_text("0")  # while Undo could take the box back
    press(page, "Roll")
    expect(page.get_by_test_id("rival-total")).to_have_text("5")


def test_an_old_result_is_never_drawn_for_a_returning_player(launch):
    page = launch(saves.five_dice(saves.LAST_BOX_TO_GO))
    press(page, "Chance")
    expect(button(page, "Play again")).to_be_enabled()
    page.add_init_script("{ const now = Date.now; Date.now = () => now() + 2 * 24 * 60 * 60 * 1000; }")
    page.add_init_script(WATCH_FOR_A_RESULT)
    reload(page)
    expect(button(page, "Today’s dice")).to_be_enabled()
    assert page.evaluate("sawResult") is False


def test_keyboard_hints_stay_off_phones(launch):
    page = launch(**PHONE)
    for sheet, hint in [("How to play", "What it does"), ("Settings", "Single-key shortcuts")]:
        press(page, "Menu", sheet)
        open_folds(page)
        expect(page.get_by_text(hint).first).to_be_attached()
        expect(page.get_by_text(hint).first).to_be_hidden()
        press(page, "Close")
