"""A few short lives of the household. `python -m tests.household` lives longer ones."""

from collections import Counter

import pytest

from tests.household import steps
from tests.household.household import Household


@pytest.mark.parametrize("seed", [1, 2])
def test_whatever_happens_the_invariants_hold(seed, tmp_path):
    with Household(seed, tmp_path) as home:
        home.live(24)


def test_every_step_can_still_be_taken(tmp_path):
    """A step whose controls have gone would otherwise do nothing for ever, and nobody would know."""
    with Household(0, tmp_path) as home:
        home.take(steps.play_a_ranked_game, home.devices[1])
        for step in steps.STEPS:
            for device in home.devices * 2:
                if not home.done[step.__name__]:
                    home.take(step, device)
            home.fall_quiet()
    assert [step.__name__ for step in steps.STEPS if not home.done[step.__name__]] == []


def test_a_seed_decides_everything(tmp_path_factory):
    lives = Counter()
    for _ in range(2):
        with Household(3, tmp_path_factory.mktemp("again")) as home:
            for step in (steps.change_the_network, steps.play_a_ranked_game, steps.enter_anothers_code):
                home.take(step, home.chance.choice(home.devices))
        lives[str([home.log, *(device.stored("history/") | device.stored("online/") for device in home.devices)])] += 1
    assert list(lives.values()) == [2]
