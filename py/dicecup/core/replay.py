"""Playing a list of moves through a game's rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeVar

from dicecup.core.errors import DicecupError
from dicecup.core.moves import Move, parse_move
from dicecup.core.rules import Rules

State = TypeVar("State", bound=Rules)


def step(state: State, text: str, number: int) -> tuple[Move, State]:
    """Play one move. A refusal names the move and its number."""
    try:
        move = parse_move(text)
        return move, state.after(move)
    except DicecupError as error:
        raise error.at_move(number, text) from None


def steps(state: State, moves: Iterable[str]) -> Iterator[tuple[State, Move, State]]:
    """Each move, between the positions before and after it."""
    for number, text in enumerate(moves, 1):
        move, after = step(state, text, number)
        yield state, move, after
        state = after


def final(state: State, moves: Iterable[str]) -> State:
    for number, text in enumerate(moves, 1):
        _, state = step(state, text, number)
    return state
