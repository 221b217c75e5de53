"""Levels unlock dice, felts and cups, and each achievement shows how near it is."""

import re
from pathlib import Path

import pytest

from dicecup.app.drop_dead.table import DropDeadTable
from dicecup.app.five_dice.table import FiveDiceTable
from dicecup.app.yatzy.table import YatzyTable
from dicecup.progress.rewards import REWARDS, unlocked_at
from tests.app.play import GREAT_GAME, finish_five_dice, go

WEB = Path(__file__).parents[2] / "web"


def badges(page):
    return {badge["id"]: badge for badge in go(page, "progress").blocks("badges")[0]["items"]}


def test_a_level_unlocks_a_felt_which_is_offered_once_and_remembered(page):
    finish_five_dice(page, GREAT_GAME)
    assert not go(page, "progress", "your-table").can("felt-midnight")
    assert page.tap("felt-midnight").frame["styles"] == "ivory green leather"
    finish_five_dice(page.press("close", "again"), GREAT_GAME)
    assert "New for your table, under Progress: Midnight felt" in page.table["result"]["lines"]
    go(page, "progress", "your-table", "felt-midnight")
    assert not page.can("dice-ice")
    assert page.reload().frame["styles"] == "ivory midnight leather"
    assert finish_five_dice(page.press("again"), GREAT_GAME).table["result"]["lines"] == []


def test_every_level_up_to_the_last_reward_unlocks_one_thing():
    assert [len(unlocked_at(level)) for level in range(2, 11)] == [1] * 8 + [0]


def test_achievements_show_the_nearest_that_any_game_came(page):
    assert badges(page)["above-par"]["progress"] == "0 of 246"
    finish_five_dice(page.press("close"), ["11123", "22213", *["66661"] * 11])
    finish_five_dice(page.press("again"), ["12346"] * 13)
    shown = {name: badge["progress"] for name, badge in badges(page.reload()).items()}
    assert [shown[name] for name in ("first-card", "bonus", "five-alike", "no-zero", "above-par", "regular")] == [
        "Earned",
        "33 of 63",
        "4 of 5",
        "7 of 13",
        "108 of 246",
        "2 of 25",
    ]
    assert shown["beat-computer"] == "Not yet"


def test_each_achievement_has_a_drawing_of_its_own():
    drawings = dict(re.findall(r'^  "?([\w-]+)"?:\s+"(M[^"]+)"', (WEB / "views/rewards.js").read_text("utf-8"), re.M))
    assert set(drawings) == {*FiveDiceTable.achievements, *DropDeadTable.achievements, *YatzyTable.achievements}
    assert len(set(drawings.values())) == len(drawings)


def colours(style):
    rule = re.search(rf'\[data-styles~="{style}"\] {{(.*?)}}', (WEB / "styles/rewards.css").read_text("utf-8"), re.S)
    return dict(re.findall(r"--([\w-]+): #(\w{6})", rule[1]))


def contrast(*pair):
    """As WCAG defines it."""

    def luminance(colour):
        channels = [((value / 255 + 0.055) / 1.055) ** 2.4 for value in bytes.fromhex(colour)]
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]

    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("felt", REWARDS["felt"])
@pytest.mark.parametrize("dice", REWARDS["dice"])
def test_any_dice_on_any_felt_are_legible_in_both_themes(dice, felt):
    shades = colours(dice) | colours(felt)
    assert contrast(shades["pip"], shades["ivory-shade"]) >= 7
    for cloth in ("cloth", "cloth-at-night"):
        assert min(contrast(shades[cloth], shades[name]) for name in ("ivory-shade", "on-felt-soft")) >= 4.5
