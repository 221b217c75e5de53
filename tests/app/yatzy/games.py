"""Games of Yatzy, on a table in the page."""

import json

from dicecup.cards.card import CARDS
from tests.app.driver import NOON, Page


def turns(*boxes_and_faces):
    """Moves that fill each box with one throw: `turns("ones 11123", "chance 66655")`."""
    pairs = map(str.split, boxes_and_faces)
    return [move for box, faces in pairs for move in (f"roll {faces}", f"score {box}")]


def rounds(card, count, seats=2):
    """The first boxes of the card, filled by every seat with dice that fit little."""
    return turns(*(f"{box} 12246" for box in CARDS[card].boxes[:count] for _ in range(seats)))


def stored(moves=(), players=("Ann", "Bo"), card="classic", bots=None, speed="normal", **fields):
    record = {"format": 1, "game": "yatzy", "players": list(players), "options": {"card": card}, "moves": list(moves)}
    record |= {"id": "1d" * 16, "mode": "standard", "seed": "5e" * 16, "started_at": NOON, **fields}
    if bots:
        record["bots"] = bots
    return {"table/yatzy": json.dumps(record), "settings": json.dumps({"format": 1, "slot": "yatzy", "speed": speed})}


def table(*moves, **how):
    return Page(stored(moves, **how))
