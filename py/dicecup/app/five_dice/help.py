"""How to play Five Dice."""

from __future__ import annotations

from dicecup.app.five_dice.names import box_name
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import Cell, bullets, fold, grid, heading, text
from dicecup.app.kit.words import say


def blocks(is_open: bool) -> list[wire.Block]:
    steps = bullets(
        say("Roll five dice, up to three times a turn."),
        say("Between throws, tap dice to hold or release them."),
        say("Write the dice into an empty box, even for a zero. Thirteen boxes make a game."),
        numbered=True,
    )
    tips = bullets(
        say("Three of every face makes exactly 63. A fourth 5 or 6 pays for a poor Ones."),
        say("The starred box is worth most now, which is not always best for the game. Hint knows the difference."),
        say("With two throws left, 2 3 4 5 becomes a long run 56 % of the time; 1 2 3 4, only 31 %."),
        say("Ones is usually the cheapest place for a bad throw."),
        say("Perfect play averages 245.9 points."),
    )
    rules = fold(
        say("Five Dice"),
        steps,
        text(say("You can undo a box until your next throw, except the thirteenth, which ends the game.")),
        heading(say("Scoring")),
        _scoring(),
        text(
            say("Five alike is not a full house, and a second one earns nothing extra. The top score is 375."), "quiet"
        ),
        heading(say("Tips")),
        tips,
        is_open=is_open,
    )
    return [rules]


def _scoring() -> wire.Block:
    rows: list[tuple[Cell, Cell, Cell]] = [
        (say("Ones to Sixes"), say("Any dice"), say("That face’s sum")),
        (say("Bonus"), say("63 in Ones to Sixes"), 35),
        (box_name("three_alike"), say("Three of a face"), say("All dice")),
        (box_name("four_alike"), say("Four of a face"), say("All dice")),
        (box_name("full_house"), say("Three of one face, two of another"), 25),
        (box_name("short_run"), say("Four in sequence"), 30),
        (box_name("long_run"), say("Five in sequence"), 40),
        (box_name("five_alike"), say("All the same"), 50),
        (box_name("chance"), say("Any dice"), say("All dice")),
    ]
    return grid(say("Scoring"), [say("Box"), say("Needs"), say("Points")], rows, "llr")
