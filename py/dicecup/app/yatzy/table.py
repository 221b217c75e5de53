"""The Yatzy table: a card for each seat, and turns in seat order."""

from __future__ import annotations

from dicecup.app.card.coaching import CardCoaching
from dicecup.app.card.table import CardTable
from dicecup.app.kit import wire
from dicecup.app.kit.formats import as_sentence, spaced
from dicecup.app.kit.words import NOTHING, Text, plural, say
from dicecup.app.seats.table import SeatedTable
from dicecup.app.table.table import Phase
from dicecup.app.table.verdicts import verdict
from dicecup.app.yatzy.achievements import ACHIEVEMENTS
from dicecup.app.yatzy.names import box_name
from dicecup.cards.card import Card
from dicecup.cards.coach import Coach
from dicecup.cards.scorecard import Scorecard
from dicecup.core.moves import Entry, Hold, Roll, parse_move
from dicecup.yatzy import bots
from dicecup.yatzy.rules import Yatzy

NEEDS_THE_COACH = "sharp"

# A computer's pauses at the normal speed. With three quick throws and its hand-over, a turn is about three seconds.
_PICKING_UP_MS = 150
_LOOKING_MS = 300
_HOLDING_MS = 200
_SHOWING_SCORE_MS = 700
_SPEEDS = {"slow": 2.0, "normal": 1.0, "fast": 0.5}
_HURRIED_SCORE_MS = 400
_TIME_TO_UNDO_MS = 3000


