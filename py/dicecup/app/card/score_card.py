"""The score card, as the page draws it."""

from __future__ import annotations

from functools import partial

from dicecup.app.card import joker
from dicecup.app.card.bonus import bonus_in_reach, bonus_pace
from dicecup.app.card.boxes import fixed_points, meaning
from dicecup.app.card.table import AnyCardTable
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.formats import signed, with_commas
from dicecup.app.kit.words import NOTHING, Text, number, plural, say
from dicecup.cards.card import BONUS_AT
from dicecup.cards.scorecard import Scorecard


def boxes(table: AnyCardTable, state: Scorecard, choosing: bool) -> list[Control]:
    filled, previews = state.boxes, state.previews
    most = max(previews.values(), default=0)
    controls = []
    for box in state.card.boxes:
        name, points = table.box_name(box), filled.get(box, previews.get(box))
        look, label = _look(name, points, is_filled=box in filled, most=most)
        write = only_if(choosing and box in previews, partial(table.score, box))
        each = control(f"box-{box}", label, write, once=True, text=name, points=points, state=look)
        each.look["needs"] = meaning(state.card, box).picture
        if fixed := fixed_points(state.card, box):
            each.look["value"] = number(fixed)
        if box == "five_alike" and state.extra:
            each.look["detail"] = signed(state.extra, 0)
            each.label = with_commas(label, joker.extra_earned(state.extra))
        controls.append(each)
    return controls


def _look(name: Text, points: int | None, *, is_filled: bool, most: int) -> tuple[str, Text]:
    """A box's state for the styles, and its label for screen readers."""
    if points is None:
        # Translators: read aloud of a box that is still empty.
        return "open", say("{box}, open", box=name)
    if is_filled:
        return "filled", plural("{box} {n} point, filled", "{box} {n} points, filled", points, box=name)
    if points == most > 0:
        # Translators: read aloud of the box that would score most now.
        return "best", plural("{box} {n} point, the most", "{box} {n} points, the most", points, box=name)
    return "scores" if points else "zero", plural("{box} {n} point", "{box} {n} points", points, box=name)


def bonus(state: Scorecard) -> wire.Bonus:
    row: wire.Bonus = {
        "label": say("Bonus of {bonus}: earned", bonus=state.card.upper_bonus),
        "text": say("Bonus"),
        "value": number(state.card.upper_bonus),
        # Translators: points so far, and those needed for the bonus.
        "progress": say("{upper}/{needed}", upper=state.upper, needed=BONUS_AT),
        "figure": number(state.card.upper_bonus),
        "state": "earned",
    }
    if state.bonus:
        return row
    if not bonus_in_reach(state):
        row["label"] = say("Bonus of {bonus}: out of reach", bonus=state.card.upper_bonus)
        # Translators: under "Bonus", in very little room.
        row["progress"], row["figure"], row["state"] = say("Out of reach"), number(0), "missed"
        return row
    pace = bonus_pace(state)
    needed = say(
        "Bonus of {bonus}: {upper} of the {needed} points needed",
        bonus=state.card.upper_bonus,
        upper=state.upper,
        needed=BONUS_AT,
    )
    row["label"] = with_commas(needed, _pace_in_words(pace))
    row["figure"] = signed(pace, 0) if pace else NOTHING
    row["state"] = "behind" if pace < 0 else "ahead" if pace else "level"
    return row


def _pace_in_words(pace: int) -> Text:
    if pace > 0:
        # Translators: the pace is what the bonus takes: three of each face in Ones to Sixes.
        return plural("{n} point ahead of the pace", "{n} points ahead of the pace", pace)
    if pace < 0:
        return plural("{n} point behind the pace", "{n} points behind the pace", -pace)
    return say("level with the pace")
