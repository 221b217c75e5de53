"""The coach, the challenges and the player's data, in the page."""

import json
import re

from playwright.sync_api import expect

from dicecup.core.chance import daily_seed
from dicecup.play import Game
from tests.browser import saves
from tests.browser.hosts import finish_game, roll
from tests.browser.player import (
    barrier,
    expect_dice,
    expect_said,
    export,
    notice,
    panel,
    press,
    reload,
    total,
)
from tests.browser.saves import SLOPPY, SLOPPY_TOTAL


def test_the_first_hint_warns_then_points_at_the_dice_and_makes_the_game_practice(rig):
    page = rig(saves.five_dice(["roll 33516", "hold 5"]))
    press(page, "Hint")
    expect(panel(page, "Ask the coach?")).to_contain_text("practice")
    press(page, "Play on unaided")
    barrier(page)
    assert "hinted" not in saves.record(page).extra
    press(page, "Hint", "Hint anyway")
    expect(page.get_by_role("region", name="Dice")).to_contain_text(re.compile("Hold 3 3 .*% against"))
    dice = page.get_by_role("button", name=re.compile("^Die"))
    expect(dice).to_have_text(["keep", "keep", "", "", "let go"])
    expect_said(page, "Hold 3 3")
    press(page, "Hint, apply it")
    expect(dice).to_have_text(["HELD", "HELD", "", "", ""])
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()
    assert saves.record(page).extra["hinted"]


def test_the_review_adds_up_and_try_it_again_costs_no_game(rig):
    page = rig(saves.five_dice(SLOPPY[:-1]))
    press(page, "Chance", "Review")
    review = panel(page, "Review")
    figures = review.locator(".figures dd")
    expect(figures).to_have_count(4)
    par, luck, lost, score = (float(text.replace("−", "-")) for text in figures.all_inner_texts())
    assert (par, round(par + luck + lost, 1), score) == (245.9, SLOPPY_TOTAL, SLOPPY_TOTAL)
    expect(review.get_by_role("img", name="Expected total after each turn")).to_be_visible()
    expect(review.get_by_role("button", name="Try it again")).to_have_count(3)
    press(page, "Close", "Play again")
    mine = roll(page)
    press(page, "Menu", "History", "Five Dice", "Try it again")
    again = panel(page, "Try it again")
    expect(again.get_by_role("button", name="Die 5 showing 6")).to_be_visible()
    expect(again).not_to_contain_text("Better")
    press(page, "Die 5", "Throw 4 dice")
    expect(again).to_contain_text(re.compile("Your move.*Better.*against"))
    press(page, "Play on from here")
    expect_dice(page, "12346")
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()
    press(page, "Menu", "Five Dice")
    expect_dice(page, mine)


def test_the_daily_deals_the_utc_dates_dice_counts_once_and_shares_no_spoiler(launch):
    page = launch(timezone_id="Pacific/Auckland", permissions=["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time("2027-03-01T23:00:00Z")
    press(page, "Menu", "Daily challenge", "Play today’s dice")
    expect(page.get_by_role("dialog")).to_be_hidden()
    finish_game(page)
    assert saves.moves(page, "daily")[0] == "roll {}{}{}{}{}".format(
        *Game.five_dice(seed=daily_seed("2027-03-01")).roll()
    )
    score = saves.position(page, "daily").total
    press(page, "Today")
    expect(panel(page, "Daily").locator("dd")).to_have_text([str(score), re.compile(r"\d+"), "1 day", "1 day"])
    press(page, "Share")
    expect(notice(page)).to_have_text("Copied.")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(rf"Dicecup daily, 2027-03-01\n{score} points · streak of 1 day\n\S+#daily", shared)
    press(page, "Practise these dice")
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()


def test_a_link_deals_a_friend_the_same_dice_and_leaves_their_own_game_alone(launch):
    page = launch(saves.five_dice(["roll 31415", *SLOPPY[1:-1]]))
    press(page, "Chance", "Share")
    link = page.get_by_label("Message").input_value().split()[-1]
    friend = launch(saves.five_dice(["roll 66666"]), fragment=link[link.index("#") :])
    expect(friend.get_by_text("Friend’s dice", exact=True)).to_be_visible()
    assert roll(friend) == list("31415")
    press(friend, "Ones")
    expect(total(friend)).to_have_text("2")
    reload(friend)
    expect(total(friend)).to_have_text("2")
    friend.goto(link[:-9])
    expect(notice(friend)).to_contain_text("cut short or damaged")
    press(friend, "Menu", "Five Dice")
    expect_dice(friend, "66666")


def test_an_export_moves_everything_to_another_profile_once(launch, tmp_path):
    exported = export(launch(saves.finished(SLOPPY) | saves.five_dice(["roll 33516"])))
    page = launch()
    press(page, "Menu", "Settings")

    def offer(name, content, outcome):
        (tmp_path / name).write_bytes(content)
        with page.expect_file_chooser() as choice:
            page.get_by_text("Import", exact=True).click()
        choice.value.set_files(tmp_path / name)
        expect(notice(page)).to_contain_text(outcome)

    whole = json.dumps(exported).encode()
    offer("cut short.json", whole[:-40], "cut short.json was not imported")
    offer("newer.json", json.dumps(exported | {"format": 2}).encode(), re.compile("newer.json was not imported.*newer"))
    offer("empty.json", b"", "empty.json was not imported")
    assert saves.history(page) == []
    offer("edited.json", json.dumps(exported, indent=4).replace("\n", "\r\n").encode("utf-8-sig"), "Imported 2 games")
    offer("again.json", whole, "Nothing new")
    press(page, "Back", "Progress")
    expect(panel(page, "Progress")).to_contain_text(f"{SLOPPY_TOTAL} XP")
    press(page, "Close")
    expect_dice(page, "33516")
