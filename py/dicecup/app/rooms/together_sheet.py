"""The menu's way into rooms: inviting, typing a code, and going back to one."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import heading, menu, sheet, text
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import listed
from dicecup.app.kit.words import NOTHING, say
from dicecup.app.rooms import words
from dicecup.app.rooms.code_entry import CodeEntry
from dicecup.app.rooms.tickets import Ticket
from dicecup.app.rooms.visits import Visits
from dicecup.games import GAMES, AnyKind
from dicecup.rooms.seating import ROOM_GAMES


def show(visits: Visits) -> None:
    visits.device.overlay.open(_TogetherSheet(visits).draw)


class _TogetherSheet:
    def __init__(self, visits: Visits) -> None:
        self._visits = visits
        self._code = CodeEntry(visits.enter)

    def draw(self) -> wire.Sheet:
        tickets = self._visits.tickets.newest_first()
        return sheet(
            say("Play together"),
            text(say("Everyone plays on their own phone. Nobody needs an account."), "quiet"),
            menu(*(self._invite(kind) for kind in GAMES if kind.name in ROOM_GAMES), style="tiles"),
            *self._code.blocks(),
            heading(say("Your rooms")) if tickets else None,
            menu(*map(self._way_back, tickets)) if tickets else None,
        )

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
            # Translators: said of the game in a room.
            value=say("Unfinished") if ticket.playing else NOTHING,
        )
