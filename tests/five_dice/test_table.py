import random
import zlib

import pytest

from dicecup import BadRecord
from dicecup.cli.installed import TABLE_PATH
from dicecup.five_dice.coach import Coach
from dicecup.five_dice.stages import FULL_CARD, Stage
from dicecup.five_dice.table import STEPS, Table, pack
from dicecup.five_dice.turn import SolvedTurn

DATA = TABLE_PATH.read_bytes()
TABLE = Table(DATA)


def test_it_fits_its_download_budget():
    assert len(DATA) <= 300_000


def test_sampled_entries_equal_one_turn_solved_in_pure_python():
    chooser = random.Random(1)
    for filled in [0, *(FULL_CARD ^ 1 << box for box in range(13)), *chooser.sample(range(FULL_CARD), 500)]:
        upper, stored = chooser.choice(list(TABLE.to_come(filled).items()))
        # The entry, and those it is worked out from, are each rounded by up to half a step.
        assert SolvedTurn(Stage(filled, upper), TABLE.to_come).opening == pytest.approx(stored, abs=1 / STEPS)


def test_packing_what_was_read_gives_the_same_table():
    rows = {filled: list(TABLE.to_come(filled).values()) for filled in range(FULL_CARD + 1)}
    assert zlib.decompress(pack(rows, TABLE.distribution)) == zlib.decompress(DATA)


DAMAGED = {
    "empty": b"",
    "an error page": b"<!doctype html><h1>Not found</h1>",
    "cut short": DATA[:-1],
    "run on": DATA + b"\n",
    "a flipped bit": DATA[:9000] + bytes([DATA[9000] ^ 1]) + DATA[9001:],
    "another version": zlib.compress(zlib.decompress(DATA).replace(b"coach 1", b"coach 2", 1), 1),
    "too large": zlib.compress(bytes(10**7), 1),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_table_is_refused(damage):
    with pytest.raises(BadRecord, match="damaged"):
        Coach(DAMAGED[damage])
