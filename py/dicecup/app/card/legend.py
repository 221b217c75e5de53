"""What all the boxes of a card mean, for the help."""

from __future__ import annotations

from dicecup.app.card.boxes import meaning, what_it_pays
from dicecup.app.card.names import BoxName
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import legend, sheet, text
from dicecup.app.kit.formats import as_sentence, sentences
from dicecup.app.kit.words import Text, phrase, say
from dicecup.app.store.device import Device
from dicecup.cards.card import BONUS_AT, EXTRA, UPPER_BOXES, Card
from dicecup.core.moves import Faces


def show(device: Device, card: Card, box_name: BoxName) -> None:
    shortcut = phrase("On the card, press and hold a box to see what it needs.")
    device.overlay.open(lambda: sheet(say("Scoring"), scoring(card, box_name), text(shortcut(), "quiet")))


def scoring(card: Card, box_name: BoxName) -> wire.Block:
    upper = say("Adds up the dice that show that face. Three sixes score 18 in Sixes.")
    bonus = say("Reach {needed} in Ones to Sixes to earn {bonus} more.", needed=BONUS_AT, bonus=card.upper_bonus)
    lower = (_row(card, box, box_name) for box in card.boxes if box not in UPPER_BOXES)
    jokers = _jokers() if card.has_jokers else []
    return legend([((6, 6, 6), say("Ones to Sixes"), upper), ((), say("Bonus"), bonus), *lower, *jokers])


def _jokers() -> list[tuple[Faces, Text, Text]]:
    extra = say("With 50 in the Yatzy box, each further Yatzy earns {extra} more, wherever it goes.", extra=EXTRA)
    joker = say(
        "Once the Yatzy box is filled, even with a zero, a Yatzy must go into the box of its face. If that is filled, "
        "it fits any lower box, for full points. If those are filled too, it scores a zero in Ones to Sixes."
    )
    return [((), say("Extra"), extra), ((), say("Joker"), joker)]


def _row(card: Card, box: str, box_name: BoxName) -> tuple[Faces, Text, Text]:
    picture, needs, _ = meaning(card, box)
    return picture, box_name(box), sentences(as_sentence(needs()), what_it_pays(card, box))
