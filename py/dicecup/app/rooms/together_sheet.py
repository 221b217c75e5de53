"""The menu's way into rooms: inviting, typing a code, and going back to one."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, field, heading, menu, row, sheet, text
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.formats import listed
from dicecup.app.kit.words import NOTHING, say, verbatim
from dicecup.app.rooms import words
from dicecup.app.rooms.tickets import Ticket
from dicecup.app.rooms.visits import Visits
from dicecup.games import GAMES, AnyKind
from dicecup.rooms.codes import LENGTH, read_code
from dicecup.rooms.refusals import Why
from dicecup.rooms.seating import ROOM_GAMES


def show(visits: Visits) -> None:
    visits.device.overlay.open(_TogetherSheet(visits).draw)


class _TogetherSheet:
    def __init__(self, visits: Visits) -> None:
        self._visits = visits
        self._typed = ""

    def draw(self) -> wire.Sheet:
        code, tickets = read_code(self._typed), self._visits.tickets.newest_first()
        is_wrong = code is None and len("".join(self._typed.split())) >= LENGTH
        enter = only_if(code, partial(self._visits.enter, self._typed))
        return sheet(
            say("Play together"),
            text(say("Everyone plays on their own phone. Nobody needs an account."), "quiet"),
            menu(*(self._invite(kind) for kind in GAMES if kind.name in ROOM_GAMES), style="tiles"),
            row(
                field("room-code", say("Room code"), self._typed, self._type, placeholder=verbatim("BKX RMF")),
                buttons(control("room-enter", say("Enter room"), enter, tone="primary")),
            ),
            text(words.refusal(Why.WRONG_CODE), "warning") if is_wrong else None,
            heading(say("Your rooms")) if tickets else None,
            menu(*map(self._way_back, tickets)) if tickets else None,
        )

    def _type(self, typed: str) -> None:
        self._typed = typed[:300]

    def _invite(self, kind: AnyKind) -> Control:
        screens, invite = self._visits.games.screens_of(kind), partial(self._visits.invite, kind)
        return control(f"invite-{kind.name}", screens.title(), invite, icon=screens.icon, detail=say("Invite"))

    def _way_back(self, ticket: Ticket) -> Control:
        return control(
            f"room-{ticket.code}",
            words.room_name(ticket.code),
            partial(self._visits.enter, ticket.code),
            icon=ticket.game if ticket.game in ROOM_GAMES else "people",
            detail=listed(ticket.names),
            value=say("Unfinished") if ticket.playing else NOTHING,
        )
