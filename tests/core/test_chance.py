from collections import Counter
from hashlib import sha256
from itertools import pairwise, product

import pytest

from dicecup.core.chance import DealtDice, SeededDice, commitment, daily_seed, mixed_seed, new_seed
from dicecup.core.rules import Throw
from dicecup.five_dice.rules import DEAL_LENGTH

ALL = (1, 2, 3, 4, 5)
GAME = [Throw(turn, number, ALL) for turn in range(13) for number in range(3)]


def deal(seed):
    return [face for throw in GAME for face in SeededDice(seed).faces(throw)]


def chi_square(outcomes, kinds):
    counts = Counter(outcomes)
    assert len(counts) == kinds
    mean = counts.total() / kinds
    return sum((count - mean) ** 2 / mean for count in counts.values())


@pytest.fixture(scope="module")
def deals():
    return [deal(f"{seed:032x}") for seed in range(600)]


# The limits are the chi-square values that fair dice pass 999 times in 1,000.
def test_faces_are_equally_likely(deals):
    assert chi_square((face for faces in deals for face in faces), 6) < 20.5


@pytest.mark.parametrize("gap", [1, 5, 15], ids=["next die", "next throw", "next turn"])
def test_a_face_says_nothing_of_another(deals, gap):
    pairs = (pair for faces in deals for pair in zip(faces[:: 2 * gap], faces[gap :: 2 * gap], strict=False))
    assert chi_square(pairs, 36) < 66.6


def test_neighbouring_seeds_are_unrelated(deals):
    assert chi_square((pair for a, b in list(pairwise(deals))[::2] for pair in zip(a, b, strict=True)), 36) < 66.6


def test_bytes_that_would_favour_low_faces_are_passed_over():
    digests = {seed: sha256(f"dicecup die {seed} 0 0 1 0".encode()).digest() for seed in range(2000)}
    unfair = {seed: digest[1] for seed, digest in digests.items() if digest[0] >= 252 > digest[1]}
    assert len(unfair) > 10
    assert all(SeededDice(str(seed)).faces(Throw(0, 0, (1,))) == (byte % 6 + 1,) for seed, byte in unfair.items())


def test_holding_a_die_does_not_change_the_others():
    dice = SeededDice("seed")
    whole = dice.faces(Throw(4, 1, ALL))
    assert dice.faces(Throw(4, 1, (2, 5))) == (whole[1], whole[4])


def test_seeded_dice_never_change():
    """Stored games, daily challenges and the leaderboard all depend on these."""
    assert "".join(map(str, deal("0" * 32)[:20])) == "23122412156455515236"
    assert daily_seed("2026-01-01") == "83181929c3d3228d079b8028cfe455f3"
    assert mixed_seed("a" * 32, "b" * 32) == "7f13694895191d838e8965e4ace36c6f"
    assert commitment("a" * 32) == "24498c36b787007b88b7df70dee858d753ac7b1443cd0361a718207bf1d6909e"


def test_new_seeds_are_128_bits_and_do_not_repeat():
    seeds = {new_seed() for _ in range(100)}
    assert len(seeds) == 100
    assert {len(bytes.fromhex(seed)) for seed in seeds} == {16}


def test_a_deal_has_one_face_for_every_die_of_a_game():
    assert [DealtDice.index(throw, position) for throw, position in product(GAME, ALL)] == list(range(DEAL_LENGTH))
    dealt = DealtDice("".join(map(str, deal("seed"))))
    assert all(dealt.faces(throw) == SeededDice("seed").faces(throw) for throw in [*GAME, Throw(3, 2, (2, 4))])
