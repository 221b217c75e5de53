"""Each seat's chance of winning, if everyone plays for the best mean. Partners show their team's."""

from __future__ import annotations

from dicecup.drop_dead.knockout import last_standing
from dicecup.drop_dead.outlook import contenders
from dicecup.drop_dead.race import race
from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.work import Work, finish, paced

# Only a lowest-out knockout is simulated. These keep its standard error under 0.14 and 0.5 points.
_CAREFUL_GAMES = 131_072
_QUICK_GAMES = 10_000
_SLICE_SECONDS = 0.0015


def win_chances(state: DropDead) -> list[float]:
    """Within 1 percentage point, and the same every time."""
    return finish(_by_seat(state, _CAREFUL_GAMES))


def estimate(state: DropDead) -> Work[list[float]]:
    """Within 2 percentage points. It yields every few milliseconds, and may be dropped at any yield."""
    return paced(_by_seat(state, _QUICK_GAMES), _SLICE_SECONDS)


def _by_seat(state: DropDead, games: int) -> Work[list[float]]:
    standings = state.standings
    if standings.winner is not None:
        by_side = {standings.winner: 1.0}
    elif state.options.knockout == "lowest" and len(standings.alive) > 2:
        by_side = yield from last_standing(standings, contenders(state), games)
    else:
        field = contenders(state)
        by_side = dict(zip(field, (yield from race(standings, list(field.values()))), strict=True))
    return [by_side.get(standings.side_of(seat), 0.0) for seat in range(len(state.players))]
