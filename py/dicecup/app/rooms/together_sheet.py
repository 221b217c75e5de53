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
from dicecup.app.rooms.navigation import Navigation
from dicecup.app.rooms.saved_rooms import SavedRoom
from dicecup.games import GAMES, AnyKind


def show(rooms: Navigation) -> None:
    rooms.device.overlay.open(_TogetherSheet(rooms).draw)


class _TogetherSheet:
    def __init__(self, rooms: Navigation) -> None:
        self._rooms = rooms
        self._code = CodeEntry(rooms.enter)

    def draw(self) -> wire.Sheet:
        saved = [room for room in self._rooms.saved.newest_first() if not room.has_left]
        return sheet(
            say("Play together"),
            text(say("Everyone plays on their own phone. Nobody needs an account."), "quiet"),
            menu(*map(self._invite, self._rooms.games.tables.offered), style="tiles"),
            *self._code.blocks(),
            heading(say("Your rooms")) if saved else None,
            menu(*map(self._way_back, saved)) if saved else None,
        )

    def _invite(self, kind: AnyKind) -> Control:
        screens, invite = self._rooms.games.screens_of(kind), partial(self._rooms.invite, kind)
        return control(f"invite-{kind.name}", screens.title(), invite, icon=screens.icon, detail=say("Invite"))

    def _way_back(self, saved: SavedRoom) -> Control:
        icons = {kind.name: self._rooms.games.screens_of(kind).icon for kind in GAMES}
        return control(
            f"room-{saved.code}",
            words.room_name(saved.code),
            partial(self._rooms.enter, saved.code),
            icon=icons.get(saved.game, "people"),
            detail=listed(saved.names),
            # Translators: said of the game in a room.
            value=say("Unfinished") if saved.playing else NOTHING,
        )
