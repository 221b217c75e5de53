"""Correcting an earlier score on a scorepad, and keeping all that followed."""

from __future__ import annotations

from collections.abc import Sequence

from dicecup.core.errors import IllegalMove
from dicecup.core.moves import Entry, Move, Score
from dicecup.yatzy.rules import Yatzy


def with_entry(steps: Sequence[tuple[Yatzy, Move, Yatzy]], at: int, entry: Entry) -> list[Move]:
    """The game's moves with `entry` in place of the one at that index. Its box is the same, or one left open.

    A later score that rested on a joker which is now gone keeps its points, and loses its extra.
    """
    moves = [*(move for _, move, _ in steps[:at]), entry]
    state = steps[at][0].after(entry)
    for before, move, after in steps[at + 1 :]:
        try:
            state = state.after(move)
            moves.append(move)
        except IllegalMove:
            assert isinstance(move, Entry | Score)
            moves.append(Entry(move.box, after.cards[before.to_move or 0].boxes[move.box]))
            state = state.after(moves[-1])
    return moves
