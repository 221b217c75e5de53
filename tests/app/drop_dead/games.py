"""Games of Drop Dead that are already under way."""

import json
from uuid import uuid4

from tests.app.driver import NOON, Page
from tests.app.play import ALL_DEAD


def stored(turns, players=("Ann", "Bo", "Cy"), mode="standard", bots=(), now=NOON, **options):
    """A game in which the turns so far scored these points."""
    record = {"format": 1, "game": "drop-dead", "id": uuid4().hex, "mode": mode, "started_at": now}
    record |= {"players": players, "options": options, "moves": [f"turn {points}" for points in turns]}
    record |= {"bots": bots} if bots else {}
    record |= {} if mode == "real" else {"seed": "5e" * 16}
    return {"table/drop-dead": json.dumps(record)}


def resumed(turns, *more, storage=None, now=NOON, **game):
    return Page((storage or {}) | stored(turns, *more, now=now, **game), now=now, link="drop-dead")


def finished(turns, *more, **game):
    """The result, after one more turn that scores nothing."""
    return resumed(turns, *more, **game).rig(ALL_DEAD).press("roll").wait(1000)


def pad(page):
    """The open scorepad's rounds and totals, as they read."""
    [block] = page.blocks("scorepad")
    rounds = [
        [row["title"], *(turn if isinstance(turn, str) else turn["text"] for turn in row["turns"])]
        for row in block["rows"]
    ]
    return [*rounds, ["Total", *(player["total"] for player in block["players"])]]
