"""The six faces to tap when the table throws real dice."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from dicecup.app.actions import real_dice
from dicecup.app.controls import control, only_if
from dicecup.app.page import Json
from dicecup.app.session import Session
from dicecup.app.state import App
from dicecup.core.moves import FACES, Roll


def keypad(app: App, session: Session[Any], live: bool, throw: Callable[[Roll], None]) -> Json:
    """The parts of a table that change while a throw is being typed."""
    typed, needed = len(session.entry or ()), real_dice.needed(session)
    faces = [
        control(
            f"face-{face}",
            f"Face {face}",
            only_if(live, partial(real_dice.type_face, app, session, face)),
            text=str(face),
        )
        for face in FACES
    ]
    enter = only_if(live, lambda: real_dice.enter(app, session, throw))
    label = f"Roll: Enter {typed} of {needed} dice typed"
    return {
        "keypad": faces,
        "roll": control(
            "roll", label, enter, once=True, text="Enter", detail=f"{typed} of {needed}", calm=typed < needed
        ),
        "keys": {"Space": "roll", "Enter": "roll", "Backspace": "undo", "u": "undo", "b": "bank"}
        | {str(face): f"face-{face}" for face in FACES},
    }


def typed_faces(session: Session[Any], positions: tuple[int, ...]) -> dict[int, int]:
    """Position → face for the dice being typed, with 0 for those still to come."""
    typed = session.entry or []
    return dict(zip(positions, [*typed, *[0] * len(positions)], strict=False))
