"""A position drawn in a sheet: the card and the dice as they stood."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from dicecup.app.card.names import BoxName
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import die_label, with_commas
from dicecup.app.kit.words import Text, plural, say, say_as
from dicecup.cards.card import BONUS_AT
from dicecup.cards.scorecard import THROWS, Scorecard


def position(
    state: Scorecard,
    box_name: BoxName,
    *words: wire.Block,
    played: str | None = None,
    better: str | None = None,
    hold: Callable[[int], object] | None = None,
    score: Callable[[str], object] | None = None,
) -> wire.Block:
    """`words` go under the dice, and `played` and `better` mark boxes.

    With `hold` and `score`, the dice and the open boxes can be pressed.
    """
    dice = []
    for place, face in enumerate(state.dice, 1):
        held = state.can_hold and place in state.held
        label = with_commas(die_label(place, face), say_as("a die", "held") if held else None)
        toggle = partial(hold, place) if hold and state.can_hold else None
        dice.append(control(f"position-die-{place}", label, toggle, face=face, pressed=held))
    return {
        "kind": "position",
        "boxes": [_box(state, box, box_name(box), played, better, score) for box in state.card.boxes],
        "bonus": (say("Bonus"), say("{upper}/{needed}", upper=state.upper, needed=BONUS_AT)),
        "dice": dice,
        "blocks": list(words),
        "caption": _throws_left(state),
    }


def moment(state: Scorecard) -> Text:
    return say("Turn {turn}, throw {throw}", turn=state.turns_played + 1, throw=state.throws)


def _box(
    state: Scorecard,
    box: str,
    name: Text,
    played: str | None,
    better: str | None,
    score: Callable[[str], object] | None,
) -> Control:
    is_filled = box in state.boxes
    points = (state.boxes if is_filled else state.previews).get(box)
    if points is None:  # a joker may not go here
        look, label = "open", say("{box}, open", box=name)
    elif is_filled:
        look, label = "filled", plural("{box} {n} point, filled", "{box} {n} points, filled", points, box=name)
    else:
        look, label = "scores" if points else "zero", plural("{box} {n} point", "{box} {n} points", points, box=name)
    write = partial(score, box) if score and box in state.previews else None
    return control(
        f"position-box-{box}",
        label,
        write,
        text=name,
        points=points,
        state=look,
        current=box == played,
        advised=box == better,
    )


def _throws_left(state: Scorecard) -> Text:
    left = THROWS - state.throws
    return plural("{n} throw left", "{n} throws left", left) if left else say("No throws left")
