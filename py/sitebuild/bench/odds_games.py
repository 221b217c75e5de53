"""Many seeded games of Drop Dead, to hold the odds and the sharp player against."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import product
from random import Random

import numpy as np
from numpy.typing import NDArray

from dicecup.core.moves import DICE, FACES, Bank, Roll
from dicecup.drop_dead.bots import advise, decide
from dicecup.drop_dead.odds import bank_from, best_move
from dicecup.drop_dead.options import Options
from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.standings import Standings
from dicecup.drop_dead.turn import Turn

_ROLLS = [[Roll(faces) for faces in product(FACES, repeat=live)] for live in range(DICE + 1)]
_FRESH_TURNS = 300_000
_NEVER = 10**9


def opening(seats: int, options: Mapping[str, object]) -> DropDead:
    return DropDead.start([f"Seat {seat + 1}" for seat in range(seats)], options)


def played_on(state: DropDead, random: Random, sharp_side: int | None = None) -> Iterator[DropDead]:
    """This position and every later one, by the real rules. All but `sharp_side` play for the best mean."""
    yield state
    while (seat := state.to_move) is not None:
        choice = decide(state, "sharp") if state.standings.side_of(seat) == sharp_side else best_move(state)
        state = state.after(Bank() if choice == "bank" else random.choice(_ROLLS[state.turn.live]))
        yield state


def sharp_wins(start: DropDead, games: range) -> int:
    """How many of those games the sharp player wins. A game's number is its seed, and picks the sharp side."""
    wins = 0
    for game in games:
        side = game % start.standings.sides
        *_, end = played_on(start, Random(game), side)
        if side in end.winners:
            wins += 1
    return wins


def hinted_chances(state: DropDead, games: int) -> list[float]:
    """Each side's share of wins, die by die through the real standings, with every bank decided by the real Hint."""
    random, deadly, wins = Random(0), state.options.deadly, Counter[int]()
    stake = state.options.banking == "stake"
    # For each number of dice, what every throw leaves and scores.
    throws = [[Turn(live).after(roll.faces, deadly) for roll in _ROLLS[live]] for live in range(DICE + 1)]
    after_turn = lru_cache(100_000)(Standings.after_turn)
    thresholds = [_NEVER, *(bank_from(live, state.options) or _NEVER for live in range(1, DICE + 1))]

    @lru_cache(100_000)
    def hint_banks(standings: Standings, live: int, points: int) -> bool:
        return advise(DropDead(state.players, standings, Turn(live, points))).move == "bank"

    def banks(standings: Standings, live: int, points: int) -> bool:
        # Under the threshold only a win is banked, and only a round's last player can have one.
        worth_asking = points >= thresholds[live] or len(standings.waiting) == 1
        return worth_asking and hint_banks(standings, live, points)

    for _ in range(games):
        standings, live, points = state.standings, state.turn.live, state.turn.points
        while standings.winner is None:
            while live and not (points and banks(standings, live, points)):
                throw = random.choice(throws[live])
                live, points = throw.live, points + throw.points
            standings, live, points = after_turn(standings, 0 if stake and not live else points), DICE, 0
        wins[standings.winner] += 1
    return [wins[side] / games for side in range(state.standings.sides)]


def simulated_chances(state: DropDead, games: int) -> list[float]:
    """The same without a stake, quickly: the games are an array's rows. Ties go by lot, as a tie-break is even."""
    random = np.random.default_rng(0)
    options, standings, sides = state.options, state.standings, range(state.standings.sides)
    fresh = _fresh_turns(Options(poison=options.poison))
    tie = standings.tie_break
    so_far = tie.points if tie else standings.totals
    points = np.tile([sum(so_far[side :: len(sides)]) for side in sides], (games, 1))
    mover, *waiting = map(standings.side_of, standings.waiting)
    points[:, mover] += _turns(options, state.turn, games, random)
    for side in waiting:
        points[:, side] += random.choice(fresh, games)
    alive = np.tile([side in standings.alive for side in sides], (games, 1))
    playing = np.tile([side in tie.sides for side in sides], (games, 1)) if tie else alive
    wins, round_number = np.zeros(len(sides)), standings.round
    while len(points):
        ranks = points + random.random(points.shape)
        winner = np.where(playing, ranks, -1).argmax(axis=1)
        if options.knockout == "lowest":
            alive[np.arange(len(points)), np.where(playing, ranks, _NEVER).argmin(axis=1)] = False
            over, winner = alive.sum(axis=1) == 1, alive.argmax(axis=1)
            if tie:
                points[:] = [standings.side_total(side) for side in sides]
        elif tie or options.rounds:
            over = np.full(len(points), bool(tie) or round_number == options.rounds)
        elif options.target:
            over = points.max(axis=1) >= options.target
        else:
            alive &= points >= options.floor(round_number)
            over = alive.sum(axis=1) <= 1
        wins += np.bincount(winner[over], minlength=len(sides))
        points, alive = points[~over], alive[~over]
        playing, tie, round_number = alive, None, round_number + 1
        for _ in range(2 if options.teams else 1):
            points += random.choice(fresh, points.shape)
    return [float(won) / games for won in wins]


@cache
def _fresh_turns(options: Options) -> NDArray[np.int64]:
    return _turns(options, Turn(), _FRESH_TURNS, np.random.default_rng(1))


def _turns(options: Options, turn: Turn, count: int, random: np.random.Generator) -> NDArray[np.int64]:
    """The final points of that many turns, each thrown die by die."""
    live, points = np.full(count, turn.live), np.full(count, turn.points)
    deadly = np.array([face in options.deadly for face in range(7)])
    rolling = np.arange(count)
    while len(rolling := rolling[live[rolling] > 0]):
        is_live = np.arange(DICE) < live[rolling, None]
        faces = np.where(is_live, random.integers(1, 7, (len(rolling), DICE)), 0)
        killed = deadly[faces].sum(axis=1)
        points[rolling] += np.where(killed, 0, faces.sum(axis=1))
        live[rolling] -= killed
    return points
