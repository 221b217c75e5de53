"""Moves at the Drop Dead table."""

from __future__ import annotations

from dicecup.app.drop_dead import hint, story
from dicecup.app.kit.formats import as_sentence, spaced
from dicecup.app.kit.words import Text, phrase, plural, say
from dicecup.app.store.device import Device
from dicecup.app.table import emblems
from dicecup.app.table.table import Achievement, Phase, Table
from dicecup.app.table.tables import Tables
from dicecup.core.moves import Bank, DeadThrow, Move, Roll, WholeTurn
from dicecup.core.record import Record
from dicecup.drop_dead.kind import LONG_TURN
from dicecup.drop_dead.rules import DropDead

_ACHIEVEMENTS = {
    # Translators: this and the next three are the titles of achievements.
    "beat-computer": Achievement(phrase("Outlived"), phrase("Beat a computer at Drop Dead")),
    "long-turn": Achievement(phrase("Charmed life"), phrase("Score 60 in a turn, without poison"), LONG_TURN),
    "tie-break": Achievement(phrase("Sudden death"), phrase("Win Drop Dead in a tie-break")),
    "last-standing": Achievement(phrase("Last one standing"), phrase("Win a knockout of four or more")),
}
_STILLNESS_MS = 600


def begin(device: Device, tables: Tables, record: Record) -> None:
    tables.begin(tables.open(record))
    device.page.announce(say("{name} goes first.", name=record.players[0]))


class DropDeadTable(Table[DropDead]):
    achievements = _ACHIEVEMENTS

    def __init__(self, device: Device, record: Record) -> None:
        super().__init__(device, record)
        self.emblems = emblems.of(record)
        self.auto_rolling = False
        self.calling_next_player = False
        """In a hand-over's second part: the tray has left the turn that ended, and shows who throws next."""
        self.chances: list[float] = []
        """Each seat's, as last worked out."""

    def name(self) -> Text:
        return say("Drop Dead")

    def stage(self) -> Text:
        return story.stage(self.state)

    @property
    def computer_to_move(self) -> str | None:
        """The character of the computer whose turn it is. None if it is a person's, or the game is over."""
        seat = self.state.to_move
        return None if seat is None else self.seats[seat].computer

    @property
    def has_a_choice(self) -> bool:
        """Whether rolling on could cost the thrower anything. Safe banking leaves nothing to decide."""
        return self.state.can_bank and self.state.options.banking == "stake"

    @property
    def passes_to_a_person(self) -> bool:
        """Whether the coming turn is a person's, which someone else's taps could spend."""
        people = sum(seat.computer is None for seat in self.seats)
        return people > 1 and not self.computer_to_move and not self.auto_rolling

    async def call_next_player(self) -> None:
        """Show who throws next, until the last player has stopped tapping."""
        page = self.device.page
        if not self.calling_next_player and not self.remote:  # a room chimes for its own players
            page.sound("turn")
        self.calling_next_player = True
        await page.sleep(_STILLNESS_MS)
        while 0 <= (still_for := page.now - self._mashed_at) < _STILLNESS_MS:
            await page.sleep(_STILLNESS_MS - still_for)

    def finish_hand_over(self) -> None:
        self.phase, self.calling_next_player = Phase.READY, False
        self.device.page.next_revision()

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
        if self.remote:
            self.remote.send(Bank())
        else:
            self.move(Bank())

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
            page.announce(story.spoken(before, move, after))
        if after.finished:
            page.cue({"type": "moment", "name": "win"})
            page.tell({"type": "celebrate"})
        elif turn_over:
            self.phase = Phase.HANDING_OVER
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
