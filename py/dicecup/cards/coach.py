"""The best move on any card: the one with the highest mean final total, or the best chance in a deciding turn."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from math import fsum
from typing import NamedTuple

from dicecup.cards.keeps import keeps_of
from dicecup.cards.scorecard import Scorecard
from dicecup.cards.solution import Solution
from dicecup.cards.stages import Stage, joker_extra, jokers
from dicecup.cards.turn import SolvedTurn, points_by_box
from dicecup.core.chance import Dice
from dicecup.core.errors import IllegalMove
from dicecup.core.moves import POSITIONS, ROLL, Faces, Hold, Roll, Score

TIE = 0.02
"""Choices closer than this many points are equally good."""
_CHANCE_PLACES = 12  # equal chances that were added up in another order differ beyond these


class Choice(NamedTuple):
    """Keep these faces (ascending) and throw the rest, or score this box, for this mean final total."""

    keep: Faces | None
    box: str | None
    expected: float
    win_chance: float | None = None
    """In a turn that decides the game, when playing to win. A shared win counts half."""


class Ending(NamedTuple):
    """One way for the turn to end: these dice, written into this box."""

    dice: Faces
    box: str
    points: int
    extra: int
    """What a joker earns beside those points."""
    chance: float
    expected: float
    """The mean final total from there."""
    bonus_chance: float
    """From there."""


class Coach:
    def __init__(self, data: bytes) -> None:
        """Takes the bytes of a card's coach file, and raises BadRecord if they are damaged."""
        self._solution = Solution(data)
        self._turn = lru_cache(self._solution.card.turns)(self._solve_turn)  # a review finds its game solved
        self.card = self._solution.card
        points_by_box(self.card)  # now, rather than in the first hint
        self.distribution = self._solution.distribution
        """The chance of each total from 0 up, under perfect play. Empty but for the simple card."""

    def expected(self, state: Scorecard) -> float:
        """The mean final total under perfect play. Dice now held can still be released, so they do not count."""
        stage = Stage.of(state)
        if state.dice:
            return state.total + self._turn(stage).value(state.dice, state.throws)
        return state.total + self._solution.to_come(stage)

    def choices(self, state: Scorecard) -> list[Choice]:
        """Every legal move, best first. Among equals, boxes come first, then larger keeps."""
        if not state.dice:
            return []
        stage, total = Stage.of(state), state.total
        found = [Choice(*move, total + value) for move, value in move_values(self._turn(stage), state).items()]
        if state.to_beat is not None:
            chances = move_values(_deciding_turn(stage, state.to_beat - total), state)
            found = [each._replace(win_chance=round(chances[each.keep, each.box], _CHANCE_PLACES)) for each in found]
        return sorted(found, key=lambda choice: (choice.win_chance or 0, choice.expected), reverse=True)

    def best_moves(self, state: Scorecard) -> tuple[str, ...]:
        """What a perfect player does next, as `Game.play` takes it."""
        return moves_for(state, self.choices(state)[0]) if state.dice else (ROLL,)

    def bonus_chance(self, state: Scorecard, choice: Choice | None = None) -> float:
        """The chance of ending with the bonus under perfect play, from this position or after one of its choices."""
        if state.bonus or not state.dice:
            return self._solution.bonus_chance(Stage.of(state))
        return chance_of_bonus(self.endings(state, choice or self.choices(state)[0]))

    def endings(self, state: Scorecard, choice: Choice) -> list[Ending]:
        """Every way that the turn can end after one of its choices, with play for the best mean from there."""
        card, stage, total = self.card, Stage.of(state), state.total
        if choice.box:
            ways = [(tuple(sorted(state.dice)), card.boxes.index(choice.box), 1.0)]
        else:
            ways = self._turn(stage).endings(choice.keep or (), state.throws)

        @cache
        def after_scoring(box: int, points: int, extra: int) -> tuple[float, float]:
            gain, next_stage = stage.after(box, points)
            return total + extra + self._solution.worth(gain, next_stage), self._solution.bonus_chance(next_stage)

        endings, as_joker = [], jokers(card, stage.filled)
        for dice, box, chance in ways:
            if dice in as_joker:
                points, extra = as_joker[dice][box], joker_extra(card, stage.filled)
            else:
                points, extra = card.scoring(dice)[box], 0
            endings.append(Ending(dice, card.boxes[box], points, extra, chance, *after_scoring(box, points, extra)))
        return endings

    def share_below(self, total: int) -> float:
        """The share of perfectly played games that score less."""
        return min(1.0, sum(self.distribution[: max(0, total)]))

    def _solve_turn(self, stage: Stage) -> SolvedTurn:
        return SolvedTurn(stage, self._solution.worth)


def move_values(turn: SolvedTurn, state: Scorecard) -> dict[tuple[Faces | None, str | None], float]:
    """The value of each legal move, by its keep and its box."""
    values: dict[tuple[Faces | None, str | None], float] = {
        (None, state.card.boxes[box]): value for box, value in turn.box_values(state.dice).items()
    }
    if state.can_hold:
        values |= {(keep, None): turn.keep_value(keep, state.throws) for keep in keeps_of(state.dice)}
    return values


@lru_cache(maxsize=1)
def _deciding_turn(stage: Stage, behind: int) -> SolvedTurn:
    """A last turn, whose values are chances of winning."""
    return SolvedTurn(stage, lambda gain, _: 0.5 if gain == behind else float(gain > behind))


def is_as_good(choice: Choice, best: Choice) -> bool:
    """Whether a choice ties with the best one."""
    return choice.win_chance == best.win_chance and best.expected - choice.expected < TIE


def chance_of_bonus(endings: Iterable[Ending]) -> float:
    return min(1.0, fsum(ending.chance * ending.bonus_chance for ending in endings))


def positions_to_hold(state: Scorecard, keep: Faces) -> tuple[int, ...]:
    """The dice that show these faces, taking those already held first, and then from the left."""
    wanted, positions = list(keep), []
    free = [position for position in POSITIONS[: len(state.dice)] if position not in state.held]
    for position in (*state.held, *free):
        face = state.dice[position - 1]
        if face in wanted:
            wanted.remove(face)
            positions.append(position)
    if wanted:
        raise IllegalMove("the dice do not show those faces", code="not_a_move")
    return tuple(sorted(positions))


def move_for(state: Scorecard, choice: Choice) -> Hold | Score:
    """A choice as the move that a record would hold."""
    return Score(choice.box) if choice.box else Hold(positions_to_hold(state, choice.keep or ()))


def moves_for(state: Scorecard, choice: Choice) -> tuple[str, ...]:
    """A choice as `Game.play` takes it: a score, or a hold and a roll."""
    move = str(move_for(state, choice))
    return (move,) if choice.box else (move, ROLL)


def perfect_game(coach: Coach, dice: Dice) -> Scorecard:
    """The card that the coach's first choices make with these dice, without seeing a throw before it is made."""
    state = Scorecard.empty(coach.card)
    while not state.finished:
        state = state.after(Roll(dice.faces(state.next_throw())))
        state = state.after(move_for(state, coach.choices(state)[0]))
    return state
