"""Things to press or type in. The page sends back a control's id, and never asks whether a move is legal."""

from __future__ import annotations

import json
from collections.abc import Callable

from dicecup.app.page import Json

Action = Callable[[], object]


class Control:
    """No action means disabled. With `once`, a press aimed at an earlier position is dropped."""

    __slots__ = ("action", "id", "label", "look", "once")

    def __init__(self, name: str, label: str, action: Callable[[str], object] | None, once: bool, look: Json) -> None:
        self.id, self.label, self.action, self.once, self.look = name, label, action, once, look


def control(name: str, label: str, action: Action | None, *, once: bool = False, **look: object) -> Control:
    """A button. `label` is its accessible name."""
    return Control(name, label, (lambda _: action()) if action else None, once, look)


def only_if(allowed: object, action: Action) -> Action | None:
    return action if allowed else None


def encode(view: Json) -> tuple[str, dict[str, Control]]:
    """The view as JSON, and the controls in it by id."""
    found: dict[str, Control] = {}

    def describe(each: Control) -> Json:
        found[each.id] = each
        return {"id": each.id, "label": each.label, "enabled": each.action is not None, **each.look}

    return json.dumps(view, separators=(",", ":"), default=describe), found
