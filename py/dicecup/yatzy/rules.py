"""A game of Yatzy, move by move."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from dicecup.cards.card import CARDS, CLASSIC, Card
from dicecup.cards.scorecard import Scorecard
from dicecup.core.errors import BadOptions, IllegalMove, quoted
from dicecup.core.moves import Bank, Faces, Move
from dicecup.core.record import check_name
from dicecup.core.rules import Throw

SEATS = range(1, 9)


@dataclass(frozen=True, slots=True)
class Yatzy:
    players: tuple[str, ...]
    cards: tuple[Scorecard, ...]
    """By seat. The dice are on the card of the seat to move."""
    turns_played: int = 0

    @classmethod
    def start(cls, players: Sequence[str], options: Mapping[str, object]) -> Yatzy:
        card = _chosen_card(options)
        if len(players) not in SEATS:
            fewest, most = SEATS[0], SEATS[-1]
            cause = f'Yatzy needs {fewest} to {most} names in "players", not {len(players)}'
            raise BadOptions(cause, code="seat_count", fewest=fewest, most=most)
        for name in players:
            check_name(name)
        return cls(tuple(players), (Scorecard.empty(card),) * len(players))

    @property
    def card(self) -> Card:
        return self.cards[0].card

    @property
    def finished(self) -> bool:
        return self.cards[-1].finished

    @property
    def to_move(self) -> int | None:
        return None if self.finished else self.turns_played % len(self.cards)

    @property
    def current(self) -> Scorecard:
        """The card of the seat to move, or of the last to have moved once the game is over."""
        return self.cards[-1 if self.to_move is None else self.to_move]

    @property
    def round(self) -> int:
        """From 1."""
        return min(self.turns_played // len(self.cards) + 1, self.card.turns)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(card.total for card in self.cards)

    @property
    def winners(self) -> tuple[int, ...]:
        """Equal totals share the win."""
        totals = self.totals
        return tuple(seat for seat, total in enumerate(totals) if total == max(totals)) if self.finished else ()

    @property
    def dice(self) -> Faces:
        return self.current.dice

    @property
    def legal_moves(self) -> tuple[str, ...]:
        return self.current.legal_moves

    def next_throw(self) -> Throw:
        return self.current.next_throw()._replace(turn=self.turns_played)

    def after(self, move: Move) -> Yatzy:
        seat = self.to_move
        if seat is None:
            raise IllegalMove("the game is over", code="game_over")
        if isinstance(move, Bank):
            raise IllegalMove("Yatzy has no banking", code="no_banking")
        cards = list(self.cards)
        cards[seat] = cards[seat].after(move)
        if cards[seat].dice:
            return Yatzy(self.players, tuple(cards), self.turns_played)
        *rivals, last = cards
        if rivals and rivals[-1].finished and not last.finished:
            cards[-1] = replace(last, to_beat=max(rival.total for rival in rivals))
        return Yatzy(self.players, tuple(cards), self.turns_played + 1)


def _chosen_card(options: Mapping[str, object]) -> Card:
    for option in options:
        if option != "card":
            cause = f"Yatzy has no option {quoted(option)}; its one option is card"
            raise BadOptions(cause, code="unknown_option", option=quoted(option))
    given = options.get("card")
    name = given.strip().lower() if isinstance(given, str) else given
    if name is None or name is False or name == "off":
        return CLASSIC
    if isinstance(name, str) and name in CARDS:
        return CARDS[name]
    cause = f'card must be "classic", "nordic" or "simple", not {quoted(given)}'
    raise BadOptions(cause, code="bad_option", option="card")
