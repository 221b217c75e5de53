"""Every player's card side by side."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dicecup.app.card import score_card
from dicecup.app.card.boxes import meaning
from dicecup.app.card.names import BoxName
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control
from dicecup.app.kit.words import NOTHING, Text, say, verbatim
from dicecup.cards.card import UPPER_BOXES
from dicecup.cards.scorecard import Scorecard


class Player(NamedTuple):
    name: str
    emblem: wire.Emblem
    card: Scorecard


def all_cards(
    players: Sequence[Player],
    box_name: BoxName,
    *,
    playing: int | None = None,
    in_play: bool = False,
    cell: Callable[[int, str], Control | None] = lambda seat, box: None,
) -> wire.AllCardsBlock:
    """`cell` can give a button for a seat's box. With `in_play`, these totals are the table's own."""
    cards = [player.card for player in players]
    kind, filled = cards[0].card, [card.boxes for card in cards]
    rows: list[wire.CardRow] = [
        {
            "id": f"box-{box}",
            "name": box_name(box),
            "needs": meaning(kind, box).picture,
            "cells": [cell(seat, box) or boxes.get(box, NOTHING) for seat, boxes in enumerate(filled)],
        }
        for box in kind.boxes
    ]
    rows.insert(len(UPPER_BOXES), _sum_row("bonus", say("Bonus"), [_bonus(card) for card in cards]))
    if kind.has_jokers:
        rows.append(_sum_row("extra", say("Extra"), [card.extra or NOTHING for card in cards]))
    most = max(card.total for card in cards)
    columns: list[wire.CardColumn] = [
        {
            "name": verbatim(name),
            "emblem": emblem,
            "total": card.total,
            "playing": seat == playing,
            "leads": card.total == most > 0 and len(cards) > 1,
        }
        for seat, (name, emblem, card) in enumerate(players)
    ]
    return {
        "kind": "all-cards",
        "label": say("All cards"),
        "columns": columns,
        "rows": rows,
        "total": say("Total"),
        "in_play": in_play,
    }


def _sum_row(name: str, title: Text, cells: list[int | Text | Control]) -> wire.CardRow:
    return {"id": name, "name": title, "needs": (), "cells": cells}


def _bonus(card: Scorecard) -> int | Text:
    """Its points once they are settled, and until then the way there."""
    row = score_card.bonus(card)
    return card.bonus if row["state"] in ("earned", "missed") else row["progress"]
