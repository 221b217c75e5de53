"""A game as a room plays it: Drop Dead at one table, or Five Dice on a card each. A place is a seat's index."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from dicecup.core.chance import SeededDice
from dicecup.core.errors import BadRecord
from dicecup.core.moves import Roll
from dicecup.core.replay import State, final, steps
from dicecup.drop_dead.rules import DropDead
from dicecup.five_dice.rules import TURNS, FiveDice
from dicecup.rooms.seating import Json, Seating

Moves = tuple[str, ...]

_MOVE_SHOWN_FOR = 1000  # milliseconds: a computer's turn is logged at once, but takes time to watch


@dataclass(frozen=True, slots=True)
class OneTable:
    """Drop Dead. Everyone sees every move."""

    position: DropDead
    waiting_since: int
    moves: Moves = ()

    @classmethod
    def start(cls, seating: Seating, now: int) -> OneTable:
        return cls(DropDead.start(seating.names, seating.options), now)

    @property
    def finished(self) -> bool:
        return self.position.finished

    @property
    def winners(self) -> tuple[int, ...]:
        return self.position.winners

    def after(self, entry: Json) -> OneTable:
        moves = tuple(entry["moves"])
        since = entry["at"]
        if entry["by_computer"]:
            since = max(since, self.waiting_since + len(moves) * _MOVE_SHOWN_FOR)
        return OneTable(final(self.position, moves), since, self.moves + moves)

    def awaited_since(self, place: int) -> int | None:
        """Since when the game has waited for that place. None if it does not."""
        return self.waiting_since if self.position.to_move == place else None

    def check_dice(self, seating: Seating, seed: str) -> None:
        _check_dice(DropDead.start(seating.names, seating.options), self.moves, seed)


@dataclass(frozen=True, slots=True)
class Card:
    """One player's card, as far as this viewer may see it."""

    waiting_since: int
    turns_played: int = 0
    seen: tuple[Moves, ...] = ()
    """The moves of each turn that the viewer may see: the first few of `turns_played`."""
    position: FiveDice = FiveDice()  # noqa: RUF009 (it is immutable)
    """After the turns seen."""
    helped: bool = False
    """A computer played some of it."""

    @property
    def moves(self) -> Moves:
        return tuple(chain.from_iterable(self.seen))

    def seeing(self, turn: int, moves: Sequence[str]) -> Card:
        if turn < len(self.seen):
            return self
        return replace(self, seen=(*self.seen, tuple(moves)), position=final(self.position, moves))


@dataclass(frozen=True, slots=True)
class OwnCards:
    """Five Dice. All have the same dice, so a rival's turn is hidden until the viewer has played that turn."""

    cards: tuple[Card, ...]

    @classmethod
    def start(cls, seating: Seating, now: int) -> OwnCards:
        return cls((Card(now),) * len(seating.seats))

    @property
    def finished(self) -> bool:
        return all(card.turns_played == TURNS for card in self.cards)

    @property
    def winners(self) -> tuple[int, ...]:
        """Everyone with the highest total."""
        totals = [card.position.total for card in self.cards]
        return tuple(place for place, total in enumerate(totals) if self.finished and total == max(totals))

    def after(self, entry: Json) -> OwnCards:
        """Someone has ended a turn. If the viewer may see it, the entry holds that turn of all who have played it."""
        cards, place = list(self.cards), entry["place"]
        turn = cards[place].turns_played
        helped = cards[place].helped or entry["by_computer"]
        cards[place] = replace(cards[place], turns_played=turn + 1, waiting_since=entry["at"], helped=helped)
        for other, moves in enumerate(entry.get("sealed", ())):
            if moves:
                cards[other] = cards[other].seeing(turn, moves)
        return OwnCards(tuple(cards))

    def awaited_since(self, place: int) -> int | None:
        card = self.cards[place]
        return card.waiting_since if card.turns_played < TURNS else None

    def check_dice(self, seating: Seating, seed: str) -> None:
        for card in self.cards:
            _check_dice(FiveDice(), card.moves, seed)


def _check_dice(start: State, moves: Iterable[str], seed: str) -> None:
    dice = SeededDice(seed)
    for number, (before, move, _) in enumerate(steps(start, moves), 1):
        if isinstance(move, Roll) and move.faces != dice.faces(before.next_throw()):
            raise BadRecord("these faces are not the ones that the seed gives", number)
