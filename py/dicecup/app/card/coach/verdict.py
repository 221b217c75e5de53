"""What the coach says of one decision, as blocks of a sheet."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from dicecup.app.card.coach import why
from dicecup.app.card.coach.position import position
from dicecup.app.card.names import BoxName
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import card, dice, text
from dicecup.app.kit.formats import as_sentence, percent, sentences
from dicecup.app.kit.words import Phrase, Text, phrase, say
from dicecup.cards.coach import Choice, Coach
from dicecup.cards.reasons import advice, main_reason
from dicecup.cards.review import Decision
from dicecup.cards.scorecard import Scorecard
from dicecup.core.grades import Grade
from dicecup.core.moves import Hold

_GRADES: dict[Grade, tuple[Phrase, wire.CardTone]] = {
    "best": (phrase("Best move"), "good"),
    # Translators: the grade of a move that loses under 1 point.
    "good": (phrase("Good"), "good"),
    # Translators: the grade of a small mistake.
    "slip": (phrase("Slip"), "fair"),
    "mistake": (phrase("Mistake"), "bad"),
    # Translators: the grade of the worst mistakes, as in chess.
    "blunder": (phrase("Blunder"), "bad"),
}


class Verdict(NamedTuple):
    block: wire.Block
    """The position with the player's move marked on it, and what the coach says of that."""
    spoken: Text


def verdict_on(coach: Coach, decision: Decision, title: Text, box_name: BoxName) -> Verdict:
    """The verdict on a move. A best move is compared with the likeliest other one."""
    state, played = replace(decision.state, held=()), decision.played
    # Translators: labels the move that the player made. It does not mean that it is their turn.
    compared = [(say("Your move"), played)]
    if decision.grade == "best":
        better, rival, reason = advice(coach, state, played)
        if rival:
            # Translators: labels the next best move.
            compared.append((say("Compared with"), rival))
    else:
        better, reason = decision.best, main_reason(coach, state, decision.best, played)
        # Translators: labels the move that would have been better.
        compared.append((say("Better"), better))
    sentence = why.reason(reason, better, box_name)
    held = decision.made.positions if isinstance(decision.made, Hold) else ()
    # Translators: read aloud, as in “Better: Hold 3 3.”
    said = [
        say("{label}: {move}.", label=label, move=why.move_name(state, choice, box_name)) for label, choice in compared
    ]
    comment = card(title, moves(state, box_name, *compared), text(sentence), badge=badge(decision), tone=tone(decision))
    return Verdict(
        position(replace(state, held=held), box_name, comment, played=played.box, better=better.box),
        sentences(as_sentence(badge(decision)), *said, sentence),
    )


def badge(decision: Decision) -> Text:
    grade, _ = _GRADES[decision.grade]
    if decision.grade == "best":
        return grade()
    chance_lost = (decision.best.win_chance or 0) - (decision.played.win_chance or 0)
    # Translators: as in “Mistake −4.2”.
    return say(
        "{grade} −{points}", grade=grade(), points=percent(chance_lost) if chance_lost else why.points(decision.lost)
    )


def tone(decision: Decision) -> wire.CardTone:
    _, card_tone = _GRADES[decision.grade]
    return card_tone


def moves(state: Scorecard, box_name: BoxName, *labelled: tuple[Text, Choice]) -> wire.Block:
    """Each move beside its label, with the held dice drawn."""
    items: list[tuple[Text, Text, wire.DiceBlock | None]] = []
    for label, choice in labelled:
        if choice.keep:
            # Translators: followed by a picture of the dice that are held.
            items.append((label, say("Hold"), dice(choice.keep)))
        else:
            items.append((label, why.move_name(state, choice, box_name), None))
    return {"kind": "moves", "items": items}
