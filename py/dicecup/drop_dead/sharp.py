"""Playing to win: a quick model of what each score is worth, and the best moment to stop for it.

The full calculation of `winning` is too slow to repeat for every score, so each rival is taken as a duel that
lasts about as many rounds as the two totals suggest, with the points to come on a bell curve.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate
from math import erfc, prod, sqrt

from dicecup.drop_dead.odds import RollOrBank, best_move
from dicecup.drop_dead.options import Options
from dicecup.drop_dead.outlook import Contender, contenders, last_round, rounds_to_finish, turn_spread, turns_a_round
from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.throws import rolling_worth, throw_odds
from dicecup.drop_dead.work import finish

_FAR_ROUNDS = 12  # with more than this to go, the best mean is as good a guide as the model
_SPAN_IN_TURNS = 3  # how far ahead a turn is planned, in mean turns
_TOO_CLOSE = 1e-9


class _Turns:
    """A fresh turn under play for the best mean."""

    def __init__(self, options: Options) -> None:
        spread = finish(turn_spread(options))
        self.mean, self.variance = spread.mean, spread.variance
        below = accumulate(spread.chances, initial=0.0)
        self._under = [under + level / 2 for under, level in zip(below, spread.chances, strict=False)]

    def stays_ahead(self, lead: int, mine: float, theirs: float) -> float:
        """The chance of being ahead after that many more turns each. A tie counts half."""
        if not mine and not theirs:
            if lead == 0:
                return 0.5
            return 1.0 if lead > 0 else 0.0
        if (mine, theirs) == (0, 1):
            return self._falls_short_of(lead)
        if (mine, theirs) == (1, 0):
            return 1 - self._falls_short_of(-lead)
        return erfc(-(lead + (mine - theirs) * self.mean) / sqrt(2 * (mine + theirs) * self.variance)) / 2

    def _falls_short_of(self, points: int) -> float:
        return 0.0 if points < 0 else self._under[min(points, len(self._under) - 1)]


_turns = lru_cache(maxsize=8)(_Turns)


class _Prospects:
    """The mover's rough chance of winning, by the points with which this turn ends."""

    def __init__(self, state: DropDead) -> None:
        self._standings, self._options = state.standings, state.options
        self.turns = _turns(state.options)
        self._a_round = turns_a_round(state.options)
        self._last = last_round(state.standings)
        field = contenders(state)
        self._me = field.pop(state.standings.side_of(state.standings.waiting[0]))
        self._rivals = list(field.values())
        self._known: dict[int, float] = {}

    def is_far(self, points: int) -> bool:
        return all(self._rounds_left(self._me.points + points, rival) > _FAR_ROUNDS for rival in self._rivals)

    def chance(self, points: int) -> float:
        if points not in self._known:
            self._known[points] = self._chance(self._me.points + points)
        return self._known[points]

    def _chance(self, total: int) -> float:
        if self._options.knockout != "lowest" or self._last is not None:
            return self._beats_all(total)
        stays_in = 1 - prod(1 - self._beats(total, rival, 0) for rival in self._rivals)
        return stays_in if self._standings.tie_break else stays_in * self._beats_all(total)

    def _beats_all(self, total: int) -> float:
        """The chance of beating every rival. The duels share luck, so the hardest counts in full, the next by half."""
        duels = sorted(self._beats(total, rival, self._rounds_left(total, rival)) for rival in self._rivals)
        if self._last == self._standings.round and not self._me.waiting:  # no luck is left to share
            return prod(duels)
        return prod(chance ** (1 / rank) for rank, chance in enumerate(duels, 1))

    def _beats(self, total: int, rival: Contender, rounds: float) -> float:
        later = rounds * self._a_round
        return self.turns.stays_ahead(total - rival.points, self._me.waiting + later, rival.waiting + later)

    def _rounds_left(self, total: int, rival: Contender) -> float:
        """About how many rounds after this one it takes to decide the duel."""
        if self._last is not None:
            return self._last - self._standings.round
        if self._options.knockout == "lowest":
            return len(self._standings.alive) - 2
        return min(
            rounds_to_finish(self._standings, total, self._me.waiting, self.turns.mean),
            rounds_to_finish(self._standings, rival.points, rival.waiting, self.turns.mean),
        )


def play_to_win(state: DropDead) -> RollOrBank:
    """The better move for a player with points at stake."""
    live, points, deadly = state.turn.live, state.turn.points, state.options.deadly
    prospects = _Prospects(state)
    if prospects.is_far(points):
        return best_move(state)
    banking, bust = prospects.chance(points), prospects.chance(0)
    sums, left, _ = throw_odds(live, deadly)
    gain = sum(chance * (prospects.chance(points + more) - banking) for more, chance in enumerate(sums) if chance)
    if gain - left[0] * (banking - bust) > _TOO_CLOSE * banking:  # one more throw pays already: no need to plan
        return "roll"
    span = int(_SPAN_IN_TURNS * prospects.turns.mean)
    rolling = rolling_worth(live, deadly, span, lambda _, more: prospects.chance(points + more), bust)[live][0]
    if abs(rolling - banking) <= _TOO_CLOSE * banking:
        return best_move(state) if banking else "roll"
    return "roll" if rolling > banking else "bank"
