"""Drop Dead's scorepad: every turn of every round."""

from __future__ import annotations

from collections.abc import Sequence

from dicecup.app.page import Json
from dicecup.app.views.blocks import grid, panel, text
from dicecup.app.views.drop_dead_story import Step


def scorepad(steps: Sequence[Step]) -> Json:
    return panel("Scorepad", *rounds(steps))


def rounds(steps: Sequence[Step]) -> list[Json]:
    lines: dict[tuple[int, int], list[object]] = {}
    for before, _, after in steps:
        if after.turns_played > before.turns_played:
            standings = before.standings
            tie = standings.tie_break.number if standings.tie_break else 0
            line = lines.setdefault(
                (standings.round, tie), ["Tie" if tie else standings.round, *[""] * len(after.players)]
            )
            line[standings.waiting[0] + 1] = f"({after.last_points})" if tie else after.last_points
    if not lines:
        return [text("Each turn is written here as it ends.", "empty")]
    state = steps[-1][2]
    rows = [*lines.values(), ["Total", *state.totals]]
    pad = grid("Points by round", ["Round", *state.players], rows, "l" + "r" * len(state.players), [len(lines)])
    ties = any(tie for _, tie in lines)
    return [pad, text("Turns in brackets settled a tie, and are not in the totals.", "quiet")] if ties else [pad]
