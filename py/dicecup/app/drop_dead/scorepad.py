"""Drop Dead's scorepad: every turn of every round."""

from __future__ import annotations

from collections.abc import Sequence

from dicecup.app.drop_dead.story import Step
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import Cell, grid, sheet, text
from dicecup.app.kit.words import NOTHING, say, verbatim


def draw(steps: Sequence[Step]) -> wire.Sheet:
    return sheet(say("Scorepad"), *rounds(steps))


def rounds(steps: Sequence[Step]) -> list[wire.Block]:
    lines: dict[tuple[int, int], list[Cell]] = {}
    for before, _, after in steps:
        if after.turns_played > before.turns_played:
            standings, points = before.standings, after.last_points
            tie = standings.tie_break.number if standings.tie_break else 0
            empty: list[Cell] = [say("Tie") if tie else standings.round, *[NOTHING] * len(after.players)]
            line = lines.setdefault((standings.round, tie), empty)
            line[standings.waiting[0] + 1] = say("({points})", points=points) if tie else points
    if not lines:
        return [text(say("Each turn is written here as it ends."), "empty")]
    state = steps[-1][2]
    head = [say("Round"), *map(verbatim, state.players)]
    totals: list[Cell] = [say("Total"), *state.totals]
    blocks = [
        grid(say("Points by round"), head, [*lines.values(), totals], "l" + "r" * len(state.players), [len(lines)])
    ]
    if any(tie for _, tie in lines):
        blocks.append(text(say("Turns in brackets settled a tie, and are not in the totals."), "quiet"))
    return blocks
