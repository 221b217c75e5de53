"""The thirteen boxes, and what a throw is worth in each."""

from __future__ import annotations

from functools import cache

from dicecup.core.moves import FACES, Faces

BOX_NAMES = {
    "ones": "Ones",
    "twos": "Twos",
    "threes": "Threes",
    "fours": "Fours",
    "fives": "Fives",
    "sixes": "Sixes",
    "three_alike": "Three alike",
    "four_alike": "Four alike",
    "full_house": "Full house",
    "short_run": "Short run",
    "long_run": "Long run",
    "five_alike": "Five alike",
    "chance": "Chance",
}
BOXES = tuple(BOX_NAMES)
UPPER_BOXES = BOXES[:6]
BONUS = 35
BONUS_AT = 63
HIGHEST_TOTAL = 375


def points(box: str, dice: Faces) -> int:
    return all_points(tuple(sorted(dice)))[BOXES.index(box)]


@cache
def all_points(dice: Faces) -> tuple[int, ...]:
    """What five dice score in each box, in the card's order."""
    counts = [dice.count(face) for face in FACES]
    alike, total = max(counts), sum(dice)
    run = longest_run(dice)
    return (
        *(face * count for face, count in zip(FACES, counts, strict=True)),
        total if alike >= 3 else 0,
        total if alike >= 4 else 0,
        25 if alike == 3 and 2 in counts else 0,
        30 if run >= 4 else 0,
        40 if run == 5 else 0,
        50 if alike == 5 else 0,
        total,
    )


def longest_run(dice: Faces) -> int:
    """The most faces in sequence among these dice."""
    longest = length = 0
    for face in FACES:
        length = length + 1 if face in dice else 0
        longest = max(longest, length)
    return longest
