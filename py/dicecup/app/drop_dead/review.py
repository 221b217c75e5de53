"""The review of a finished game of Drop Dead."""

from __future__ import annotations

from dicecup.app.drop_dead import hint, links, scorepad, story
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import Cell, buttons, card, grid, heading, sheet, text
from dicecup.app.kit.controls import control
from dicecup.app.kit.formats import as_sentence, sentences, signed
from dicecup.app.kit.words import Phrase, Text, number, once_per_language, phrase, plural, say, verbatim
from dicecup.app.seats.default_names import reworded
from dicecup.app.store.device import Device
from dicecup.app.table import emblems
from dicecup.app.table.verdicts import computers_part, verdict
from dicecup.core.grades import Grade
from dicecup.core.replay import steps
from dicecup.drop_dead.kind import start
from dicecup.drop_dead.odds import luck
from dicecup.drop_dead.review import Decision, decisions
from dicecup.drop_dead.rules import DropDead
from dicecup.progress.played import Played

_CHOICES_SHOWN = 5
_GRADES: dict[Grade, tuple[Phrase, wire.CardTone]] = {
    # Translators: the grade of a choice that was hardly worse than the best.
    "good": (phrase("Close call"), "plain"),
    "slip": (phrase("Slip"), "fair"),
    "mistake": (phrase("Mistake"), "bad"),
    "blunder": (phrase("Blunder"), "bad"),
}


def show(device: Device, played: Played) -> None:
    device.overlay.open(once_per_language(lambda: _review_sheet(device, played)))


def _review_sheet(device: Device, played: Played) -> wire.Sheet:
    """A game without choices has nothing to review, so History opens it as its scorepad."""
    played = played._replace(record=reworded(played.record))
    opening, moves = start(played.record), played.record.moves
    every_step, made = list(steps(opening, moves)), list(decisions(opening, moves))
    state, stand_ins = every_step[-1][2], played.details.stand_ins
    length = plural("It took {n} round.", "It took {n} rounds.", state.standings.round)
    share = control("review-share", say("Share these dice"), lambda: links.share(device, played), icon="share")
    analysis = [*_luck(state, luck(opening, moves)), *_choices(played, made), heading(say("Scorepad"))] if made else []
    return sheet(
        say("Review") if made else say("Scorepad"),
        text(sentences(as_sentence(verdict(state.players, state.winners, stand_ins)), length), "lead"),
        *(text(note, "quiet") for note in computers_part(state.players, stand_ins)),
        *analysis,
        scorepad.rounds(every_step, emblems.of(played.record)),
        buttons(share) if links.can_share(played.details) else None,
    )


def _luck(state: DropDead, by_seat: list[float]) -> list[wire.Block]:
    rows: list[tuple[Cell, Cell, Cell]] = [
        (verbatim(name), signed(points), total)
        for name, points, total in zip(state.players, by_seat, state.totals, strict=True)
    ]
    return [
        grid(say("Luck by player"), [say("Player"), say("Luck"), say("Total")], rows, "lrr", state.winners),
        text(say("Luck is the points thrown, less the points expected."), "quiet"),
    ]


def _choices(played: Played, made: list[Decision]) -> list[wire.Block]:
    rows: list[tuple[Cell, Cell, Cell]] = []
    for seat, name in enumerate(played.record.players):
        if own := [each for each in made if each.seat == seat]:
            # Translators: how many of a player's choices were the best.
            best = say("{best} of {all}", best=sum(each.grade == "best" for each in own), all=len(own))
            rows.append((verbatim(name), best, number(sum(each.lost for each in own), 1)))
    # A computer plays its character, and has nothing to learn.
    computers = {seat for seat, character in enumerate(played.details.bots) if character}
    mistakes = [each for each in made if each.grade != "best" and each.seat not in computers]
    mistakes.sort(key=lambda each: (each.grade == "blunder", each.grade != "good", each.lost), reverse=True)
    return [
        heading(say("Roll or bank")),
        grid(say("Choices by player"), [say("Player"), say("Best choices"), say("Points lost")], rows, "lrr"),
        text(say("A choice is judged by the odds, and not by how the dice then fell."), "quiet"),
        *map(_verdict, mistakes[:_CHOICES_SHOWN]),
    ]


def _verdict(decision: Decision) -> wire.Block:
    state, (grade, tone) = decision.state, _GRADES[decision.grade]
    # Translators: {stage} is such as “Round 4”.
    title = say("{name}, {stage}", name=story.name_to_move(state), stage=story.stage(state))
    return card(title, text(_what_was_played(decision)), text(_why(decision), "quiet"), badge=grade(), tone=tone)


def _what_was_played(decision: Decision) -> Text:
    live, points = decision.state.turn.live, decision.state.turn.points
    if decision.played == "bank":
        return plural("Banked {points} with {n} die left.", "Banked {points} with {n} dice left.", live, points=points)
    return plural("Risked {points} on {n} die.", "Risked {points} on {n} dice.", live, points=points)


def _why(decision: Decision) -> Text:
    if decision.advice.reason == "banking_wins":
        return say("Banking would have won the game.")
    if decision.advice.reason == "banking_loses":
        return say("That lost the game for certain. Rolling on still had a chance.")
    return sentences(
        hint.means(decision.advice), say("The standings made it a fair choice.") if decision.suits_standings else None
    )
