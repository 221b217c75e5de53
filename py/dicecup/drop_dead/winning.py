"""Each seat's chance of winning, if everyone plays for the best mean. Partners show their team's."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.drop_dead.knockout import last_standing
from dicecup.drop_dead.outlook import contenders
from dicecup.drop_dead.race import race
from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.work import Work, finish, paced

_SLICE_SECONDS = 0.0015


class _Effort(NamedTuple):
    games: int
    """For the simulated knockout: n games keep its standard error under 50 / √n points."""
    detail: int
    """For every other game: see `race`."""


_CAREFUL = _Effort(games=130_000, detail=3)
_QUICK = _Effort(games=10_000, detail=1)


def win_chances(state: DropDead) -> list[float]:
    """Within 1 percentage point, and the same every time."""
    return finish(_by_seat(state, _CAREFUL))


def estimate(state: DropDead) -> Work[list[float]]:
    """Within 2 percentage points. It yields every few milliseconds, and may be dropped at any yield."""
    return paced(_by_seat(state, _QUICK), _SLICE_SECONDS)


def _by_seat(state: DropDead, effort: _Effort) -> Work[list[float]]:
    standings = state.standings
    if standings.winner is not None:
        by_side = {standings.winner: 1.0}
    elif state.options.knockout == "lowest" and len(standings.alive) > 2:
        by_side = yield from last_standing(standings, contenders(state), effort.games)
    else:
        field = contenders(state)
        chances = yield from race(standings, list(field.values()), effort.detail)
        by_side = dict(zip(field, chances, strict=True))
    return [by_side.get(standings.side_of(seat), 0.0) for seat in range(len(state.players))]
