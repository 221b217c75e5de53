"""The pieces that screens are built from. web/views/blocks.js draws each kind."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from dicecup.app.controls import Control, control
from dicecup.app.page import Json

T = TypeVar("T")


def panel(title: str, *blocks: Json | None, footer: Sequence[Control] = ()) -> Json:
    """A sheet over the table. None among the blocks is left out."""
    return {"title": title, "blocks": _present(blocks), "footer": list(footer)}


def heading(words: str) -> Json:
    return {"kind": "heading", "text": words}


def text(words: str, tone: str = "plain") -> Json:
    """Tones: plain, lead, quiet, warning, empty."""
    return {"kind": "text", "text": words, "tone": tone}


def bullets(*items: str, numbered: bool = False) -> Json:
    return {"kind": "list", "items": items, "numbered": numbered}


def buttons(*controls: Control | None) -> Json:
    """Looks: `tone` (primary, danger), `icon`, and `text` where it differs from the label."""
    return {"kind": "buttons", "controls": _present(controls)}


def menu(*controls: Control | None, style: str = "rows") -> Json:
    """Rows that lead somewhere. Looks: `icon`, `detail`, `value`, `current`. Styles: rows, tiles, scores."""
    return {"kind": "menu", "controls": _present(controls), "style": style}


def choice(
    name: str, label: str, options: dict[T, str], chosen: T, pick: Callable[[T], object], note: str = ""
) -> Json:
    controls = [
        control(f"{name}-{value}", words, partial(pick, value), pressed=value == chosen)
        for value, words in options.items()
    ]
    return {"kind": "choice", "label": label, "controls": controls, "note": note}


def toggle(name: str, label: str, on: bool, switch: Callable[[bool], object], note: str = "") -> Json:
    return {"kind": "toggle", "control": control(name, label, partial(switch, not on), pressed=on), "note": note}


def field(name: str, label: str, value: str, typed: Callable[[str], object], **look: object) -> Json:
    """Looks: `placeholder`, `numeric`, `note`, and `bare` to hide the label."""
    return {"kind": "field", "control": Control(name, label, typed, False, {"value": value, **look})}


def select(
    name: str, label: str, options: dict[T, str], chosen: T, pick: Callable[[T], object], **look: object
) -> Json:
    values = {str(value): value for value in options}
    look |= {"value": str(chosen), "options": [[str(value), words] for value, words in options.items()]}
    action = Control(name, label, lambda value: value in values and pick(values[value]), False, look)
    return {"kind": "select", "control": action}


def file_button(name: str, label: str, chosen: Callable[[str], object], most_bytes: int) -> Control:
    """`chosen` gets the file's bytes in base64, a space, and its name."""
    return Control(name, label, chosen, False, {"file": most_bytes, "icon": "import"})


def copyable(label: str, words: str) -> Json:
    """Text to select by hand, for frames that have no clipboard."""
    return {"kind": "copyable", "label": label, "text": words}


def grid(
    label: str, head: Sequence[str], rows: Iterable[Sequence[object]], align: str, marked: Iterable[int] = ()
) -> Json:
    """A table. `align` has an l or an r for each column, and `marked` rows stand out."""
    cells = [[str(cell) for cell in row] for row in rows]
    return {"kind": "grid", "label": label, "head": head, "rows": cells, "align": align, "marked": list(marked)}


def figures(*pairs: tuple[object, str]) -> Json:
    """Large numbers, each over its caption."""
    return {"kind": "figures", "items": [[str(value), caption] for value, caption in pairs]}


def meter(label: str, value: int, most: int, caption: str) -> Json:
    return {"kind": "meter", "label": label, "value": value, "most": most, "caption": caption}


def dice(faces: Sequence[int], held: Iterable[int] = (), name: str = "") -> Json:
    """Small dice, with the `held` positions raised."""
    return {"kind": "dice", "faces": faces, "held": list(held), "name": name}


def throws(items: Iterable[tuple[str, Sequence[int]]], name: str) -> Json:
    """Who threw what."""
    return {"kind": "throws", "items": list(items), "name": name}


def chart(label: str, shape: str, values: Sequence[float], ticks: dict[int, str], **marks: object) -> Json:
    """A "line" or "bars". `label` says it in words, and `ticks` name points by index.

    Marks: `rule` ([value, caption]), `band` ([low, high]) and `marked` (the index of a bar).
    """
    points = [round(value, 3) for value in values]
    return {"kind": "chart", "label": label, "shape": shape, "values": points, "ticks": list(ticks.items()), **marks}


def days(items: Iterable[tuple[str, str, bool]]) -> Json:
    """A row of days: each one's initial, its date and score in words, and whether it is ticked."""
    return {"kind": "days", "items": list(items)}


def link(words: str, address: str) -> Json:
    return {"kind": "link", "text": words, "address": address}


def badges(items: Iterable[tuple[str, str, bool]]) -> Json:
    """Title, how to earn it, and whether it is earned."""
    return {"kind": "badges", "items": list(items)}


def row(*blocks: Json | None) -> Json:
    """Side by side. The first takes the spare width."""
    return {"kind": "row", "blocks": _present(blocks)}


def card(title: str, *blocks: Json | None, badge: str = "", tone: str = "plain") -> Json:
    """Tones: plain, good, fair, bad."""
    return {"kind": "card", "title": title, "badge": badge, "tone": tone, "blocks": _present(blocks)}


def fold(title: str, *blocks: Json | None, is_open: bool = False) -> Json:
    return {"kind": "fold", "title": title, "blocks": _present(blocks), "open": is_open}


def _present(items: Iterable[T | None]) -> list[T]:
    return [item for item in items if item is not None]