class YatzyTable(CardTable[Yatzy], SeatedTable[Yatzy]):
    achievements = ACHIEVEMENTS
    coaching: CardCoaching | None = None
    """Given once the table is shown."""
    is_hurried = False
    """The computers play without pauses, until it is a person's turn."""

    def name(self) -> Text:
        if self.keypad:
            return say("Yatzy scorepad")
        # Translators: the game's name, as your country knows it, but no trademark.
        return say("Yatzy")

    def card_of(self, state: Yatzy, seat: int) -> Scorecard:
        return state.cards[seat]

    def box_name(self, box: str) -> Text:
        return box_name(box)

    # Where it stands.

    @property
    def seat_in_front(self) -> int:
        """Whose card is on show. It stays for a moment after their turn."""
        position = self.steps[-1][0] if self.shows_ended_turn else self.state
        return position.to_move or 0

    @property
    def in_front(self) -> Scorecard:
        return self.state.cards[self.seat_in_front]

    @property
    def takes_taps(self) -> bool:
        return self.takes_moves and not self.computer_to_move

    @property
    def _computer_moved_last(self) -> bool:
        return bool(self.steps and self.seats[self.steps[-1][0].to_move or 0].computer)

    @property
    def can_undo_box(self) -> bool:
        """Until the next throw, whoever makes it. In a room, everyone has seen the box."""
        if not self.last_scored or self._computer_moved_last or self.source.is_remote:
            return False
        return not self.state.finished and not self.device.overlay.paused

    @property
    def wasted_throws_warning(self) -> Text:
        is_their_card = len(self.seats) == 1 or self.shows_ended_turn
        return super().wasted_throws_warning if self.can_undo_box and is_their_card else NOTHING

    # Moves, and the words for them.

    def tumble(self, dice: tuple[int, ...], roll: Roll, speed: wire.ThrowSpeed = "usual") -> None:
        if not self.is_hurried:
            is_quick = self.computer_to_move or self.device.settings.speed.value == "fast"
            super().tumble(dice, roll, "quick" if is_quick else speed)

    def announce_throw(self, news: Text = NOTHING) -> None:
        """Speech must keep up with other players' dice, so it gives only their faces."""
        if self.source.may_move and not self.computer_to_move:
            super().announce_throw(news)
        elif not self.is_hurried:
            self.device.page.announce(as_sentence(spaced(self.turn.dice)))

    def five_alike_cheer(self) -> Text:
        return say("Yatzy!")

    def score_in_words(self, box: str, points: int) -> Text:
        if len(self.seats) == 1:
            return super().score_in_words(box, points)
        name = self.seats[self.steps[-1][0].to_move or 0].name
        # Translators: what a player has just scored, as in “Ann: 25 points in Full house”.
        return plural("{name}: {n} point in {box}", "{name}: {n} points in {box}", points, name=name, box=box_name(box))

    def announce_score(self, box: str, points: int, *more: Text | None) -> None:
        self.device.page.announce(as_sentence(self.score_in_words(box, points)), *more)

    @property
    def whose_turn(self) -> Text:
        seat = self.state.to_move
        return NOTHING if seat is None or len(self.seats) == 1 else say("{name}’s turn", name=self.seats[seat].name)

    def others_after_turn(self) -> Text:
        return as_sentence(self.whose_turn) if self.whose_turn else NOTHING

    def show_score(self, before: Scorecard, box: str, after: Scorecard) -> None:
        if len(self.seats) > 1 and not self.state.finished:
            self.begin_hand_over()
        super().show_score(before, box, after)

    def celebrate(self) -> None:
        page, winners = self.device.page, self.state.winners
        names = [seat.name for seat in self.seats]
        page.announce(
            say("Game over."), as_sentence(verdict(names, winners, self.stand_ins)) if len(names) > 1 else None
        )
        if all(self.seats[seat].computer for seat in winners):
            page.sound("finish")
        else:
            page.cue({"type": "moment", "name": "win"})
            page.tell({"type": "celebrate"})

    def undo_box(self) -> None:
        self.calling_next_player = self.is_hurried = False
        super().undo_box()

    def rewind(self) -> Text:
        move = self.take_back()
        return say("Taken back: {box}.", box=box_name(move.box)) if isinstance(move, Entry) else say("Taken back.")

    # Handing over.

    @property
    def hand_over_ms(self) -> int:
        if self._computer_moved_last:
            return _HURRIED_SCORE_MS if self.is_hurried else self._pause(_SHOWING_SCORE_MS)
        return _TIME_TO_UNDO_MS if self.wasted_throws_warning else super().hand_over_ms

    async def hand_over(self) -> None:
        if self._computer_moved_last and not (self.computer_to_move or self.passes_to_a_person):
            await self.beat(self.hand_over_ms)  # someone who is still hurrying it must not spend their own throws
            self.finish_hand_over()
        else:
            await super().hand_over()

    def finish_hand_over(self) -> None:
        super().finish_hand_over()
        self.is_hurried = self.is_hurried and self.computer_to_move is not None

    # Computers.

    @property
    def waits_for_coach(self) -> bool:
        """Whether the computer to move plays by its card's file, and that is not here."""
        has_coach = self.coaching is not None and self.coaching.coach is not None
        return not has_coach and self.computer_to_move == NEEDS_THE_COACH and not self.source.is_remote

    @property
    def moves_by_itself(self) -> bool:
        return super().moves_by_itself and not self.waits_for_coach

    @property
    def can_be_hurried(self) -> bool:
        is_computers_card = self.phase is Phase.READY or self._computer_moved_last
        return self.moves_by_itself and is_computers_card and not self.device.overlay.paused

    def hurry(self) -> None:
        if not self.is_hurried:
            self.is_hurried = True
            self.device.page.next_revision()  # which ends the pause that is under way

    async def move_by_itself(self) -> None:
        page, turn = self.device.page, self.turn
        await page.sleep(self._pause(_LOOKING_MS if turn.dice else _PICKING_UP_MS))
        move = (
            parse_move(bots.computer_moves(turn, self.computer_to_move or "", self._coach_for)[0])
            if turn.dice
            else None
        )
        if isinstance(move, Hold) and move.positions != turn.held:
            self.play(move)
            await page.sleep(self._pause(_HOLDING_MS))
        if move is None or isinstance(move, Hold):
            self.roll()
        else:
            self.choose(move)

    def _coach_for(self, card: Card) -> Coach:
        assert self.coaching and self.coaching.coach  # or the table would be waiting for it
        return self.coaching.coach

    def _pause(self, milliseconds: int) -> int:
        return 0 if self.is_hurried else round(milliseconds * _SPEEDS[self.device.settings.speed.value])
