"""What outlives Delete all, for every server that this browser knows."""

from __future__ import annotations

from dicecup.app.kit.page import Entries
from dicecup.app.leaderboard.cookie import COOKIE
from dicecup.app.leaderboard.membership import SHARING, Sharing
from dicecup.app.leaderboard.server_saves import LABEL
from dicecup.app.store.saves import ONLINE, Saves, to_json
from dicecup.core.record import FORMAT
from dicecup.core.shapes import read


def what_stays(saves: Saves) -> Entries:
    """An opt-out, or the next score would be published; and the wish to remove a cookie, or the account returns."""
    staying = {}
    for key in saves.keys(ONLINE):
        prefix, _, name = key.rpartition("/")
        if name == COOKIE:
            staying[key] = to_json({"format": FORMAT, "wanted": False})
        elif name == SHARING and saves.load(key, lambda data: read(data, Sharing).on) is False:
            staying[key] = to_json({"format": FORMAT, "on": False})
        if key in staying and (label := saves.text(f"{prefix}/{LABEL}")):
            staying[f"{prefix}/{LABEL}"] = label
    return staying
