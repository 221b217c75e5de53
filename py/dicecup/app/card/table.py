"""The turn at a table with score cards: throwing, holding, scoring and Undo."""

from __future__ import annotations

from abc import abstractmethod

from dicecup.app.card import aloud, joker
from dicecup.app.kit.formats import spaced
from dicecup.app.kit.words import NOTHING, Text, plural, say
from dicecup.app.table.table import Phase, State, Table
from dicecup.cards.scorecard import THROWS, Scorecard
from dicecup.core.moves import Hold, Move, Roll, Score
from dicecup.core.rules import Rules


class CardTable(Table[State]):
    asked_about: tuple[str, Scorecard] | None = None
    """The part of the card that the player wants explained, for as long as the position stays this one."""

    # What each game fills in.

    @abstractmethod
    def card_of(self, state: State, seat: int) -> Scorecard:  # type: ignore[misc]
        """That seat's card in a position, with the dice if it is to move."""

    @abstractmethod
    def box_name(self, box: str) -> Text: ...

    @abstractmethod
    def five_alike_cheer(self) -> Text: ...

    @abstractmethod
    def others_after_turn(self) -> Text:
        """For screen readers, as a box is filled: what it means for the other players."""

    @abstractmethod
    def celebrate(self) -> None:
        """The last box has been filled."""

    def score_in_words(self, box: str, points: int) -> Text:
        return plural("{box}: {n} point", "{box}: {n} points", points, box=self.box_name(box))

    def announce_score(self, box: str, points: int, *more: Text | None) -> None:
        self.device.page.announce(say("{box}: {points}.", box=self.box_name(box), points=points), *more)

    # Where it stands.

    @property
    def turn(self) -> Scorecard:
        """The card and the dice of the seat to move."""
        return self.card_of(self.state, self.state.to_move or 0)

    @property
    def in_front(self) -> Scorecard:
        """The card that is on show."""
        return self.turn

    @property
    def last_scored(self) -> tuple[Scorecard, str, Scorecard] | None:
        """If the last move filled a box: that box, between the card before and after."""
        if not isinstance(self.last_move, Score):
            return None
        before, _, after = self.steps[-1]
        seat = before.to_move or 0
        return self.card_of(before, seat), self.last_move.box, self.card_of(after, seat)

    def stage(self) -> Text:
        if self.state.finished:
            return say("Game over")
        shown = self.steps[-1][0] if self.phase is Phase.HANDING_OVER else self.state
        return say("Turn {turn}/{turns}", turn=shown.turns_played // len(shown.totals) + 1, turns=self.turn.card.turns)

    @property
    def takes_taps(self) -> bool:
        """Whether the next move is for a person at this device to make, now."""
        return self.takes_moves

    @property
    def is_typing(self) -> bool:
        """With real dice, whether the keypad is out."""
        return self.keypad is not None and not self.state.finished and (self.keypad.is_open or not self.turn.dice)

    @property
    def can_undo_box(self) -> bool:
        return self.takes_moves and isinstance(self.last_move, Score) and self.source.may_take_back

    @property
    def wasted_throws_warning(self) -> Text:
        """After a zero that was taken with throws left, where Undo can take it back."""
        if not self.last_scored or self.keypad or (self.source.is_remote and not self.can_undo_box):
            return NOTHING
        before, _, after = self.last_scored
        left = THROWS - before.throws
        if not left or self.state.finished or after.total > before.total:
            return NOTHING
        return plural(
            "You had {n} throw left. Undo takes it back.", "You had {n} throws left. Undo takes it back.", left
        )

    # Moves.

    def land(self, roll: Roll) -> None:
        positions = self.state.next_throw().positions
        self.play(roll)
        turn, page = self.turn, self.device.page
        if self.keypad:  # real dice have landed already
            page.sound("clean")
        else:
            self.tumble(positions, roll)
        self.announce_throw()
        if turn.previews.get("five_alike") or turn.joker:
            page.cue({"type": "moment", "name": "five-alike", "text": self.five_alike_cheer()})

    def announce_throw(self, news: Text = NOTHING) -> None:
        self.device.page.announce(news, aloud.throw(self.turn, self.box_name))

    def toggle_hold(self, position: int) -> None:
        held = tuple(sorted(set(self.turn.held) ^ {position}))
        if isinstance(self.last_move, Hold):  # the record keeps one hold for each throw
            self.take_back()
        if held == self.turn.held:
            self.save()
        else:
            self.play(Hold(held))
        page = self.device.page
        page.sound("hold" if position in held else "release")
        page.announce(aloud.hold(self.turn, position))

    def score(self, box: str) -> None:
        self.choose(Score(box))

    def receive(self, move: Move) -> None:
        super().receive(move)
        if self.last_scored:
            self.show_score(*self.last_scored)

    def show_score(self, before: Scorecard, box: str, after: Scorecard) -> None:
        page, points, earned_bonus = self.device.page, after.boxes[box], after.bonus > before.bonus
        page.cue({"type": "written", "control": f"box-{box}"})
        extra = after.extra - before.extra
        self.announce_score(
            box,
            points,
            joker.extra_earned(extra) if extra else None,
            say("Bonus {points}!", points=after.bonus) if earned_bonus else None,
            say("Total {total}.", total=after.total),
            self.others_after_turn(),
            self.wasted_throws_warning,
        )
        if extra:
            page.cue({"type": "moment", "name": "bonus", "text": joker.extra_earned(extra)})
        elif earned_bonus:
            page.cue({"type": "moment", "name": "bonus", "text": say("Bonus +{points}", points=after.bonus)})
        if self.state.finished:
            self.celebrate()
        elif not (earned_bonus or extra):
            page.sound("score" if points else "zero")

    def undo_box(self) -> None:
        self.take_back()
        self.start_afresh()
        self.save()
        page, turn = self.device.page, self.turn
        page.sound("release")
        page.announce(
            say("Box taken back. The dice show {dice}.", dice=spaced(turn.dice)),
            say("Total {total}.", total=turn.total),
        )


AnyCardTable = CardTable[Rules]
