"""One game in play. Each game has a subclass, with its own moves and the words for them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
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
from dicecup.app.table.records import with_details
from dicecup.app.table.source import OwnDice, Source
from dicecup.core.chance import new_seed
from dicecup.core.details import Details
from dicecup.core.errors import BadRecord
from dicecup.core.moves import Hold, Move, Roll
from dicecup.core.record import Record
from dicecup.core.replay import steps
from dicecup.core.rules import Rules
from dicecup.games import kind_named
from dicecup.progress.counts import Counts
from dicecup.progress.played import Played, checked_details
from dicecup.rivals import Rival, rivals_in

TABLE = "table/"

State = TypeVar("State", bound=Rules, covariant=True)

_RESULT_BEAT_MS = 800  # longer than the page's guard against double taps, which hides any mashing
# Someone still mashing Roll has not seen what happened: wait for them to stop, but not for ever.
_QUIET_MS = 350
_LONGEST_BEAT_MS = 3000


class Phase(Enum):
    """The table takes moves only when it is READY."""

    READY = auto()
    THROWING = auto()  # the source has yet to answer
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

    def __init__(self, device: Device, record: Record, make_source: MakeSource) -> None:
        """Raises a DicecupError unless the record is a sound game to go on with."""
        self.device = device
        self.kind = kind_named(record.game)
        self._details = checked_details(record)
        self._first_record = record
        self._rivals = rivals_in(record)
        self._start: State = self.kind.start(record)
        self.steps = list(steps(self._start, record.moves))
        """Each move, between the positions before and after it."""
        self._moves = [str(move) for _, move, _ in self.steps]
        self._phase = Phase.FINISHED if self.state.finished else Phase.READY
        computers = self.details.bots or (None,) * len(record.players)
        self.seats = tuple(Seat(*seat) for seat in zip(record.players, computers, strict=False))
        """Empty in a game for one."""
        self.keypad: keypads.Keypad | None = None
        if self.details.mode == "real":
            self.keypad = keypads.Keypad(device, self.slot, self.details.id, lambda: self._moves)
        self.source: Source = self.keypad or make_source(self) or self.own_dice()
        if not self.source.is_remote and self.state.finished != (self.details.finished_at is not None):
            raise BadRecord('"finished_at" does not agree with the moves', code="bad_key", key="finished_at")
        self.hint_shown = False
        self._achieved = Unlocked()
        self._mashed_at = 0
        self._score_told = self.played.score if self.state.finished and self.details.finished_at else None

    def own_dice(self) -> OwnDice:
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
        """Play a move that the source has handed over, and show it."""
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
    def phase(self) -> Phase:
        return Phase.THROWING if self._phase is Phase.READY and self.source.is_waiting else self._phase

    @property
    def details(self) -> Details:
        return self._details

    @property
    def counts(self) -> Counts:
        """What the game will count for, if it ends as it stands."""
        return self.device.history.counts_for(self._first_record, self.details)

    @property
    def rivals(self) -> Sequence[Rival]:
        """Friends on the same dice, from a link or a room."""
        return self._rivals or self.source.rivals

    @property
    def stand_ins(self) -> tuple[int, ...]:
        """By seat, how many turns a computer has played for an absent person."""
        return self.source.stand_ins or self.details.stand_ins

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
        return self.phase is Phase.READY and self.source.may_move and not self.device.overlay.paused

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
    def replaced_a_daily(self) -> bool:
        return self._achieved.replaced_a_daily

    @property
    def unlocked(self) -> list[Text]:
        """What finishing this game achieved."""
        level, earned = self._achieved.level, self._achieved.achievements
        titles = [words.title() for name, words in self.achievements.items() if name in earned]
        return [say("Level {level}", level=level), *titles] if level else titles

    # Moves.

    def roll(self) -> None:
        self.source.deal(self.state.next_throw(), self.land)

    def choose(self, move: Move) -> None:
        """The player's move, other than a throw. It comes back through `receive`."""
        self.source.send(move, self.receive)

    def tumble(self, dice: tuple[int, ...], roll: Roll, speed: wire.ThrowSpeed = "usual") -> None:
        """Show these dice being thrown. Real ones have been thrown already."""
        if self.keypad:
            self.device.page.sound("roll")
        else:
            self.device.page.cue({"type": "tumble", "dice": dice, "faces": roll.faces, "speed": speed})

    def play(self, move: Move) -> None:
        """Make a move and store it."""
        page = self.device.page
        if not self.steps:
            self._details = replace(self.details, started_at=page.now)
            self.device.history.dates.note_seen(self.details.day)
            page.tell({"type": "started", "game": self.kind.name})
        self.steps.append((self.state, move, self.state.after(move)))
        self._moves.append(str(move))
        if not isinstance(move, Hold):  # fast taps on several dice must all count
            self.start_afresh()
        if self.state.finished:
            self._show_result()
        self.save()

    def take_back(self) -> Move:
        """Undo the last move. The caller saves."""
        if self.state.finished:
            self.device.history.remove(self.played)
            self._details = replace(self.details, finished_at=None, finished_on=None)
        self._phase = Phase.READY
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
            self._tell_of_finish()
        elif self.state.finished:
            self._show_result()
        self.save()

    def jump_to(self, moves: Iterable[str]) -> None:
        """In a remote game: stand where these moves lead, with nothing shown on the way."""
        self.steps = list(steps(self._start, moves))
        self._moves = [str(move) for _, move, _ in self.steps]
        self._phase = Phase.FINISHED if self.state.finished else Phase.READY
        self.start_afresh()
        self._tell_of_finish()

    def start_afresh(self) -> None:
        """The position is a new one, so taps, hints and typing that were meant for the old one no longer hold."""
        self.device.page.next_revision()
        self.hint_shown = False
        if self.keypad:
            self.keypad.clear()

    def save(self) -> None:
        if not self.source.is_remote:
            self.device.saves.write(TABLE + self.slot, self.record.to_json())
        self.source.save()

    # Details.

    def note_hint(self) -> None:
        if not self.details.hinted:
            self._details = replace(self.details, hinted=True)
            self.save()

    def accept_deal(self, game_id: str, commit: str) -> None:
        """A server deals this game, which is known from now on by the server's id."""
        self._details = replace(self.details, id=game_id, commit=commit, nonce=new_seed())

    def throw_own_dice_from(self, move: int | None) -> None:
        """The move from which the device's seed takes over from the server's. None while the server deals."""
        self._details = replace(self.details, local_from=move)

    def adopt(self, game: Played) -> None:
        """Take the details that the history has for this same game."""
        self._first_record, self._details = game.record, game.details
        self._rivals = rivals_in(game.record)
        self.save()

    # Finishing.

    def finish(self, game: Played) -> None:
        """Count the game. Every game ends here: with its last move, or if it is remote, when its source says so."""
        details = replace(game.details, finished_on=self.device.page.zone.day_at(game.finished_at))
        game = Played(with_details(game.record, details), details, game.state)
        self.adopt(game)
        self._achieved = self.device.history.add_finished(game)
        self._tell_of_finish()

    def _show_result(self) -> None:
        async def offer_buttons() -> None:
            await self.beat(_RESULT_BEAT_MS)
            if self._phase is Phase.FINISHING:
                self._phase = Phase.FINISHED

        self._phase = Phase.FINISHING
        self.device.page.start(offer_buttons())
        if self.source.is_remote:
            self._tell_of_finish()
        else:
            self._details = replace(self.details, finished_at=self.device.page.now)
            self.finish(self.played)

    def _tell_of_finish(self) -> None:
        """Once the game is counted and its last move shown. After an Undo with real dice, only of another score."""
        if not self.state.finished or self.details.finished_at is None or self.played.score == self._score_told:
            return
        page, self._score_told = self.device.page, self.played.score
        if self.unlocked:
            page.announce(say("Unlocked: {titles}.", titles=with_commas(*self.unlocked)))
        page.tell(
            {
                "type": "finished",
                "game": self.kind.name,
                "score": self._score_told,
                "game_id": self.details.id,
                "mode": self.details.mode,
                "ranked": self.counts.board,
            }
        )

    # Handing over.

    def begin_hand_over(self) -> None:
        self._phase = Phase.HANDING_OVER

    def finish_hand_over(self) -> None:
        self._phase = Phase.READY
        self.device.page.next_revision()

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
MakeSource = Callable[[AnyTable], Source | None]
"""Gives a new table its source of moves, or None for the device's own dice."""
