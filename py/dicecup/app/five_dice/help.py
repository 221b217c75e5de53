"""How to play Five Dice."""

from __future__ import annotations

from dicecup.app.card import help as card_help
from dicecup.app.card.legend import scoring
from dicecup.app.five_dice.names import box_name
from dicecup.app.kit.blocks import bullets, text
from dicecup.app.kit.words import say
from dicecup.app.table.feature import Help
from dicecup.cards.card import SIMPLE


def guide() -> Help:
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
        say("Perfect play earns the bonus in 7 games out of 10, and reaches 300 in 1 out of 10."),
    )
    ruling = say("Five alike is not a full house, and a second one earns nothing extra. The top score is 375.")
    return Help(
        about=say(
            "Five Dice is a game for one: thirteen turns, thirteen boxes, and three throws to make the most of each. "
            "A coach who knows the exact odds shows the best move whenever you ask."
        ),
        dice=(2, 3, 4, 5, 6),
        marked=(3,),
        rules=[
            steps,
            text(say("You can undo a box until your next throw, except the thirteenth, which ends the game.")),
        ],
        scoring=[scoring(SIMPLE, box_name), text(ruling, "quiet")],
        tips=[tips],
        controls=card_help.controls(),
        keys=card_help.keys(),
        questions={
            say("Which games are ranked?"): say(
                "Five Dice with the app’s dice and no hints. Real dice, practice, the daily challenge and a friend’s "
                "dice are not."
            ),
            say("How does XP work?"): say(
                "A ranked game, or your first try at the day’s challenge, earns one XP for each point."
            ),
        },
    )
