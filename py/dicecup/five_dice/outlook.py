"""The few chances that say what a hold is for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from dicecup.core.moves import DICE, Faces
from dicecup.five_dice.rules import FiveDice
from dicecup.five_dice.scoring import BONUS_AT, BOXES, UPPER_BOXES, all_points

_MOST = 3
_PAR_COUNT = 3  # three of each face make the bonus
_FAINTEST = 0.1  # of the main aim


@dataclass(frozen=True, slots=True)
class Chance:
    """How often the turn's final dice fit a box. For an upper box, that is at least `count` of its face."""

    box: str
    chance: float
    count: int | None = None


def telling_chances(state: FiveDice, keep: Faces, endings: Sequence[tuple[Faces, int, float]]) -> list[Chance]:
    """The aims that the turn most often ends by scoring, leaving out what the keep has already made."""
    aims: list[tuple[float, Chance]] = []
    scored = [(all_points(dice), box, chance) for dice, box, chance in endings]
    for name in state.open_boxes:
        box = BOXES.index(name)
        face = box + 1
        count = _count_wanted(state, face, keep) if name in UPPER_BOXES else None
        if count and keep and face not in keep:
            continue
        least = face * count if count else 1
        fits = [(scored_in, chance) for points, scored_in, chance in scored if points[box] >= least]
        taken = sum(chance for scored_in, chance in fits if scored_in == box)
        if taken and len(fits) < len(endings):
            aims.append((taken, Chance(name, sum(chance for _, chance in fits), count)))
    aims.sort(key=lambda aim: aim[0], reverse=True)
    return [chance for taken, chance in aims[:_MOST] if taken >= _FAINTEST * aims[0][0]]


def _count_wanted(state: FiveDice, face: int, keep: Faces) -> int:
    for_bonus = -((state.upper - BONUS_AT) // face)
    last_upper_box = state.card[: len(UPPER_BOXES)].count(None) == 1
    wanted = for_bonus if last_upper_box and 0 < for_bonus <= DICE else _PAR_COUNT
    return max(wanted, keep.count(face) + 1)
