"""What passes between players and devices: the daily's result, a link to the same dice, and an export."""

import json
import re

from playwright.sync_api import expect

from dicecup.core.chance import daily_seed
from dicecup.play import Game
from tests.browser import saves
from tests.browser.hosts import finish_game, roll
from tests.browser.player import barrier, expect_dice, export, notice, panel, press, reload, total
from tests.browser.saves import SLOPPY, SLOPPY_TOTAL


def test_the_daily_deals_the_players_own_dates_dice_counts_once_and_shares_no_spoiler(launch):
    page = launch(timezone_id="Pacific/Auckland", permissions=["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time("2027-03-01T23:00:00Z")
    press(page, "Menu", "Daily challenge", "Play today’s dice")
    expect(page.get_by_role("dialog")).to_be_hidden()
    finish_game(page)
    assert saves.moves(page, "daily")[0] == "roll {}{}{}{}{}".format(
        *Game.five_dice(seed=daily_seed("2027-03-02")).roll()
    )
    score = saves.position(page, "daily").total
    press(page, "Calendar")
    expect(panel(page, "Daily").locator("dd")).to_have_text([str(score), re.compile(r"\d+"), "1 day", "1 day"])
    press(page, "Share")
    expect(page.get_by_label("Message")).to_have_value(re.compile("[🟩🟨⬛]"))
    press(page, "Share")
    expect(notice(page)).to_have_text("Copied.")
    shared = page.evaluate("navigator.clipboard.readText()")
    title, result, *grid, link = shared.split("\n")
    assert title == "Dicecup daily, 2 Mar 2027"
    assert (result, len("".join(grid))) == (f"{score} points · streak of 1 day", 13)
    assert link.endswith("#daily=2027-03-02")
    press(page, "Back", "Practise these dice")
    expect(page.get_by_text("Practice, 2 Mar", exact=True)).to_be_visible()


def test_a_link_deals_a_friend_the_same_dice_and_leaves_their_own_game_alone(launch):
    page = launch(saves.five_dice(["roll 31415", *SLOPPY[1:-1]]))
    press(page, "Chance", "Share")
    link = page.get_by_label("Message").input_value().split()[-1]
    friend = launch(saves.five_dice(["roll 66666"]), fragment=link[link.index("#") :])
    expect(friend.locator(".status")).to_contain_text("scored")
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

    page.locator("input[type=file]").dispatch_event("cancel", {"bubbles": True})  # as when the picker is cancelled
    barrier(page)
    expect(panel(page, "Settings")).to_be_visible()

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
