"""What five dice are worth in each box, in the order of the card."""

from __future__ import annotations

from functools import cache

from dicecup.core.moves import FACES, Faces


@cache
def simple_points(dice: Faces) -> tuple[int, ...]:
    """For the simple and the classic card."""
    alike, total = max(map(dice.count, dice)), sum(dice)
    run = longest_run(dice)
    return (
        *_upper_points(dice),
        total if alike >= 3 else 0,
        total if alike >= 4 else 0,
        25 if _is_full_house(dice) else 0,
        30 if run >= 4 else 0,
        40 if run == 5 else 0,
        50 if alike == 5 else 0,
        total,
    )


@cache
def nordic_points(dice: Faces) -> tuple[int, ...]:
    pairs, triples, fours = ([face for face in FACES if dice.count(face) >= least] for least in (2, 3, 4))
    return (
        *_upper_points(dice),
        2 * max(pairs, default=0),
        2 * sum(pairs) if len(pairs) == 2 else 0,
        3 * sum(triples),
        4 * sum(fours),
        15 if dice == (1, 2, 3, 4, 5) else 0,
        20 if dice == (2, 3, 4, 5, 6) else 0,
        sum(dice) if _is_full_house(dice) else 0,
        sum(dice),
        50 if len(set(dice)) == 1 else 0,
    )


def _upper_points(dice: Faces) -> list[int]:
    return [face * dice.count(face) for face in FACES]


def _is_full_house(dice: Faces) -> bool:
    return set(map(dice.count, dice)) == {2, 3}


def longest_run(dice: Faces) -> int:
    """The most faces in sequence among these dice."""
    longest = length = 0
    for face in FACES:
        length = length + 1 if face in dice else 0
        longest = max(longest, length)
    return longest
