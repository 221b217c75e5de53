"""What all the boxes of a card mean, for the help."""

from __future__ import annotations

from dicecup.app.card.boxes import MEANINGS, what_it_pays
from dicecup.app.card.names import BoxName
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import legend, sheet, text
from dicecup.app.kit.formats import as_sentence, sentences
from dicecup.app.kit.words import phrase, say
from dicecup.app.store.device import Device
from dicecup.cards.card import BONUS_AT, SIMPLE, UPPER_BOXES


def show(device: Device, box_name: BoxName) -> None:
    shortcut = phrase("On the card, press and hold a box to see what it needs.")
    device.overlay.open(lambda: sheet(say("Scoring"), scoring(box_name), text(shortcut(), "quiet")))


def scoring(box_name: BoxName) -> wire.Block:
    upper = say("Adds up the dice that show that face. Three sixes score 18 in Sixes.")
    bonus = say("Reach {needed} in Ones to Sixes to earn {bonus} more.", needed=BONUS_AT, bonus=SIMPLE.upper_bonus)
    lower = (
        (meaning.picture, box_name(box), sentences(as_sentence(meaning.needs()), what_it_pays(box)))
        for box, meaning in MEANINGS.items()
        if box not in UPPER_BOXES
    )
    return legend([((6, 6, 6), say("Ones to Sixes"), upper), ((), say("Bonus"), bonus), *lower])
