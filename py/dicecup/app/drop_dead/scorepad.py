"""Drop Dead's scorepad: every turn of every round."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from dicecup.app.drop_dead import corrections
from dicecup.app.drop_dead.story import Step, name_to_move, stage, team_name
from dicecup.app.drop_dead.table import DropDeadTable
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import sheet, text
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import sentences
from dicecup.app.kit.words import NOTHING, Text, number, say, verbatim

Correct = Callable[[int], None]
"""Asks for the right total of the turn with that number."""


def show(table: DropDeadTable) -> None:
    correct = partial(corrections.correct_turn, table, table.keypad) if table.keypad else None
    table.device.overlay.open(lambda: sheet(say("Scorepad"), rounds(table.steps, table.emblems, correct)))


def rounds(steps: Sequence[Step], emblems: Sequence[wire.Emblem], correct: Correct | None = None) -> wire.Block:
    turn_ends = [step for step in steps if step[2].turns_played > step[0].turns_played]
    if not turn_ends:
        return text(say("Each turn is written here as it ends."), "empty")
    state = steps[-1][2]
    standings = state.standings
    seats = sorted(range(len(state.players)), key=standings.side_of)  # partners side by side

    rows: dict[tuple[int, int], wire.ScorepadRow] = {}
    for step in turn_ends:
        before = step[0].standings
        tie = before.tie_break.number if before.tie_break else 0
        # Translators: labels the row of a tie-break, in a narrow column of round numbers.
        title = say("Tie") if tie else number(before.round)
        row = rows.setdefault((before.round, tie), {"title": title, "turns": [NOTHING] * len(seats)})
        row["turns"][seats.index(before.waiting[0])] = _turn(step, correct)

    sides = range(standings.sides) if state.options.teams else ()
    any_tie = any(tie for _, tie in rows)
    return {
        "kind": "scorepad",
        "label": say("Points by round"),
        "titles": (say("Round"), say("Total")),
        "players": [
            {"name": verbatim(state.players[seat]), "emblem": emblems[seat], "total": number(state.totals[seat])}
            for seat in seats
        ],
        "teams": [(team_name(state, side), number(standings.side_total(side))) for side in sides],
        "rows": list(rows.values()),
        "note": sentences(
            say("Turns in brackets settled a tie, and are not in the totals.") if any_tie else None,
            say("Tap a turn to correct it.") if correct else None,
        ),
    }


def _turn(step: Step, correct: Correct | None) -> Text | Control:
    before, _, after = step
    # Translators: the points of a tie-break turn.
    points = say("({points})", points=after.last_points) if before.standings.tie_break else number(after.last_points)
    if correct is None:
        return points
    # Translators: a button on the scorepad, as in "23: correct Ann’s turn, Round 4".
    label = say(
        "{points}: correct {name}’s turn, {stage}", points=points, name=name_to_move(before), stage=stage(before)
    )
    return control(f"turn-{before.turns_played}", label, partial(correct, before.turns_played), text=points)
