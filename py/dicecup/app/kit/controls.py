"""Things to press or type in. The page sends back a control's id, and never asks whether a move is legal."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Unpack

from dicecup.app.kit import looks
from dicecup.app.kit.words import Text

Action = Callable[[], object]


class Control:
    """No action means disabled. With `once`, a press that was aimed at an earlier revision is dropped."""

    __slots__ = ("action", "id", "label", "look", "once")

    def __init__(
        self, name: str, label: Text, action: Callable[[str], object] | None, look: looks.Look, *, once: bool = False
    ) -> None:
        """`action` is given what was typed or picked. For a button, use `control`."""
        self.id = name
        self.label = label
        self.action = action
        self.look = look
        self.once = once


def control(
    name: str, label: Text, action: Action | None, *, once: bool = False, **look: Unpack[looks.Look]
) -> Control:
    """A button. `label` is its accessible name."""
    if action is None:
        return Control(name, label, None, look)
    return Control(name, label, lambda _: action(), look, once=once)


def only_if(allowed: object, action: Action) -> Action | None:
    return action if allowed else None


def encode(view: object) -> tuple[str, dict[str, Control]]:
    """Any part of a view as JSON, and the controls in it by id."""
    found: dict[str, Control] = {}

    def describe(each: Control) -> looks.SentControl:
        found[each.id] = each
        return {**each.look, "id": each.id, "label": each.label, "enabled": each.action is not None}

    return json.dumps(view, separators=(",", ":"), default=describe), found
