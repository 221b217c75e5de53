"""Measuring a strategy over many games on seeded dice."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import nan, sqrt
from statistics import fmean, stdev
from typing import Any

from dicecup.analysis.advice import Advice
from dicecup.cards.installed import installed_coach
from dicecup.cards.review import review
from dicecup.cards.scorecard import Scorecard
from dicecup.core.errors import BadOptions, IllegalMove, quoted
from dicecup.core.moves import ROLL, Bank, Hold, Score, parse_move
from dicecup.core.record import FIVE_DICE, Record
from dicecup.core.rules import Rules
from dicecup.drop_dead.review import decisions
from dicecup.drop_dead.rules import DropDead
from dicecup.games import AnyKind, kind_named
from dicecup.play import Game, opening
from dicecup.yatzy.review import review_seat
from dicecup.yatzy.rules import Yatzy

Strategy = Callable[[Any], str | Iterable[str] | Advice]
"""From a position to the next move, or moves, of the player whose turn it is."""


@dataclass(frozen=True, slots=True)
class Simulation:
    """How a strategy did."""

    games: int
    mean: float
    """Of its final totals."""
    error: float
    """The standard error of that mean. Not a number after one game."""
    lost: float
    """The mean points a game that its choices gave up, whatever the dice did."""
    wins: float | None
    """Its share of the wins, if it had rivals. A shared win counts half."""


def simulate(
    strategy: Strategy,
    games: int = 1000,
    *,
    game: str = FIVE_DICE,
    against: Sequence[str] = (),
    seed: str = "",
    **options: object,
) -> Simulation:
    """Play a strategy in the first seat, `against` these computers. One seed gives every strategy the same dice.

    >>> simulate(lambda state: advise(state)[0], 100, game="yatzy", card="nordic")
    """
    if type(games) is not int or games < 1:
        raise BadOptions(f"games must be a whole number from 1 up, not {quoted(games)}")
    kind = kind_named(game)
    rivals = _rivals(kind, against)
    empty = Record(game, players=("strategy", *rivals), options=options)
    totals, lost, wins = [], [], []
    for number in range(games):
        played = Game.resume(empty, seed=f"{seed} {number}")
        _play_out(played, kind, strategy, rivals)
        totals.append(played.state.totals[0])
        lost.append(_lost(played.record))
        wins.append(_share_of_the_win(played.state))
    error = stdev(totals) / sqrt(games) if games > 1 else nan
    return Simulation(games, fmean(totals), error, fmean(lost), fmean(wins) if rivals else None)


def _rivals(kind: AnyKind, against: Sequence[str]) -> tuple[str, ...]:
    """The computers asked for, or else as many of the first as the game needs."""
    rivals = (against,) if isinstance(against, str) else tuple(against)
    for character in rivals:
        if character not in kind.computers:
            known = ", ".join(kind.computers) or "none"
            raise BadOptions(f"{kind.name} has no computer player {quoted(character)}; it has {known}")
    return rivals or kind.computers[:1] * (kind.seats[0] - 1)


def _play_out(game: Game[Any], kind: AnyKind, strategy: Strategy, rivals: Sequence[str]) -> None:
    while not game.state.finished:
        state = game.state
        if state.to_move:
            for move in kind.computer_moves(state, rivals[state.to_move - 1]):
                game.play(move)
        elif state.legal_moves == (ROLL,):
            game.roll()
        else:
            _play_choice(game, strategy(state))


def _play_choice(game: Game[Any], choice: str | Iterable[str] | Advice) -> None:
    moves = choice.moves if isinstance(choice, Advice) else choice
    moves = [moves] if isinstance(moves, str) or not isinstance(moves, Iterable) else list(moves)
    if not moves:
        raise IllegalMove("the strategy gave no move")
    for move in moves:
        if game.state.to_move != 0:
            raise IllegalMove(f"the strategy gave {quoted(move)} after its turn had ended")
        if str(move).strip().lower() != ROLL and not isinstance(parse_move(move), Hold | Score | Bank):
            raise IllegalMove(f'a strategy cannot choose its dice or points: give a bare "roll", not {quoted(move)}')
        game.play(move)


def _lost(record: Record) -> float:
    start = opening(record)
    if isinstance(start, DropDead):
        return sum(each.lost for each in decisions(start, record.moves) if each.seat == 0)
    if isinstance(start, Yatzy):
        return review_seat(installed_coach(start.card), start, record.moves, 0).lost
    return review(installed_coach(start.card), record.moves).lost if isinstance(start, Scorecard) else nan


def _share_of_the_win(state: Rules) -> float:
    """Only Yatzy has shared wins. Drop Dead's two winners are partners."""
    if 0 not in state.winners:
        return 0
    return 0.5 if isinstance(state, Yatzy) and len(state.winners) > 1 else 1
