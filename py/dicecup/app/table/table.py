"""One game in play. Each game has a subclass, with its own moves and the words for them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import ClassVar, Generic, NamedTuple, TypeVar

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import with_commas
from dicecup.app.kit.words import Phrase, Text, say
from dicecup.app.store.device import Device
from dicecup.app.store.history import Unlocked
from dicecup.app.table import keypads
from dicecup.app.table.dealers import Dealer, OwnDice
from dicecup.app.table.records import with_details
from dicecup.app.table.remote import Remote
from dicecup.core.errors import BadRecord
from dicecup.core.moves import Hold, Move, Roll
from dicecup.core.record import Record
from dicecup.core.replay import steps
from dicecup.core.rules import Rules
from dicecup.games import kind_named
from dicecup.progress.played import Played, checked_details
from dicecup.progress.xp import is_ranked

TABLE = "table/"

State = TypeVar("State", bound=Rules, covariant=True)

_RESULT_BEAT_MS = 800  # longer than the page's guard against double taps, which hides any mashing
# Someone still mashing Roll has not seen what happened: wait for them to stop, but not for ever.
_QUIET_MS = 350
_LONGEST_BEAT_MS = 3000


class Phase(Enum):
    """The table takes moves only when it is READY."""

    READY = auto()
    THROWING = auto()  # the dealer has yet to answer
    HANDING_OVER = auto()  # a turn has ended, and is still on show
    FINISHING = auto()  # the result has just appeared, and its buttons wait a moment
    FINISHED = auto()


class Seat(NamedTuple):
    name: str
    computer: str | None = None
    """The character that plays it, or None for a person."""


class Achievement(NamedTuple):
    title: Phrase
    how: Phrase
    goal: int | None = None
    """The figure to reach, for one that can be come near."""


class Table(ABC, Generic[State]):
    achievements: ClassVar[Mapping[str, Achievement]] = {}
    """The words for those that this game can earn, by id."""

    def __init__(self, device: Device, record: Record) -> None:
        """Raises a DicecupError unless the record is a sound game to go on with."""
        self.device = device
        self.kind = kind_named(record.game)
        self.details = checked_details(record)
        self._first_record = record
        self._start: State = self.kind.start(record)
        self.steps = list(steps(self._start, record.moves))
        """Each move, between the positions before and after it."""
        self._moves = [str(move) for _, move, _ in self.steps]
        if self.state.finished != (self.details.finished_at is not None):
            raise BadRecord('"finished_at" does not agree with the moves', code="bad_key", key="finished_at")

        self.phase = Phase.FINISHED if self.state.finished else Phase.READY
        computers = self.details.bots or (None,) * len(record.players)
        self.seats = tuple(Seat(*seat) for seat in zip(record.players, computers, strict=False))
        """Empty in a game for one."""
        self.keypad: keypads.Keypad | None = None
        if self.details.mode == "real":
            self.keypad = keypads.Keypad(device, self.slot, self.details.id, lambda: self._moves)
        self.dealer: Dealer = self.keypad or self._own_dice()
        self.remote: Remote | None = None
        """Set when the game is played with other phones."""
        self.hint_shown = False
        self._achieved = Unlocked()
        self._mashed_at = 0
        self._score_told = self.kind.final_score(self.state) if self.state.finished else None

    def _own_dice(self) -> OwnDice:
        if self.details.dice is None:
            raise BadRecord('it has no "seed"', code="missing_key", key="seed")
        return OwnDice(self.details.dice)

    # What each game fills in.

    @abstractmethod
    def name(self) -> Text:
        """Which game this is, for a question about it."""

    @abstractmethod
    def stage(self) -> Text:
        """How far it has got."""

    @abstractmethod
    def land(self, roll: Roll) -> None:
        """Put a throw on the table, wherever its faces came from."""

    def receive(self, move: Move) -> None:
        """Show a move that was made elsewhere, as if it had been made here."""
        if isinstance(move, Roll):
            self.land(move)
        else:
            self.play(move)

    def look_away(self) -> None:
        """The player has turned to another game or another tab."""

    def rewind(self) -> Text:
        """With real dice: take back the last thing entered, and say what it was."""
        self.take_back()
        return say("Taken back.")

    # Where it stands.

    @property
    def state(self) -> State:
        return self.steps[-1][2] if self.steps else self._start

    @property
    def last_move(self) -> Move | None:
        return self.steps[-1][1] if self.steps else None

    @property
    def slot(self) -> str:
        return self.kind.slot_for(self.details)

    @property
    def position(self) -> str:
        """A name for this position, which survives a reload and any hold. All blank cards share one."""
        moves = [move for _, move, _ in self.steps if not isinstance(move, Hold)]
        if not (moves or self.seats) and self.details.mode == "standard":
            return self.slot
        return f"{self.details.id} {len(moves)} {moves[-1] if moves else ''}"

    @property
    def in_progress(self) -> bool:
        return bool(self.steps) and not self.state.finished

    @property
    def takes_moves(self) -> bool:
        is_own_move = self.remote is None or self.remote.may_move
        return self.phase is Phase.READY and is_own_move and not self.device.overlay.paused

    @property
    def result_is_ready(self) -> bool:
        return self.phase is Phase.FINISHED and not self.device.overlay.paused

    @property
    def record(self) -> Record:
        return with_details(replace(self._first_record, moves=tuple(self._moves)), self.details)

    @property
    def played(self) -> Played:
        """The finished game."""
        return Played(self.record, self.details, self.state)

    @property
    def level_reached(self) -> int | None:
        return self._achieved.level

    @property
    def unlocked(self) -> list[Text]:
        """What finishing this game achieved."""
        level, earned = self._achieved
        titles = [words.title() for name, words in self.achievements.items() if name in earned]
        return [say("Level {level}", level=level), *titles] if level else titles

    # Moves.

    def roll(self) -> None:
        self.dealer.deal(self.state.next_throw(), self.land)

    def tumble(self, dice: tuple[int, ...], roll: Roll, pace: wire.ThrowPace = "usual") -> None:
        """Show these dice being thrown. Real ones have been thrown already."""
        if self.keypad:
            self.device.page.sound("roll")
        else:
            self.device.page.cue({"type": "tumble", "dice": dice, "faces": roll.faces, "pace": pace})

    def play(self, move: Move) -> None:
        """Make a move and store it."""
        page = self.device.page
        if not self.steps:
            self.details = replace(self.details, started_at=page.now)
            page.tell({"type": "started", "game": self.kind.name})
        self.steps.append((self.state, move, self.state.after(move)))
        self._moves.append(str(move))
        if not isinstance(move, Hold):  # fast taps on several dice must all count
            self.start_afresh()
        if self.state.finished:
            self._finish()
        self.save()

    def take_back(self) -> Move:
        """Undo the last move. The caller saves."""
        if self.state.finished:
            self.device.history.remove(self.played)
            self.details = replace(self.details, finished_at=None)
        self.phase = Phase.READY
        self._moves.pop()
        return self.steps.pop()[1]

    def rewrite(self, moves: Iterable[Move]) -> None:
        """With real dice: put corrected moves in place of all the game's moves, and store them."""
        spelt = [str(move) for move in moves]
        corrected = list(steps(self._start, spelt))
        if self.state.finished and not corrected[-1][2].finished:
            self.take_back()  # which takes it out of the history
        self._moves, self.steps = spelt, corrected
        self.device.page.next_revision()
        if self.details.finished_at is not None:
            self.device.history.correct(self.played)
            self._tell_host()
        elif self.state.finished:
            self._finish()
        self.save()

    def start_afresh(self) -> None:
        """The position is a new one, so taps, hints and typing that were meant for the old one no longer hold."""
        self.device.page.next_revision()
        self.hint_shown = False
        if self.keypad:
            self.keypad.clear()

    def save(self) -> None:
        if self.remote:
            self.remote.keep()
            return
        self.device.saves.write(TABLE + self.slot, self.record.to_json())
        if self.keypad:
            self.keypad.save()

    def _finish(self) -> None:
        page = self.device.page

        async def offer_buttons() -> None:
            await self.beat(_RESULT_BEAT_MS)
            if self.phase is Phase.FINISHING:
                self.phase = Phase.FINISHED

        self.details = replace(self.details, finished_at=page.now)
        # A remote game goes into the history when it has ended for everyone.
        self._achieved = Unlocked() if self.remote else self.device.history.add_finished(self.played)
        if self.unlocked:
            page.announce(say("Unlocked: {titles}.", titles=with_commas(*self.unlocked)))
        self.phase = Phase.FINISHING
        page.start(offer_buttons())
        self._tell_host()

    def _tell_host(self) -> None:
        """After an Undo with real dice a game can finish twice. The host hears again only if the score has changed."""
        name, details, score = self.kind.name, self.details, self.kind.final_score(self.state)
        if score != self._score_told:
            self._score_told = score
            self.device.page.tell(
                {
                    "type": "finished",
                    "game": name,
                    "score": score,
                    "game_id": details.id,
                    "mode": details.mode,
                    "ranked": is_ranked(name, details),
                }
            )

    # Beats: moments without moves, so that a tap meant for what came before cannot land on what follows.

    async def beat(self, milliseconds: int) -> None:
        page = self.device.page
        began = page.now
        await page.sleep(milliseconds)
        while 0 <= page.now - self._mashed_at < _QUIET_MS and page.now - began < _LONGEST_BEAT_MS:
            await page.sleep(_QUIET_MS)

    def mash_control(self) -> Control:
        """What a tap on the disabled main button presses during a beat."""

        def note_the_time() -> None:
            self._mashed_at = self.device.page.now

        # Translators: read aloud of a button that does nothing for a moment.
        return control("mash", say("Wait"), note_the_time)


AnyTable = Table[Rules]
