"""How to play Yatzy."""

from __future__ import annotations

from dicecup.app.card.legend import scoring
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import bullets, fold, text
from dicecup.app.kit.words import say
from dicecup.app.yatzy.names import box_name, card_blurb, card_name
from dicecup.cards.card import CARDS, NORDIC, Card


def blocks(is_open: bool, in_play: Card | None) -> list[wire.Block]:
    steps = bullets(
        say("Roll five dice, up to three times a turn."),
        say("Between throws, tap dice to hold or release them."),
        say("Write the dice into an empty box, even for a zero. Then it is the next player’s turn."),
        say("When all cards are full, the highest total wins. Equal totals share the win."),
        numbered=True,
    )
    return [
        fold(
            say("Yatzy"),
            steps,
            text(say("You can undo a box until the next throw, except the last of the game, and not in a room.")),
            text(say("Hint gives the move with the best average. In the game’s last turn, it plays to win.")),
            *(_card(card, is_open=card == in_play) for card in CARDS.values()),
            is_open=is_open,
        )
    ]


def _card(card: Card, *, is_open: bool) -> wire.Block:
    if card == NORDIC:
        ruling = say("Four of one face are not two pairs, and a Yatzy is not a full house.")
    elif card.has_jokers:
        ruling = say("While its box is open, a Yatzy is no joker: it may go anywhere, and is not a full house.")
    else:
        ruling = say("A Yatzy is not a full house, and a second one earns nothing extra.")
    inside = text(card_blurb(card)), scoring(card, box_name), text(ruling, "quiet")
    return fold(card_name(card), *inside, is_open=is_open)
