"""Stored games of Yatzy for its result and its scorepad."""

import json
from random import Random

from dicecup.core.moves import Entry
from dicecup.play import Game
from dicecup.yatzy.kind import KIND
from dicecup.yatzy.rules import Yatzy
from tests.browser.saves import LONG_AGO, SEED

_DETAILS = {"format": 1, "game": "yatzy", "id": "e1" * 16, "started_at": LONG_AGO}


def scorepad(players, turns, card="classic"):
    """A scorepad after so many turns. The first player begins with 50 for a Yatzy."""
    state, moves, random = Yatzy.start(players, {"card": card}), [], Random(1)
    for turn in range(turns):
        box = random.choice(state.current.open_boxes)
        entry = random.choice([each for each in state.current.entries(box) if not each.extra][-4:])
        entry = entry if turn else Entry("five_alike", 50)
        state = state.after(entry)
        moves.append(str(entry))
    record = _DETAILS | {"mode": "real", "players": list(players), "options": {"card": card}, "moves": moves}
    return {"table/yatzy-real": json.dumps(record)}


def last_box_to_go(players, bots=()):
    """All have played as the weakest computer does, and the last player has thrown for the last box."""
    game = Game.yatzy(players, card="simple", seed=SEED)
    while game.state.turns_played < 13 * len(players) - 1 or not game.state.dice:
        for move in KIND.computer_moves(game.state, "novice"):
            game.play(move)
    record = game.record.to_dict() | _DETAILS | {"mode": "standard", "seed": SEED, "bots": list(bots)}
    return {"table/yatzy": json.dumps(record)}
