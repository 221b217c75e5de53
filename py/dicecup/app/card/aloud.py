"""What a screen reader says of the dice and the card, and the keys that repeat it."""

from __future__ import annotations

from collections.abc import Sequence

from dicecup.app.card import joker
from dicecup.app.card.names import BoxName
from dicecup.app.kit.formats import as_sentence, die_label, listed, sentences, spaced, with_commas
from dicecup.app.kit.words import Text, plural, say, say_as, verbatim
from dicecup.cards.card import UPPER_BOXES
from dicecup.cards.scorecard import THROWS, Scorecard


def hold(turn: Scorecard, position: int) -> Text:
    # Translators: read aloud after a die, as in “Die 2 showing 5, released”.
    now = say_as("a die", "held") if position in turn.held else say_as("a die", "released")
    return as_sentence(with_commas(die_label(position, turn.dice[position - 1]), now))


def throw(turn: Scorecard, box_name: BoxName) -> Text:
    if not turn.dice:
        return say("The dice have not been thrown.")
    left, kept = THROWS - turn.throws, [turn.dice[position - 1] for position in turn.held]
    return sentences(
        say(
            "Turn {turn}, throw {throw}: {dice}.", turn=turn.turns_played + 1, throw=turn.throws, dice=spaced(turn.dice)
        ),
        # Translators: read aloud after a throw. {dice} is the faces that are held, such as 3 3.
        say("Kept: {dice}.", dice=spaced(kept)) if kept else None,
        _what_it_makes(turn, box_name),
        plural("{n} throw left.", "{n} throws left.", left) if left else say("Choose a box."),
    )


def _what_it_makes(turn: Scorecard, box_name: BoxName) -> Text:
    """The lower boxes that the dice fit. Failing those, whatever scores most."""
    if turn.joker:
        rule, why = joker.explained(turn.joker, box_name)
        return sentences(as_sentence(rule), why)
    scoring = {box: points for box, points in turn.previews.items() if points}
    if not scoring:
        return say("Nothing fits.")
    made = [box for box in scoring if box not in (*UPPER_BOXES, "chance")] or [max(scoring, key=scoring.__getitem__)]
    # Translators: read aloud after a throw, as in “Makes 25 in Full house and 19 in Three alike.”
    return say("Makes {scores}.", scores=listed([_points_in(scoring[box], box_name(box)) for box in made]))


def _points_in(points: int, box: Text) -> Text:
    # Translators: one item of a list that is read aloud, as in “25 in Full house”.
    return say("{points} in {box}", points=points, box=box)


def totals(card: Scorecard, names: Sequence[str], by_seat: Sequence[int], bonus: Text) -> Text:
    if len(by_seat) == 1:
        return sentences(say("Total {total}.", total=card.total), as_sentence(bonus))
    each = (
        with_commas(verbatim(name), plural("{n} point", "{n} points", total))
        for name, total in zip(names, by_seat, strict=True)
    )
    return sentences(*map(as_sentence, each), as_sentence(bonus))


def open_boxes(card: Scorecard, box_name: BoxName) -> Text:
    """With their points, where the dice may go."""
    previews = card.previews
    boxes = [_points_in(previews[box], box_name(box)) if box in previews else box_name(box) for box in card.open_boxes]
    # Translators: read aloud. {boxes} is a list of the boxes that are still empty.
    return say("Open: {boxes}.", boxes=listed(boxes)) if boxes else say("The card is full.")
