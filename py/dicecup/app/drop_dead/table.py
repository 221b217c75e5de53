"""Moves at the Drop Dead table."""

from __future__ import annotations

from dicecup.app.drop_dead import hint, story
from dicecup.app.kit.formats import as_sentence, spaced
from dicecup.app.kit.words import Text, phrase, plural, say
from dicecup.app.seats.table import SeatedTable
from dicecup.app.store.device import Device
from dicecup.app.table.table import Achievement, MakeSource
from dicecup.core.moves import Bank, DeadThrow, Move, Roll, WholeTurn
from dicecup.core.record import Record
from dicecup.drop_dead import bots
from dicecup.drop_dead.kind import LONG_TURN
from dicecup.drop_dead.rules import DropDead

_ACHIEVEMENTS = {
    # Translators: this and the next three are the titles of achievements.
    "beat-computer": Achievement(phrase("Outlived"), phrase("Beat a computer at Drop Dead")),
    "long-turn": Achievement(phrase("Charmed life"), phrase("Score 60 in a turn, without poison"), LONG_TURN),
    "tie-break": Achievement(phrase("Sudden death"), phrase("Win Drop Dead in a tie-break")),
    "last-standing": Achievement(phrase("Last one standing"), phrase("Win a knockout of four or more")),
}
BETWEEN_THROWS_MS = {"slow": 1000, "normal": 500, "fast": 150}
"""By speed: from one throw's landing to the next that needs no tap."""


class DropDeadTable(SeatedTable[DropDead]):
    achievements = _ACHIEVEMENTS

    def __init__(self, device: Device, record: Record, make_source: MakeSource) -> None:
        super().__init__(device, record, make_source)
        self.auto_rolling = False
        self.chances: list[float] = []
        """Each seat's, as last worked out."""

    def name(self) -> Text:
        return say("Drop Dead")

    def stage(self) -> Text:
        return story.stage(self.state)

    @property
    def has_a_choice(self) -> bool:
        """Whether rolling on could cost the thrower anything. Safe banking leaves nothing to decide."""
        return self.state.can_bank and self.state.options.banking == "stake"

    @property
    def passes_to_a_person(self) -> bool:
        return super().passes_to_a_person and not self.auto_rolling

    @property
    def moves_by_itself(self) -> bool:
        if self.source.is_remote:
            return self.auto_rolling and self.takes_moves
        if self.keypad:  # the players throw for the computer, which only decides when to bank
            return self.computer_banks
        return self.auto_rolling or super().moves_by_itself

    @property
    def computer_banks(self) -> bool:
        character = self.computer_to_move
        return character is not None and not self.source.is_remote and bots.decide(self.state, character) == "bank"

    async def move_by_itself(self) -> None:
        await self.device.page.sleep(BETWEEN_THROWS_MS[self.device.settings.speed.value])
        if self.computer_banks:
            self.bank()
        elif self.moves_by_itself:  # auto-roll may have been switched off meanwhile
            self.roll()

    def look_away(self) -> None:
        self.auto_rolling = False

    def land(self, roll: Roll) -> None:
        turn = story.turn_steps(self.steps, self.state.turns_played)
        live, turns_played = story.layout(turn).live, self.state.turns_played
        if self.device.settings.speed.value == "fast":
            self.tumble(live, roll, "quick")
        else:
            self.tumble(live, roll, "slow" if len(live) == 1 else "usual")
        self.move(roll)
        if self.state.turns_played > turns_played:
            self.device.page.cue({"type": "moment", "name": "dropped-dead", "dice": live})

    def bank(self) -> None:
        self.choose(Bank())

    def receive(self, move: Move) -> None:
        if isinstance(move, Roll):
            self.land(move)
        else:
            self.move(move)

    def move(self, move: Move) -> None:
        before, page, by_computer = self.state, self.device.page, self.computer_to_move
        self.play(move)
        after = self.state
        turn_over = after.turns_played > before.turns_played
        rolls_on = not turn_over and (by_computer or (self.auto_rolling and not self.has_a_choice))
        if rolls_on and isinstance(move, Roll):
            # Speech must keep up with dice that roll by themselves, so the whole story waits until they stop.
            page.announce(as_sentence(spaced(move.faces)))
        else:
            page.announce(story.spoken(before, move, after, self.stand_ins))
        if after.finished:
            page.cue({"type": "moment", "name": "win"})
            page.tell({"type": "celebrate"})
        elif turn_over:
            self.begin_hand_over()
            if isinstance(move, Bank):  # dropping dead has a moment of its own
                page.sound("score")
        else:
            page.sound("clean" if after.turn.live == before.turn.live else "dead")
        if self.has_a_choice or (turn_over and not self.device.settings.keep_rolling.value):
            self.auto_rolling = False

    def toggle_auto_roll(self) -> None:
        self.auto_rolling = not self.auto_rolling
        if self.auto_rolling:
            self.roll()

    def toggle_hint(self) -> None:
        self.hint_shown = not self.hint_shown
        if self.hint_shown:
            status = hint.advice(self.state)
            self.device.page.announce(as_sentence(status["text"]), status["detail"])

    def rewind(self) -> Text:
        move = self.take_back()
        if isinstance(move, Bank) and self.computer_to_move:  # what was mistyped is the throw before it
            move = self.take_back()
        name = story.name_to_move(self.state)
        match move:
            case Roll(faces):
                return say("Taken back: {name}’s throw {dice}.", name=name, dice=spaced(faces))
            case DeadThrow(dice):
                return plural(
                    "Taken back: {name}’s {n} dead die.", "Taken back: {name}’s {n} dead dice.", dice, name=name
                )
            case WholeTurn(points):
                return say("Taken back: {name}’s turn of {points}.", name=name, points=points)
        return say("Taken back: {name}’s bank of {points}.", name=name, points=self.state.turn.points)
