"""What has just happened at Drop Dead: where the dice lie, and how to tell it."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.app.page import Json
from dicecup.app.session import Session
from dicecup.app.views.words import capital, count, listed, percent, spaced
from dicecup.core.moves import POSITIONS, Bank, Move, Roll
from dicecup.drop_dead import bots
from dicecup.drop_dead.rules import DropDead

Step = tuple[DropDead, Move, DropDead]


class Layout(NamedTuple):
    faces: dict[int, int]
    """By position. A dead die keeps the face that killed it."""
    live: tuple[int, ...]
    dead: tuple[int, ...]
    """The latest to die first."""


def turn_steps(session: Session[DropDead], turn: int) -> list[Step]:
    """The moves of the turn in play, or of the one just before it."""
    start = len(session.steps)
    while start and session.steps[start - 1][0].turns_played >= turn:
        start -= 1
    return [step for step in session.steps[start:] if step[0].turns_played == turn]


def layout(steps: list[Step]) -> Layout:
    faces: dict[int, int] = {}
    live: tuple[int, ...] = POSITIONS
    dead: tuple[int, ...] = ()
    for before, move, _ in steps:
        if isinstance(move, Roll):
            faces.update(zip(live, move.faces, strict=True))
            killed = tuple(position for position in live if faces[position] in before.options.deadly)
            live, dead = tuple(position for position in live if position not in killed), killed + dead
    return Layout(faces, live, dead)


def live_dice(session: Session[DropDead]) -> tuple[int, ...]:
    return layout(turn_steps(session, session.state.turns_played)).live


def name_to_move(state: DropDead) -> str:
    return state.players[state.standings.waiting[0]]


def killed_by(before: DropDead, move: Roll) -> int:
    return before.turn.live - before.turn.after(move.faces, before.options.deadly).live


def outcome(before: DropDead, move: Move, after: DropDead) -> str:
    """One move's result, in a few words."""
    name = name_to_move(before)
    if not isinstance(move, Roll):
        return f"{name} banks {after.last_points}"
    if after.turns_played > before.turns_played:
        if after.last_points:
            return f"{name} drops dead with {after.last_points}"
        return f"{name} drops dead" + (f" and loses {before.turn.points}" if before.turn.points else " with nothing")
    if killed := killed_by(before, move):
        return f"{count(killed, 'die', 'dice')} dead: no score"
    return f"Clean throw: +{sum(move.faces)}"


def news(before: DropDead, after: DropDead) -> str:
    """Who has dropped out, or must play a tie-break, now that a turn has ended."""
    gone = [after.players[seat] for seat in after.out if seat not in before.out]
    tie, was = after.standings.tie_break, before.standings.tie_break
    if tie and (not was or was.number != tie.number):
        stakes = "to win" if tie.stakes == "win" else "to stay in"
        return f"{'Still tied' if was else 'A tie'}: one more turn each, {stakes}."
    return f"{listed(gone)} {'is' if len(gone) == 1 else 'are'} out." if gone and not after.finished else ""


def verdict(state: DropDead) -> str:
    names = [state.players[seat] for seat in state.winners]
    return f"{listed(names)} {'wins' if len(names) == 1 else 'win'}"


def spoken(before: DropDead, move: Roll | Bank, after: DropDead) -> str:
    """Everything that a sighted player would take in from one move."""
    parts = (
        []
        if isinstance(move, Bank)
        else [f"{name_to_move(before)}, throw {before.turn.throws + 1}: {spaced(move.faces)}."]
    )
    parts.append(outcome(before, move, after) + ".")
    if after.turns_played == before.turns_played:
        parts.append(f"{after.turn.points} this turn, {count(after.turn.live, 'die', 'dice')} live.")
    else:
        parts += [f"Total {after.totals[before.standings.waiting[0]]}.", news(before, after)]
        parts.append(verdict(after) + "!" if after.finished else f"{name_to_move(after)} is next.")
    return " ".join(filter(None, parts))


def hint(state: DropDead) -> Json:
    advice = bots.advise(state)
    odds_line = f"Rolling on averages {advice.if_rolling:.1f}; banking keeps {advice.points}."
    risk = f"The next throw loses it all {percent(advice.bust_chance)} of the time."
    why, detail = {
        "nothing_at_stake": ("there is nothing to lose", odds_line),
        "worth_the_risk": ("it is worth the risk", odds_line),
        "not_worth_the_risk": ("it is not worth the risk", odds_line),
        "banking_loses": ("banking now loses for certain", risk),
        "banking_wins": ("banking now settles it for you", risk),
    }[advice.reason]
    return {"text": f"{capital(advice.move)}: {why}", "detail": detail, "coach": True, "urgent": True}
