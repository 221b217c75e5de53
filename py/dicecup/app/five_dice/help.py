"""How to play Five Dice."""

from __future__ import annotations

from dicecup.app.card.legend import scoring
from dicecup.app.five_dice.names import box_name
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import bullets, fold, heading, text
from dicecup.app.kit.words import say
from dicecup.cards.card import SIMPLE


def blocks(is_open: bool) -> list[wire.Block]:
    steps = bullets(
        say("Roll five dice, up to three times a turn."),
        say("Between throws, tap dice to hold or release them."),
        say("Write the dice into an empty box, even for a zero. Thirteen boxes make a game."),
        numbered=True,
    )
    tips = bullets(
        say("Three of every face makes exactly 63. A fourth 5 or 6 pays for a poor Ones."),
        say("The outlined box is worth most now, which is not always best for the game. Hint knows the difference."),
        say("With two throws left, 2 3 4 5 becomes a long run 56% of the time; 1 2 3 4, only 31%."),
        say("Ones is usually the cheapest place for a bad throw."),
        say("Perfect play averages 245.9 points."),
    )
    rules = fold(
        # Translators: the game's name. Translate it, with no trademark.
        say("Five Dice"),
        steps,
        text(say("You can undo a box until your next throw, except the thirteenth, which ends the game.")),
        heading(say("Scoring")),
        scoring(SIMPLE, box_name),
        text(
            say("Five alike is not a full house, and a second one earns nothing extra. The top score is 375."), "quiet"
        ),
        heading(say("Tips")),
        tips,
        is_open=is_open,
    )
    return [rules]
