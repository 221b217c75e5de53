"""A short seeded run of each fuzz target, which needs no atheris."""

import random

import pytest

from tests.app.driver import seeded
from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize(("name", "runs"), [("record", 600), ("link", 300), ("import", 30), ("save", 30)])
def test_random_changes_to_sound_input(name, runs):
    chooser = random.Random(1)
    with seeded(1):
        for _ in range(runs):
            TARGETS[name](chooser.randbytes(chooser.choice([5, 9])))
