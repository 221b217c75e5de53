"""Rigs a position as the page itself would have stored it, and reads back what the page stores."""

import json
from itertools import count
from uuid import uuid4

from dicecup.core.record import Record
from dicecup.five_dice.rules import DEAL_LENGTH
from dicecup.play import Game, replay
from sitebuild.browser_saves import read_saves

LONG_AGO = 1_700_000_000_000
SEED = "5e" * 16
LONG_NAMES = [f"{initial} Wolfeschlegelsteinhaus" for initial in "ABCDEFGH"]
TOP_SCORE = {
    **{box: str(face) * 5 for face, box in enumerate(["ones", "twos", "threes", "fours", "fives", "sixes"], 1)},
    **{"three_alike": "66666", "four_alike": "66666", "full_house": "22333", "short_run": "12344"},
    **{"long_run": "12345", "five_alike": "66666", "chance": "66666"},
}


def record(page, slot="five-dice"):
    return Record.from_json(read_saves(page)[f"table/{slot}"])


def moves(page, slot="five-dice"):
    return list(record(page, slot).moves)


def position(page, slot="five-dice"):
    return replay(record(page, slot))


def history(page):
    return [json.loads(text) for key, text in read_saves(page).items() if key.startswith("history/")]


def settings(**choices):
    return {"settings": json.dumps({"format": 1, **choices})}


def setup(**choices):
    return {"setup": json.dumps({"format": 1, **choices})}


def turns(boxes):
    """Moves that fill each box with one throw: `turns({"ones": "11123"})`."""
    return [move for box, faces in boxes.items() for move in (f"roll {faces}", f"score {box}")]


LAST_BOX_TO_GO = turns(TOP_SCORE)[:-1]
SLOPPY, SLOPPY_TOTAL = turns(dict.fromkeys(TOP_SCORE, "12346")), 62


def _text(game, played, **fields):
    usual = {"format": 1, "game": game, "id": uuid4().hex, "mode": "standard", "started_at": LONG_AGO}
    return json.dumps({**usual, "moves": list(played), **fields})


def five_dice(played=(), **fields):
    return {"table/five-dice": _text("five-dice", played, **{"seed": SEED, **fields})}


def dealt(*throws):
    """A friend's game on the table, which deals these throws, three to a turn, and then the last one for ever."""
    deal = ("".join(throws) + throws[-1] * DEAL_LENGTH)[:DEAL_LENGTH]
    return settings(slot="shared") | {"table/shared": _text("five-dice", (), mode="shared", deal=deal)}


def coached(played):
    return {"table/retry": _text("five-dice", played, mode="coached", seed=SEED, hinted=True)}


def daily(played, day):
    return {"table/daily": _text("five-dice", played, mode="daily", seed=SEED, attempt=1, day=day)}


def challenged(played=(), name=LONG_NAMES[0]):
    """On the table: the answer to a friend whose game, of the same throws, was SLOPPY."""
    rival = {"name": name, "finished_at": LONG_AGO, "hinted": False, "moves": SLOPPY}
    deal = ("12346" * DEAL_LENGTH)[:DEAL_LENGTH]
    return {"table/shared": _text("five-dice", played, mode="shared", deal=deal, rivals=[rival])}


def finished(played, minute=0):
    """A game of Five Dice in the history."""
    name, when = uuid4().hex, LONG_AGO + minute * 60_000
    return {f"history/{when:013}-{name}": _text("five-dice", played, id=name, seed=SEED, finished_at=when)}


def drop_dead(played=(), players=("Ann", "Bo"), mode="standard", then=lambda state: True, **options):
    """A fast game on the table. Its seed is the first whose next throw leads to a position that `then` accepts."""
    fields = {"players": list(players), "options": options, "mode": mode}
    so_far = Record.from_json(_text("drop-dead", played, **fields))

    def suits(seed):
        game = Game.resume(so_far, seed=seed)
        game.roll()
        return then(game.state)

    seed = None if mode == "real" else next(filter(suits, (f"{number:032x}" for number in count())))
    return settings(slot="drop-dead", speed="fast") | {
        "table/drop-dead": _text("drop-dead", played, seed=seed, **fields)
    }
