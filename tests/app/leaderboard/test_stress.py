"""Random play in two tabs, on a network that comes and goes."""

import random

import pytest

from tests.app.leaderboard.tab import OnlineTab
from tests.server.harness import HOUR, Player

TABLE = ("roll", "die-", "box-", "undo", "again")


@pytest.mark.parametrize("seed", range(2))
def test_an_honest_player_is_never_refused_and_each_game_counts_once(server, tab, seed):
    chance, tabs = random.Random(seed), [tab, OnlineTab(server, tab.storage)]
    while len(tab.keys("history/")) < 4:
        luck = chance.random()
        offered = [name for name, each in tab.controls.items() if name.startswith(TABLE) and each["enabled"]]
        if luck < 0.03:
            tab = chance.choice(tabs)
        elif luck < 0.08:
            tab.reload()
        elif luck < 0.16:
            tab.network = chance.choice(["up", "up", "up", "down", "silent", "deaf"])
        elif luck < 0.22 or not offered:
            tab.wait(chance.choice([100, 2500, 11_000]))
        else:
            weights = [11 if name == "roll" else 1 for name in offered]
            tab.press(*chance.choices(offered, weights))
    tab.network = "up"
    tab.reload()
    tab.wait(HOUR)

    assert tab.keys("online/problem/") == tab.keys("online/outbox/") == tab.keys("aside/") == []
    theirs = Player(server, tab.saved("online/account")["token"], "").games()
    ours = map(tab.saved, tab.keys("history/"))
    assert sorted(map(essence, theirs)) == sorted(map(essence, ours))


def essence(record):
    return record["id"], record["moves"], record.get("verified", False)
