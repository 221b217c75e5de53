"""With real dice: correcting an earlier box or its dice, without retyping what followed."""

from __future__ import annotations

from functools import partial

from dicecup.app.five_dice.names import box_name
from dicecup.app.five_dice.table import FiveDiceTable
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import dice, menu, row, select, sheet, text
from dicecup.app.kit.controls import control, only_if
from dicecup.app.kit.words import Text, number, plural, say
from dicecup.app.table import real_dice
from dicecup.cards.card import SIMPLE
from dicecup.core.moves import FACES, POSITIONS, Move, Roll, Score


def show(table: FiveDiceTable) -> None:
    def pick(at: int) -> None:
        table.device.overlay.open(_Correction(table, at).draw)

    def draw() -> wire.Sheet:
        rows = [
            control(f"correct-{box}", box_name(box), partial(pick, at), value=number(table.state.boxes[box]))
            for box, at in reversed(_scored_at(table).items())
        ]
        return sheet(say("Correct a box"), text(say("Which was wrong? The latest is first."), "quiet"), menu(*rows))

    table.device.overlay.open(draw)


def _scored_at(table: FiveDiceTable) -> dict[str, int]:
    """Each filled box, and the place among the game's moves of the one that filled it."""
    return {move.box: at for at, (_, move, _) in enumerate(table.steps) if isinstance(move, Score)}


class _Correction:
    def __init__(self, table: FiveDiceTable, at: int) -> None:
        self._table, self._at = table, at
        self._scored_at = _scored_at(table)
        self._old_box = self._box = next(box for box, place in self._scored_at.items() if place == at)
        self._old_dice = table.steps[at][0].dice
        self._dice = list(self._old_dice)

    def draw(self) -> wire.Sheet:
        faces = {face: number(face) for face in FACES}
        pickers = [
            select(
                f"right-die-{position}",
                say("Die {position}", position=position),
                faces,
                face,
                partial(self._set_die, position),
            )
            for position, face in zip(POSITIONS, self._dice, strict=True)
        ]
        changed = self._box != self._old_box or tuple(self._dice) != self._old_dice
        swap = self._swap()
        return sheet(
            # Translators: a title, with a verb: put right what was entered in this box.
            say("Correct {box}", box=box_name(self._old_box)),
            dice(self._dice),
            row(*pickers),
            select("right-box", say("Box"), {box: box_name(box) for box in SIMPLE.boxes}, self._box, self._set_box),
            text(self._outcome(), "lead"),
            text(swap, "warning") if swap else None,
            footer=[
                # Translators: a button: make no correction.
                control("keep", say("Leave it"), self._table.device.overlay.back),
                control("correct", say("Correct it"), only_if(changed, self._correct), tone="primary"),
            ],
        )

    def _set_die(self, position: int, face: int) -> None:
        self._dice[position - 1] = face

    def _set_box(self, box: str) -> None:
        self._box = box

    def _outcome(self) -> Text:
        scored = SIMPLE.points(self._box, tuple(self._dice))
        return plural("{box}: {n} point", "{box}: {n} points", scored, box=box_name(self._box))

    def _swap(self) -> Text | None:
        if self._box == self._old_box or self._box not in self._scored_at:
            return None
        other_dice = self._table.steps[self._scored_at[self._box]][0].dice
        return plural(
            "The turn now in {box} will move to {other}, for {n} point.",
            "The turn now in {box} will move to {other}, for {n} points.",
            SIMPLE.points(self._old_box, other_dice),
            box=box_name(self._box),
            other=box_name(self._old_box),
        )

    def _correct(self) -> None:
        moves = [move for _, move, _ in self._table.steps]
        for position, face in zip(POSITIONS, self._dice, strict=True):
            self._correct_last_throw_of(position, face, moves)
        if self._box in self._scored_at:
            moves[self._scored_at[self._box]] = Score(self._old_box)
        moves[self._at] = Score(self._box)
        keypad = self._table.keypad
        assert keypad
        taken_back = [move for _, move, _ in real_dice.steps_taken_back(self._table, keypad)]
        swapped = [Score(self._old_box) if move == Score(self._box) else move for move in taken_back]
        real_dice.correct(self._table, keypad, moves, swapped)
        overlay = self._table.device.overlay
        overlay.close()
        overlay.notify(self._outcome())

    def _correct_last_throw_of(self, position: int, face: int, moves: list[Move]) -> None:
        """Change the face in the last throw that included this die. The turn's other throws stay as entered."""
        for at in reversed(range(self._at)):
            before, move = self._table.steps[at][0], moves[at]
            if isinstance(move, Roll) and position not in before.held:
                faces = list(move.faces)
                faces[before.next_throw().positions.index(position)] = face
                moves[at] = Roll(tuple(faces))
                return
