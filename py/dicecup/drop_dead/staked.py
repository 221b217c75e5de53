"""Chances of winning with a stake, by a seeded simulation of games played as the Hint says.

The Hint rolls on while banking would lose, and banks as soon as that wins. Each turn then depends on the others'
totals, which `finishes` cannot allow for. Every number here that is not a side, a seat or a round holds all the games
at once (see `lanes`).
"""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt

from dicecup.drop_dead.certain import NEVER
from dicecup.drop_dead.lanes import Lanes, either
from dicecup.drop_dead.outlook import turn_spread, turns_a_round
from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.staked_turns import Turns, fresh_turns, many_turns, turn_in_play
from dicecup.drop_dead.standings import Stakes
from dicecup.drop_dead.work import Work

_FEW = 0.002  # a share of games too small to be worth another round
_DEVIATIONS = 2.5  # luck beyond this is too rare to end a game sooner than expected

BySide = list[int]


def staked_chances(state: DropDead, games: int) -> Work[list[float]]:
    """Each side's share of that many games, played on from here."""
    turns = yield from fresh_turns(state.options.poison, games)
    simulation = _Simulation(state, Lanes(games), turns)
    return (yield from simulation.run())


class _Simulation:
    def __init__(self, state: DropDead, lanes: Lanes, turns: Turns) -> None:
        self._state, self._options, self._lanes, self._turns = state, state.options, lanes, turns
        standings = state.standings
        self._sides = range(standings.sides)
        self._round = standings.round
        self._totals = [lanes.ones * standings.side_total(side) for side in self._sides]
        self._alive = self._masks(standings.alive)
        """The games in which each side plays on."""
        self._finalists = self._masks(())
        """The games that each side has ended on top, alone or level with others."""
        self._standing = len(standings.alive)
        """How many sides are left, when the lowest drops out."""
        self._never = lanes.ones * NEVER

    def run(self) -> Work[list[float]]:
        yield from self._finish_this_round()
        if self._goes_on():
            yield from self._skip_quiet_rounds()
        while self._goes_on():
            self._round += 1
            yield from self._play(self._totals, self._alive, self._everyone(), self._stakes())
            yield from self._end_round()
        on_top = self._level(self._totals, self._alive, "win")
        finalists = [ended | playing for ended, playing in zip(self._finalists, on_top, strict=True)]
        winners = yield from self._break_ties(finalists, "win")
        return list(map(self._lanes.share, winners))

    def _finish_this_round(self) -> Work[None]:
        standings, tie = self._state.standings, self._state.standings.tie_break
        mover, *waiting = map(standings.side_of, standings.waiting)
        in_play = yield from turn_in_play(self._state, self._lanes.games)
        if tie is None:
            self._totals[mover] += in_play
            yield from self._play(self._totals, self._alive, waiting, self._stakes())
            yield from self._end_round()
            return
        points = [self._lanes.ones * sum(tie.points[side :: len(self._sides)]) for side in self._sides]
        points[mover] += in_play
        tied = self._masks(tie.sides)
        yield from self._play(points, tied, waiting, tie.stakes, in_tie_break=True)
        level = self._level(points, tied, tie.stakes)
        if tie.stakes == "win":
            self._finalists, self._alive = level, self._masks(())
        else:
            yield from self._drop_one_of(level)

    def _skip_quiet_rounds(self) -> Work[None]:
        """Add up in one step the rounds in which everyone plays for the best mean."""
        if rounds := (yield from _quiet_rounds(self._state)):
            turns = rounds * turns_a_round(self._options)
            sums = yield from many_turns(self._options.poison, turns, self._lanes.games)
            self._totals = [total + self._lanes.draw(sums)[0] for total in self._totals]
            self._round += rounds

    def _play(
        self, totals: BySide, playing: BySide, waiting: Sequence[int], stakes: Stakes, in_tie_break: bool = False
    ) -> Work[None]:
        """Add to `totals` a turn for each side in `waiting`."""
        lanes = self._lanes
        extreme, nobody = (lanes.higher, 0) if stakes == "win" else (lanes.lower, self._never)
        last_turns = []
        for at, side in enumerate(waiting):
            if side in waiting[at + 1 :]:  # the partner could score anything, so nothing is certain yet
                totals[side] += self._turns.for_the_mean(lanes)
                yield
            elif playing[side]:
                last_turns.append(side)
        # The total to match is the extreme of those who have played and those still to come.
        to_come, anyone_to_come = [nobody], [0]
        for side in reversed(last_turns[1:]):
            to_come.append(extreme(to_come[-1], either(playing[side], totals[side], nobody)))
            anyone_to_come.append(anyone_to_come[-1] | playing[side])
            yield
        played = nobody
        for side in self._sides:
            if side in last_turns:
                rival = extreme(played, to_come.pop())
                moves_last = playing[side] & ~anyone_to_come.pop()
                survive, win = self._goals(rival, moves_last, stakes, in_tie_break)
                yield
                totals[side] = self._turns.with_goals(lanes, totals[side], survive, win)
            if playing[side]:
                played = extreme(played, either(playing[side], totals[side], nobody))
                yield

    def _goals(self, rival: int, moves_last: int, stakes: Stakes, in_tie_break: bool) -> tuple[int, int | None]:
        """The total under which banking loses, and the total from which it wins."""
        lanes, options = self._lanes, self._options
        survive, win, can_win = rival, rival + lanes.ones, moves_last
        if stakes == "stay":
            can_win = moves_last if self._standing == 2 else 0
        elif in_tie_break:
            pass
        elif options.target:
            target = lanes.ones * options.target
            reached = lanes.at_least(rival, target)
            survive, win = rival & reached, either(reached, win, target)
        elif options.knockout:
            floor = lanes.ones * options.floor(self._round)
            reached = lanes.at_least(rival, floor)
            survive, can_win = either(reached, floor, rival), moves_last & ~reached
        elif self._round != options.rounds:
            survive = can_win = 0
        return survive, either(can_win, win, self._never) if can_win else None

    def _end_round(self) -> Work[None]:
        lanes, options = self._lanes, self._options
        if options.knockout == "lowest":
            yield from self._drop_one_of(self._level(self._totals, self._alive, "stay"))
        elif options.knockout:
            floor = lanes.ones * options.floor(self._round)
            above = [lanes.at_least(self._totals[side], floor) & self._alive[side] for side in self._sides]
            yield
            self._end_games(lanes.everywhere & ~_in_several(above))
            self._alive = [alive & stays for alive, stays in zip(self._alive, above, strict=True)]
        elif options.target:
            target, reached = lanes.ones * options.target, 0
            for total in self._totals:
                reached |= lanes.at_least(total, target)
            yield
            self._end_games(reached)
        elif self._round == options.rounds:
            self._end_games(lanes.everywhere)

    def _end_games(self, games: int) -> None:
        on_top = self._level(self._totals, [alive & games for alive in self._alive], "win")
        for side in self._sides:
            self._finalists[side] |= on_top[side]
            self._alive[side] &= ~games

    def _drop_one_of(self, lowest: BySide) -> Work[None]:
        dropped = yield from self._break_ties(lowest, "stay")
        self._alive = [alive & ~out for alive, out in zip(self._alive, dropped, strict=True)]
        self._standing -= 1

    def _break_ties(self, level: BySide, stakes: Stakes) -> Work[BySide]:
        """The one side in each game that the tie-breaks single out."""
        while self._lanes.share(_in_several(level)) > _FEW:
            points = self._masks(())
            yield from self._play(points, level, self._everyone(), stakes, in_tie_break=True)
            level = self._level(points, level, stakes)
        taken = 0
        for side in self._sides:  # the few ties that are left go by seat
            level[side] &= ~taken
            taken |= level[side]
        return level

    def _level(self, points: BySide, playing: BySide, stakes: Stakes) -> BySide:
        """The games in which each side has the most points, or for "stay" the fewest."""
        lanes = self._lanes
        extreme, nobody = (lanes.higher, 0) if stakes == "win" else (lanes.lower, self._never)
        best = nobody
        for side in self._sides:
            if playing[side]:
                best = extreme(best, either(playing[side], points[side], nobody))
        return [mask and mask & lanes.at_least(0, own ^ best) for mask, own in zip(playing, points, strict=True)]

    def _goes_on(self) -> bool:
        return self._lanes.share(_in_several(self._alive)) > _FEW

    def _stakes(self) -> Stakes:
        return "stay" if self._options.knockout == "lowest" else "win"

    def _everyone(self) -> list[int]:
        return [*self._sides] * turns_a_round(self._options)

    def _masks(self, sides: Sequence[int]) -> BySide:
        return [self._lanes.everywhere if side in sides else 0 for side in self._sides]


def _in_several(masks: BySide) -> int:
    """The games that are in two or more of the masks."""
    once = twice = 0
    for mask in masks:
        twice |= once & mask
        once |= mask
    return twice


def _quiet_rounds(state: DropDead) -> Work[int]:
    """How many rounds after this one will pass, in all but a few games, before anyone can win or drop out."""
    standings, options = state.standings, state.options
    if options.rounds:
        return options.rounds - standings.round - 1
    if options.knockout == "lowest":
        return 0
    turn = yield from turn_spread(options)
    totals = [standings.side_total(side) for side in standings.alive]
    rounds = 0
    while True:
        if options.target:
            turns = (rounds + 3) * turns_a_round(options)  # with this round, and a margin of one
            best = max(totals) + state.turn.points + turns * turn.mean + _DEVIATIONS * sqrt(turns * turn.variance)
            quiet = best < options.target
        else:
            turns = rounds * turns_a_round(options)
            worst = min(totals) + max(0, turns * turn.mean - _DEVIATIONS * sqrt(turns * turn.variance))
            quiet = worst >= options.floor(standings.round + rounds + 1)
        if not quiet:
            return rounds
        rounds += 1
