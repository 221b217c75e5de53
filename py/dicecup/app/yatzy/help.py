"""How to play Yatzy."""

from __future__ import annotations

from dicecup.app.card import help as card_help
from dicecup.app.card.legend import scoring
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import bullets, grid, text
from dicecup.app.kit.formats import with_dots
from dicecup.app.kit.words import number, say, verbatim
from dicecup.app.table.feature import Help
from dicecup.app.yatzy.names import box_name, card_blurb, card_name
from dicecup.cards.card import CARDS, CLASSIC, NORDIC, Card


def guide(in_play: Card | None) -> Help:
    first = in_play or CLASSIC
    steps = bullets(
        say("Roll five dice, up to three times a turn."),
        say("Between throws, tap dice to hold or release them."),
        say("Write the dice into an empty box, even for a zero. Then it is the next player’s turn."),
        say("When all cards are full, the highest total wins. Equal totals share the win."),
        numbered=True,
    )
    tips = bullets(
        say("Three of every face makes exactly 63. A fourth 5 or 6 pays for a poor Ones."),
        say("Hint gives the move with the best average. In the game’s last turn, it plays to win."),
    )
    means = [(card_name(card), number(card.par, 1), card.highest_total) for card in CARDS.values()]
    return Help(
        about=say(
            "Yatzy is the family game of five dice and a score card each, for one to eight players. "
            "Take turns at one screen or against computers, on the classic, Nordic or simple card."
        ),
        dice=(6, 6, 6, 6, 6),
        marked=(1, 3, 5),
        rules=[
            steps,
            text(say("You can undo a box until the next throw, except the last of the game, and not in a room.")),
            text(
                say(
                    "With dice of your own, choose Real dice and the app keeps score: tap the box, then its points. "
                    "Tap any score to correct it."
                )
            ),
        ],
        scoring=[text(with_dots(card_name(first), card_blurb(first))), *_card(first)],
        tips=[
            tips,
            grid(say("Perfect play"), [say("Score card"), say("Perfect play"), say("Top score")], means, "lrr"),
        ],
        controls=card_help.controls(),
        keys=[*card_help.keys(), (verbatim("C"), say("All cards"))],
        more={card_name(card): [text(card_blurb(card)), *_card(card)] for card in CARDS.values() if card != first},
    )


def _card(card: Card) -> list[wire.Block]:
    if card == NORDIC:
        ruling = say("Four of one face are not two pairs, and a Yatzy is not a full house.")
    elif card.has_jokers:
        ruling = say("While its box is open, a Yatzy is no joker: it may go anywhere, and is not a full house.")
    else:
        ruling = say("A Yatzy is not a full house, and a second one earns nothing extra.")
    return [scoring(card, box_name), text(ruling, "quiet")]
