"""Two cards from the same dice, side by side."""

from __future__ import annotations

from functools import partial

from dicecup.app.five_dice import review
from dicecup.app.five_dice.challenge import invitation, scores
from dicecup.app.five_dice.challenge.rematch import rematch_record
from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.five_dice.names import box_name
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import Cell, buttons, grid, pick_one, sheet, text
from dicecup.app.kit.controls import control
from dicecup.app.kit.formats import UNKNOWN, signed
from dicecup.app.kit.words import NOTHING, Text, number, plural, say, verbatim
from dicecup.app.store.device import Device
from dicecup.app.table.records import new_details, with_details
from dicecup.app.table.rival_names import name_of, tidied
from dicecup.app.table.tables import Tables
from dicecup.cards.review import review as judge_game
from dicecup.five_dice.rules import FiveDice
from dicecup.progress.played import Played
from dicecup.rivals import Rival, rivals_in


def show(device: Device, tables: Tables, coaching: Coaching, played: Played, rival: int = 0) -> None:
    """`rival` says which of the game's rivals comes first."""
    device.overlay.open(_Comparison(device, tables, coaching, played, rival).draw)


def rematch(device: Device, tables: Tables, rival: Rival) -> None:
    """Fresh dice, which this player takes first."""
    record = rematch_record(tidied(rival.game.name))
    table = tables.open(with_details(record, new_details("shared", device.page.now)))
    tables.ask_to_begin(table, say("New dice. You play first, then send them on."))


class _Comparison:
    def __init__(self, device: Device, tables: Tables, coaching: Coaching, played: Played, shown: int) -> None:
        self._device = device
        self._tables = tables
        self._coaching = coaching
        self._played = played
        self._rivals = rivals_in(played.record)
        self._shown = shown
        self._lost: dict[tuple[str, ...], float] | None = None
        """By each game's moves. None until the coach has answered."""
        device.page.start(self._judge_choices())

    async def _judge_choices(self) -> None:
        coach = await self._coaching.load()
        games = [self._played.record.moves, *(rival.game.moves for rival in self._rivals)]
        self._lost = {moves: judge_game(coach, moves).lost for moves in games} if coach else {}

    def draw(self) -> wire.Sheet:
        device, played, rival = self._device, self._played, self._rivals[self._shown]
        standing = scores.between(device.history.tally, rival) if device.history.is_counted else NOTHING
        again = control("rematch", say("Rematch"), partial(rematch, device, self._tables, rival), tone="primary")
        footer = [] if "room" in played.record.extra else [again]  # a room has its own Play again
        if played.details.deal and self._shown == 0:  # the challenger has yet to hear of it
            again.look["tone"] = "plain"
            send = partial(invitation.show, device, played)
            footer.append(control("send-back", say("Send your score"), send, tone="primary"))
        own_review = partial(review.show, device, self._tables, self._coaching, played)
        return sheet(
            scores.verdict(played.score, rival),
            self._choice_of_rival(),
            text(standing, "lead") if standing else None,
            self._summary(rival),
            text(say("Lost by choices is what a player’s moves cost against the best ones, luck aside."), "quiet"),
            *self._help_taken(rival),
            self._cards(rival),
            buttons(control("own-review", say("Review your game"), own_review, icon="chart")),
            footer=footer,
        )

    def _choice_of_rival(self) -> wire.Block | None:
        def choose(index: int) -> None:
            self._shown = index

        names = dict(enumerate(map(name_of, self._rivals)))
        return pick_one("rival", say("Compare with"), names, self._shown, choose) if len(names) > 1 else None

    def _summary(self, rival: Rival) -> wire.Block:
        def lost_in(moves: tuple[str, ...]) -> Text:
            if self._lost is None:
                return verbatim("…")
            return number(self._lost[moves], 1) if moves in self._lost else UNKNOWN

        rows: list[tuple[Cell, ...]] = [
            (say("Total"), self._played.score, rival.total),
            # Translators: points that a player’s moves cost, against the best moves.
            (say("Lost by choices"), lost_in(self._played.record.moves), lost_in(rival.game.moves)),
        ]
        return grid(say("Result"), [say("Points"), say("You"), name_of(rival)], rows, "lrr", [0])

    def _help_taken(self, rival: Rival) -> list[wire.Block]:
        notes = [say("You took a hint.")] if self._played.details.hinted else []
        for name, turns in ((say("You"), sum(self._played.details.stand_ins)), (name_of(rival), rival.game.stand_in)):
            if turns:
                notes.append(
                    plural(
                        "{name}: a computer played {n} turn.", "{name}: a computer played {n} turns.", turns, name=name
                    )
                )
        if rival.game.hinted:
            notes.append(say("{name} played with the coach’s help.", name=name_of(rival)))
        return [text(note, "quiet") for note in notes]

    def _cards(self, rival: Rival) -> wire.Block:
        mine, theirs = self._played.state, rival.positions[-1]
        assert isinstance(mine, FiveDice) and isinstance(theirs, FiveDice)
        points = [(box_name(box), mine.boxes[box], theirs.boxes[box]) for box in mine.boxes]
        points.append((say("Bonus"), mine.bonus, theirs.bonus))
        rows = [(name, own, other, signed(own - other, 0) if own != other else NOTHING) for name, own, other in points]
        # Translators: a column with the difference between two players' points.
        gap = say("Gap")
        return grid(say("The cards"), [say("Box"), say("You"), name_of(rival), gap], rows, "lrrr")
