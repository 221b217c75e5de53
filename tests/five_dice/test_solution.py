import random
import zlib

import pytest

from dicecup import BadRecord
from dicecup.cli.installed import SOLUTION_PATH
from dicecup.five_dice.coach import Coach
from dicecup.five_dice.solution import STEPS_TO_A_POINT, Solution, pack
from dicecup.five_dice.stages import FULL_CARD, UPPER_BITS, Stage, upper_sums
from dicecup.five_dice.turn import SolvedTurn

DATA = SOLUTION_PATH.read_bytes()
SOLUTION = Solution(DATA)


def stages(filled):
    return [Stage(filled, upper) for upper in upper_sums(filled & UPPER_BITS)]


def test_it_fits_its_download_budget():
    assert len(DATA) <= 370_000


def test_sampled_entries_equal_one_turn_solved_in_pure_python():
    chooser = random.Random(1)
    for filled in [0, *(FULL_CARD ^ 1 << box for box in range(13)), *chooser.sample(range(FULL_CARD), 500)]:
        stage = chooser.choice(stages(filled))
        # The entry, and those it is worked out from, are each rounded by up to half a step.
        stored = pytest.approx(SOLUTION.to_come(stage), abs=1 / STEPS_TO_A_POINT)
        assert SolvedTurn(stage, SOLUTION.to_come).opening == stored


@pytest.mark.slow
def test_packing_what_was_read_gives_the_same_file(monkeypatch):
    to_come, bonus_chances = {}, {}
    for filled in range(FULL_CARD + 1):
        to_come[filled] = [SOLUTION.to_come(stage) for stage in stages(filled)]
        bonus_chances[filled] = [SOLUTION.bonus_chance(stage) for stage in stages(filled)]
    monkeypatch.setattr(zlib, "compress", lambda data, level: data)  # the slow part, and not ours
    assert pack(to_come, bonus_chances, SOLUTION.distribution) == zlib.decompress(DATA)


DAMAGED = {
    "empty": b"",
    "an error page": b"<!doctype html><h1>Not found</h1>",
    "cut short": DATA[:-1],
    "run on": DATA + b"\n",
    "a flipped bit": DATA[:9000] + bytes([DATA[9000] ^ 1]) + DATA[9001:],
    "another version": zlib.compress(zlib.decompress(DATA).replace(b"coach 2", b"coach 1", 1), 1),
    "too large": zlib.compress(bytes(10**7), 1),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_file_is_refused(damage):
    with pytest.raises(BadRecord, match="damaged"):
        Coach(DAMAGED[damage])
