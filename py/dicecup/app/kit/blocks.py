"""The pieces that sheets are built from. Wherever blocks or controls are listed, a None is left out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Literal, TypeVar, Unpack

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import with_commas
from dicecup.app.kit.words import NOTHING, Text, number, say

T = TypeVar("T")
Cell = Text | int


def sheet(title: Text, *blocks: wire.Block | None, footer: Sequence[Control] = (), small: bool = False) -> wire.Sheet:
    return {"title": title, "blocks": present(*blocks), "footer": list(footer), "small": small}


def heading(words: Text) -> wire.Block:
    return {"kind": "heading", "text": words}


def text(words: Text, tone: wire.TextTone = "plain") -> wire.Block:
    return {"kind": "text", "text": words, "tone": tone}


def bullets(*items: Text, numbered: bool = False) -> wire.Block:
    return {"kind": "list", "items": list(items), "numbered": numbered}


def buttons(*controls: Control | None) -> wire.Block:
    return {"kind": "buttons", "controls": present(*controls)}


def menu(*controls: Control | None, style: wire.MenuStyle = "rows") -> wire.Block:
    """Rows that lead somewhere."""
    return {"kind": "menu", "controls": present(*controls), "style": style}


def pick_one(
    name: str, label: Text, options: Mapping[T, Text], chosen: T, pick: Callable[[T], object], note: Text = NOTHING
) -> wire.Block:
    """A row of buttons, of which one is pressed."""
    controls = [
        control(f"{name}-{value}", words, partial(pick, value), pressed=value == chosen)
        for value, words in options.items()
    ]
    return {"kind": "pick-one", "label": label, "controls": controls, "note": note}


def toggle(name: str, label: Text, on: bool, switch: Callable[[bool], object], note: Text = NOTHING) -> wire.Block:
    return {"kind": "toggle", "control": control(name, label, partial(switch, not on), pressed=on), "note": note}


def field(name: str, label: Text, now: str, change: Callable[[str], object], **look: Unpack[wire.Look]) -> wire.Block:
    return {"kind": "field", "control": Control(name, label, change, {**look, "typed": now})}


def select(
    name: str, label: Text, among: Mapping[T, Text], chosen: T, pick: Callable[[T], object], **look: Unpack[wire.Look]
) -> wire.Block:
    """A list that drops down."""
    values = {str(value): value for value in among}

    def picked(spelling: str) -> None:
        if spelling in values:
            pick(values[spelling])

    listed = [(str(value), words) for value, words in among.items()]
    return {
        "kind": "select",
        "control": Control(name, label, picked, {**look, "typed": str(chosen), "options": listed}),
    }


def file_button(name: str, label: Text, chosen: Callable[[str], object], most_bytes: int) -> Control:
    """`chosen` gets the file's bytes in base64, a space, and its name."""
    return Control(name, label, chosen, {"most_bytes": most_bytes})


def copyable(label: Text, words: Text) -> wire.Block:
    """Text to select by hand, for frames that have no clipboard."""
    return {"kind": "copyable", "label": label, "text": words}


def grid(
    label: Text, head: Sequence[Text], rows: Iterable[Sequence[Cell]], align: str, marked: Iterable[int] = ()
) -> wire.Block:
    """Rows and columns. `align` has an l or an r for each column, and `marked` rows stand out."""
    cells = [[_written(cell) for cell in row] for row in rows]
    return {"kind": "grid", "label": label, "head": list(head), "rows": cells, "align": align, "marked": list(marked)}


def figures(*pairs: tuple[Cell, Text]) -> wire.Block:
    """Large numbers, each over its caption."""
    return {"kind": "figures", "items": [(_written(value), caption) for value, caption in pairs]}


def meter(label: Text, value: int, most: int, caption: Text) -> wire.MeterBlock:
    return {"kind": "meter", "label": label, "value": value, "most": most, "caption": caption}


def dice(faces: Sequence[int], held: Sequence[int] = (), name: str = "") -> wire.DiceBlock:
    """Small dice, with the `held` positions raised."""
    # Translators: read aloud of a die that shows this face.
    spoken = [say("{face} held", face=face) if at in held else number(face) for at, face in enumerate(faces, 1)]
    return {"kind": "dice", "label": with_commas(*spoken), "faces": list(faces), "held": list(held), "name": name}


def throws(items: Iterable[tuple[Text, Sequence[int]]], name: str) -> wire.Block:
    """Who threw what."""
    return {"kind": "throws", "items": [(who, dice(faces, name=name)) for who, faces in items]}


def chart(
    label: Text,
    shape: Literal["line", "bars"],
    values: Sequence[float],
    ticks: Mapping[int, Text],
    **marks: Unpack[wire.ChartMarks],
) -> wire.Block:
    """`label` says it in words, and `ticks` name points by index."""
    points = [round(value, 3) for value in values]
    return {**marks, "kind": "chart", "label": label, "shape": shape, "values": points, "ticks": list(ticks.items())}


def legend(items: Iterable[tuple[tuple[int, ...], Text, Text]]) -> wire.Block:
    """Each is a picture of dice, what it is called, and what it means."""
    return {"kind": "legend", "items": list(items)}


def for_keyboards(*blocks: wire.Block) -> wire.Block:
    """Left out on a device that has only a touch screen."""
    return {"kind": "keyboard", "blocks": list(blocks)}


def link(words: Text, address: str) -> wire.Block:
    return {"kind": "link", "text": words, "address": address}


def row(*blocks: wire.Block | None) -> wire.Block:
    """Side by side. The first takes the width that is left."""
    return {"kind": "row", "blocks": present(*blocks)}


def player(
    emblem: wire.Emblem, *blocks: wire.Block | None, change: Control | None = None, note: Text = NOTHING
) -> wire.Block:
    """A row that starts with a player's emblem, which is a button if there is a `change`."""
    return {"kind": "player", "emblem": emblem, "change": change, "blocks": present(*blocks), "note": note}


def card(title: Text, *blocks: wire.Block | None, badge: Text = NOTHING, tone: wire.CardTone = "plain") -> wire.Block:
    return {"kind": "card", "title": title, "badge": badge, "tone": tone, "blocks": present(*blocks)}


def fold(title: Text, *blocks: wire.Block | None, is_open: bool = False, note: Text = NOTHING) -> wire.Block:
    return {"kind": "fold", "title": title, "blocks": present(*blocks), "open": is_open, "note": note}


def present(*items: T | None) -> list[T]:
    return [item for item in items if item is not None]


def _written(cell: Cell) -> Text:
    return number(cell) if isinstance(cell, int) else cell
