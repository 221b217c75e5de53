"""What has just happened at Drop Dead: where the dice lie, and how to tell it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from dicecup.app.kit.formats import as_sentence, listed, sentences, spaced
from dicecup.app.kit.words import NOTHING, Text, plural, say
from dicecup.app.table.verdicts import verdict
from dicecup.core.moves import POSITIONS, Bank, DeadThrow, Move, Roll, WholeTurn
from dicecup.drop_dead.rules import DropDead

Step = tuple[DropDead, Move, DropDead]


class Layout(NamedTuple):
    faces: dict[int, int]
    """By position. A dead die keeps the face that killed it."""
    live: tuple[int, ...]
    dead: tuple[int, ...]
    """The latest to die first."""


def turn_steps(steps: Sequence[Step], turn: int) -> list[Step]:
    """The moves of one turn. It searches from the end, where the wanted turn nearly always is."""
    start = len(steps)
    while start and steps[start - 1][0].turns_played >= turn:
        start -= 1
    return [step for step in steps[start:] if step[0].turns_played == turn]


def layout(turn: Sequence[Step]) -> Layout:
    faces: dict[int, int] = {}
    live: tuple[int, ...] = POSITIONS
    dead: tuple[int, ...] = ()
    for before, move, _ in turn:
        if isinstance(move, Roll):
            faces.update(zip(live, move.faces, strict=True))
            killed = tuple(position for position in live if faces[position] in before.options.deadly)
            live = tuple(position for position in live if position not in killed)
            dead = killed + dead
        elif isinstance(move, DeadThrow):  # real dice, whose faces were not entered
            faces.update(dict.fromkeys(live, 0))
            live, dead = live[: -move.dice], live[-move.dice :] + dead
    return Layout(faces, live, dead)


def name_to_move(state: DropDead) -> str:
    return state.players[state.standings.waiting[0]]


def team_letter(side: int) -> str:
    return "ABCD"[side]


def team_name(state: DropDead, side: int) -> Text:
    """Empty in a game without teams."""
    return say("Team {letter}", letter=team_letter(side)) if state.options.teams else NOTHING


def killed_by(before: DropDead, move: Move) -> int:
    if not isinstance(move, Roll):
        return move.dice if isinstance(move, DeadThrow) else 0
    return before.turn.live - before.turn.after(move.faces, before.options.deadly).live


def stage(state: DropDead) -> Text:
    if state.finished:
        return say("Game over")
    if state.standings.tie_break:
        return say("Tie-break")
    if state.options.rounds:
        return say("Round {round}/{rounds}", round=state.standings.round, rounds=state.options.rounds)
    return say("Round {round}", round=state.standings.round)


def outcome(before: DropDead, move: Move, after: DropDead) -> Text:
    """One move's result, in a few words."""
    name = name_to_move(before)
    if isinstance(move, Bank):
        return say("{name} banks {points}", name=name, points=after.last_points)
    if isinstance(move, WholeTurn):
        return say("{name} scores {points}", name=name, points=after.last_points)
    if after.turns_played > before.turns_played:
        if after.last_points:
            # Translators: the player's last die has died, which ends the turn with these points.
            return say("{name} drops dead with {points}", name=name, points=after.last_points)
        if before.turn.points:
            return say("{name} drops dead and loses {points}", name=name, points=before.turn.points)
        return say("{name} drops dead with nothing", name=name)
    if killed := killed_by(before, move):
        return plural("{n} die dead: no score", "{n} dice dead: no score", killed)
    return say("Clean throw: +{points}", points=after.turn.points - before.turn.points)


def knockouts_and_ties(before: DropDead, after: DropDead) -> Text:
    """Who has dropped out, or must play a tie-break, now that a turn has ended."""
    tie, tie_before = after.standings.tie_break, before.standings.tie_break
    if tie and not tie_before:
        if tie.stakes == "win":
            return say("A tie: one more turn each, to win.")
        return say("A tie: one more turn each, to stay in.")
    if tie and tie_before and tie.number != tie_before.number:
        if tie.stakes == "win":
            return say("Still tied: one more turn each, to win.")
        return say("Still tied: one more turn each, to stay in.")
    gone = [after.players[seat] for seat in after.out if seat not in before.out]
    if not gone or after.finished:
        return NOTHING
    if len(gone) == 1:
        return say("{name} is out.", name=gone[0])
    return say("{names} are out.", names=listed(gone))


def who_is_next(state: DropDead) -> Text:
    return say("{name} is next.", name=name_to_move(state))


def spoken(before: DropDead, move: Move, after: DropDead, stand_ins: Sequence[int] = ()) -> Text:
    """Everything that a sighted player would take in from one move."""
    thrown = None
    if isinstance(move, Roll):
        name, throw = name_to_move(before), before.turn.throws + 1
        thrown = say("{name}, throw {throw}: {dice}.", name=name, throw=throw, dice=spaced(move.faces))
    so_far = sentences(thrown, as_sentence(outcome(before, move, after)))
    if after.turns_played == before.turns_played:
        turn = after.turn
        live = plural(
            "{points} this turn, {n} die live.", "{points} this turn, {n} dice live.", turn.live, points=turn.points
        )
        return sentences(so_far, live)
    total = say("Total {total}.", total=after.totals[before.standings.waiting[0]])
    sequel = as_sentence(verdict(after.players, after.winners, stand_ins)) if after.finished else who_is_next(after)
    return sentences(so_far, total, knockouts_and_ties(before, after), sequel)
