"""Real dice, in either game: the table types its own throws, and can take them back."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from dicecup.app.actions import history, tables
from dicecup.app.session import Session
from dicecup.app.state import App
from dicecup.app.views.words import count, spaced
from dicecup.core.moves import Bank, Hold, Move, Roll, Score
from dicecup.five_dice.rules import FiveDice
from dicecup.five_dice.scoring import BOX_NAMES
from dicecup.progress.played import bot_at


def needed(session: Session[Any]) -> int:
    return len(session.state.next_throw().positions)


def open_entry(app: App, session: Session[Any]) -> None:
    session.entry = []
    app.page.say(f"Enter {_dice(needed(session))}.")


def type_face(app: App, session: Session[Any], face: int) -> None:
    if session.waiting:  # a quick scorekeeper need not sit through the hand-over
        session.waiting = False
        app.rev += 1
    typed = session.entry or []
    if len(typed) == needed(session):
        app.notify(f"This throw has only {_dice(needed(session))}. If more were thrown, throw again.")
        return
    session.entry = [*typed, face]
    app.page.sound("hold")
    app.page.say(f"{face}. {len(typed) + 1} of {needed(session)}.")


def enter(app: App, session: Session[Any], throw: Callable[[Roll], None]) -> None:
    typed = session.entry or []
    if len(typed) == needed(session):
        throw(Roll(tuple(typed)))
    else:
        app.notify(f"This throw needs {_dice(needed(session))}, and {len(typed)} went in. Tap each face thrown.")


def can_take_back(session: Session[Any]) -> bool:
    return bool(session.entry or session.steps)


def take_back(app: App, session: Session[Any]) -> None:
    """The last face typed, or else the last throw, box or bank."""
    app.page.sound("release")
    if session.entry:
        app.page.say(f"{session.entry.pop()} taken back.")
        return
    closes_keypad = session.entry is not None and isinstance(session.state, FiveDice) and session.state.dice
    if not closes_keypad and session.steps:
        app.page.say(f"Taken back: {_spoken(_take_back_move(app, session))}.")
    tables.changed(app, session)


def _take_back_move(app: App, session: Session[Any]) -> Move:
    if session.state.finished:
        history.withdraw(app, session)
    move = session.take_back()
    by_computer = isinstance(move, Bank) and bot_at(session.details, session.state.to_move)
    if isinstance(move, Hold) or by_computer:  # neither is what was mistyped: the throw before it is
        move = session.take_back()
    session.waiting = False
    app.save(session)
    return move


def _spoken(move: Move) -> str:
    if isinstance(move, Roll):
        return f"the throw {spaced(move.faces)}"
    return BOX_NAMES[move.box] if isinstance(move, Score) else "the bank"


def _dice(number: int) -> str:
    return count(number, "die", "dice")
