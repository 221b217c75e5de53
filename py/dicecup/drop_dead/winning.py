"""Each seat's chance of winning, if everyone plays as the Hint says. Partners show their team's."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.drop_dead.certain import banking_wins, possible_winners
from dicecup.drop_dead.finishes import compare_finishes
from dicecup.drop_dead.knockout import last_standing
from dicecup.drop_dead.outlook import contenders, rounds_to_finish, turn_spread
from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.staked import staked_chances
from dicecup.drop_dead.work import Work, finish, in_slices

_SLICE_SECONDS = 0.0015
_LEAST_CHANCE = 1e-6  # for a side that can still win, however unlikely


class _Effort(NamedTuple):
    games: int
    """For the simulated knockout: n games keep its standard error under 50 / √n points."""
    staked_games: int
    """For a simulated game with a stake."""
    far_rounds: int
    """With more rounds to go, a game with a stake is calculated as if all played for the best mean."""
    detail: int
    """For every other game: see `finishes`."""


_CAREFUL = _Effort(games=130_000, staked_games=50_000, far_rounds=600, detail=3)
_QUICK = _Effort(games=10_000, staked_games=10_000, far_rounds=120, detail=1)


def win_chances(state: DropDead) -> list[float]:
    """Within 1 percentage point, and the same every time."""
    standings = state.standings
    if state.to_move is not None and banking_wins(standings, state.turn.points):
        return [float(standings.side_of(seat) == standings.side_of(state.to_move)) for seat in range(len(state.totals))]
    return finish(_by_seat(state, _CAREFUL))


def estimate(state: DropDead) -> Work[list[float]]:
    """For a table of people, who may throw away a win that they could bank: only a certainty is 0 or 1.

    Within 2 percentage points. It yields every few milliseconds, and may be dropped at any yield.
    """
    return in_slices(_by_seat(state, _QUICK), _SLICE_SECONDS)


def _by_seat(state: DropDead, effort: _Effort) -> Work[list[float]]:
    """Each seat's chance. A calculation that rounds to 0 or 1 is nudged off it, unless the rules make it certain."""
    possible = possible_winners(state)
    found = (yield from _by_side(state, effort)) if len(possible) > 1 else {}
    chances = {side: max(found.get(side, 0.0), _LEAST_CHANCE) for side in possible}
    whole = sum(chances.values())
    return [chances.get(state.standings.side_of(seat), 0.0) / whole for seat in range(len(state.players))]


def _by_side(state: DropDead, effort: _Effort) -> Work[dict[int, float]]:
    standings = state.standings
    if banking_wins(standings, state.turn.points):
        return {standings.side_of(standings.waiting[0]): 1.0}
    if state.options.banking == "stake" and (yield from _rounds_to_simulate(state)) <= effort.far_rounds:
        return dict(enumerate((yield from staked_chances(state, effort.staked_games))))
    field = contenders(state)
    if state.options.knockout == "lowest" and len(standings.alive) > 2:
        return (yield from last_standing(standings, field, effort.games))
    return dict(zip(field, (yield from compare_finishes(standings, list(field.values()), effort.detail)), strict=True))


def _rounds_to_simulate(state: DropDead) -> Work[float]:
    """About how long a game to a target or over a floor will last. The other endings take few steps at any length."""
    standings, options = state.standings, state.options
    if standings.tie_break or options.rounds or options.knockout == "lowest":
        return 0
    mean_turn = (yield from turn_spread(options)).mean
    lengths = sorted(rounds_to_finish(standings, standings.side_total(side), 0, mean_turn) for side in standings.alive)
    return lengths[0] if options.target else lengths[-2]
