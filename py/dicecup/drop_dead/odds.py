"""The exact odds of a turn, under play for the best mean."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

from dicecup.core.moves import DICE, FACES, Bank, WholeTurn
from dicecup.core.replay import steps
from dicecup.drop_dead.options import Options
from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.throws import rolling_worth, throw_odds

RollOrBank = Literal["roll", "bank"]

# A threshold further off than this moves a mean by under a millionth of a point. By count of deadly faces.
_REACH = {1: 500, 2: 150}


def clean_chance(live: int, options: Options) -> float:
    """The chance that the next throw scores."""
    return throw_odds(live, options.deadly).left[live]


def bust_chance(live: int, options: Options) -> float:
    """The chance that the next throw kills every live die."""
    return throw_odds(live, options.deadly).left[0]


def bank_from(live: int, options: Options) -> int | None:
    """The fewest points at which banking gives the best mean. Without a stake it never does."""
    return _threshold(live, options.deadly) if options.banking == "stake" else None


def best_move(state: DropDead) -> RollOrBank:
    threshold = bank_from(state.turn.live, state.options)
    return "bank" if threshold is not None and state.turn.points >= threshold else "roll"


def expected_turn(state: DropDead) -> float:
    """This turn's final points, on average."""
    return float(state.turn.points) if best_move(state) == "bank" else expected_if_rolling(state)


def expected_if_rolling(state: DropDead) -> float:
    """This turn's final points, on average, if the player rolls now."""
    if state.finished:
        return 0.0
    live, points, deadly = state.turn.live, state.turn.points, state.options.deadly
    if state.options.banking != "stake":
        return points + _line(live, 0, deadly, stake=False)[1]
    _, left, gain = throw_odds(live, deadly)
    if points >= _threshold(live, deadly):  # whatever survives this throw is banked
        return points * (1 - left[0]) + gain
    thresholds = [_threshold(dice, deadly) for dice in range(1, DICE + 1)]
    near = [threshold for threshold in thresholds if points < threshold <= points + _REACH[len(deadly)]]
    if not near:
        kept, more = _line(live, _most_dice_to_bank(points, deadly), deadly)
        return kept * points + more
    first, means = _means_below(max(near), deadly)
    return means[live][points - first]


def luck(start: DropDead, moves: Iterable[str]) -> list[float]:
    """By seat, points thrown minus points expected: how far each throw moved its turn's mean, summed."""
    by_seat = [0.0] * len(start.players)
    for before, move, after in steps(start, moves):
        if not isinstance(move, Bank):
            ended = after.turns_played > before.turns_played
            worth = after.last_points if ended else expected_turn(after)
            expected = expected_turn(before) if isinstance(move, WholeTurn) else expected_if_rolling(before)
            by_seat[before.standings.waiting[0]] += worth - expected
    return by_seat


@cache
def _threshold(live: int, deadly: frozenset[int]) -> int:
    """Where one more throw risks as much as it gains.

    Looking one throw ahead is enough: points only rise and dice only die, so every later throw is a worse bet still.
    """
    safe = [face for face in FACES if face not in deadly]
    gain: int = live * sum(safe) * len(safe) ** (live - 1)  # the sums of all clean throws
    busts: int = len(deadly) ** live
    return -(-gain // busts)


def _most_dice_to_bank(points: int, deadly: frozenset[int]) -> int:
    """The most dice with which these points are worth banking, or 0."""
    return max((dice for dice in range(1, DICE + 1) if points >= _threshold(dice, deadly)), default=0)


@cache
def _line(live: int, banks_with: int, deadly: frozenset[int], stake: bool = True) -> tuple[float, float]:
    """The mean as `kept × points + more`, for a player who banks on coming down to `banks_with` dice."""
    if live <= banks_with:
        return (0.0 if stake and not live else 1.0), 0.0
    _, left, gain = throw_odds(live, deadly)
    fewer = [_line(dice, banks_with, deadly, stake) for dice in range(live)]
    dead = 1 - left[live]
    kept = sum(left[dice] * line[0] for dice, line in enumerate(fewer)) / dead
    return kept, (gain * kept + sum(left[dice] * line[1] for dice, line in enumerate(fewer))) / dead


@lru_cache(maxsize=8)
def _means_below(top: int, deadly: frozenset[int]) -> tuple[int, list[list[float]]]:
    """The mean of rolling with fewer points than the threshold `top`: `first`, and `means[dice][points - first]`."""
    first = max(0, top - _REACH[len(deadly)])
    banks_with = _most_dice_to_bank(top, deadly)
    lines = [_line(dice, banks_with, deadly) for dice in range(DICE + 1)]

    def stop(dice: int, more: int) -> float:
        points = first + more
        return points if points < top else lines[dice][0] * points + lines[dice][1]

    return first, rolling_worth(DICE, deadly, top - first, stop, bust=0.0)
