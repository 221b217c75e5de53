"""The field in which a room's code is typed, or its link pasted."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, field, present, row, text
from dicecup.app.kit.controls import control, only_if
from dicecup.app.kit.words import say
from dicecup.app.rooms import words
from dicecup.rooms.codes import LENGTH, read_code
from dicecup.rooms.refusals import Why

_LONGEST = 300


class CodeEntry:
    def __init__(self, enter: Callable[[str], object]) -> None:
        self._enter = enter
        self._typed = ""

    def blocks(self) -> list[wire.Block]:
        code = read_code(self._typed)
        is_wrong = code is None and len("".join(self._typed.split())) >= LENGTH
        enter = only_if(code, partial(self._enter, self._typed))
        return present(
            row(
                field("room-code", say("Room code"), self._typed, self._type),
                buttons(control("room-enter", say("Enter room"), enter, tone="primary")),
            ),
            text(words.refusal(Why.WRONG_CODE), "warning") if is_wrong else None,
        )

    def _type(self, typed: str) -> None:
        self._typed = typed[:_LONGEST]
