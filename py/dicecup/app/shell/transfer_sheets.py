"""The sheets that take games off this device and bring them onto it, as a file or by copy and paste."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import bullets, buttons, copyable, field, file_button, present, sheet, text
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.words import Text, phrase, plural, say, verbatim
from dicecup.app.shell import transfer
from dicecup.app.store.archive import MOST_BYTES
from dicecup.app.store.device import Device
from dicecup.app.store.history import UNREADABLE
from dicecup.app.table.games import Games

_SHORTEST_PASTE = 20  # anything shorter was typed


class _Outgoing:
    """The player's games as one text. It is gathered ahead, since a browser lets a page copy only right after a tap."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self.export: transfer.Export | None = None
        self._unreadable = False
        self._copied: bool | None = None

    async def gather(self, games: Games) -> None:
        self.export = await transfer.gather(self._device, games)
        self._unreadable = self.export is None

    def state(self) -> wire.Block | None:
        """Why the games are not here yet, or not all of them."""
        if self._unreadable:
            return text(UNREADABLE(), "warning")
        if self.export is None:
            return text(say("Gathering your games…"), "quiet")
        if self._device.saves.unread:
            return text(say("This browser’s storage cannot be read, so any games in it are not included."), "warning")
        return None

    def copy_button(self, label: Text) -> Control:
        copy = only_if(self.export, lambda: self._device.page.start(self._copy()))
        return control("copy-games", label, copy, icon="check" if self._copied else "pad", tone="primary")

    async def _copy(self) -> None:
        if self.export:
            self._copied = await self._device.page.copy(self.export.text)
            self._device.page.announce(self._outcome())

    def _outcome(self) -> Text:
        if self._copied:
            return say("Your games are copied.")
        return say("This page may not copy. Select all of the text below, and copy it yourself.")

    def after_copying(self) -> list[wire.Block]:
        if self._copied is None or self.export is None:
            return []
        by_hand = None if self._copied else copyable(say("Your games as text"), verbatim(self.export.text))
        return present(text(self._outcome()), by_hand)


def show_export(device: Device, games: Games) -> None:
    """A page never learns whether its download was saved or blocked, so this claims neither."""
    outgoing, overlay = _Outgoing(device), device.overlay

    def download() -> None:
        if export := outgoing.export:
            device.page.tell({"type": "download", "name": export.name, "text": export.text})
            device.page.announce(_asked_to_save(export))

    def draw() -> wire.Sheet:
        if outgoing.export is None:
            return sheet(say("Export"), outgoing.state())
        return sheet(
            say("Export"),
            text(_asked_to_save(outgoing.export)),
            outgoing.state(),
            text(say("No file? Copy your games instead. Paste them into a note, or into Dicecup elsewhere."), "quiet"),
            buttons(control("download", say("Save again"), download, icon="export"), outgoing.copy_button(say("Copy"))),
            *outgoing.after_copying(),
        )

    async def gather_then_download() -> None:
        await outgoing.gather(games)
        download()
        if not overlay.is_on_top(draw):
            overlay.notify(_asked_to_save(outgoing.export) if outgoing.export else UNREADABLE())

    overlay.notice = None
    overlay.open(draw)
    device.page.start(gather_then_download())


def _asked_to_save(export: transfer.Export) -> Text:
    return plural(
        "Your browser was asked to save {file}, with {n} game.",
        "Your browser was asked to save {file}, with {n} games.",
        export.games,
        file=export.name,
    )


def import_button(device: Device, games: Games, label: Text) -> Control:
    return file_button("import", label, partial(transfer.import_file, device, games), MOST_BYTES)


def _paste_field(device: Device, games: Games) -> wire.Block:
    def take(pasted: str) -> None:
        if len(pasted) >= _SHORTEST_PASTE:
            device.overlay.back()
            transfer.import_text(device, games, pasted)

    return field("pasted", say("Paste your games here"), "", take)


def show_paste(device: Device, games: Games) -> None:
    about = phrase(
        "Where your games are now, open Settings, then Export, then Copy. They will join those that are here."
    )
    device.overlay.open(lambda: sheet(say("Paste games"), text(about()), _paste_field(device, games)))


# An app that is installed on iOS gets storage of its own, and starts empty.


def show_ios_install(device: Device, games: Games) -> None:
    outgoing = _Outgoing(device)
    has_games = device.history.tally.games > 0 or any(table.in_progress for table in games.tables.unfinished())
    add = say("Tap Share in the browser, then Add to Home Screen.")

    def draw() -> wire.Sheet:
        if not has_games:
            return sheet(say("Install"), text(add), small=True)
        then = say("Open Dicecup from your Home Screen, tap Bring my games, and paste.")
        return sheet(
            say("Install"),
            text(say("The installed app cannot see the games in this browser, so take them with you.")),
            bullets(say("Copy your games with the button below."), add, then, numbered=True),
            outgoing.state(),
            buttons(outgoing.copy_button(say("Copy my games"))),
            *outgoing.after_copying(),
            text(say("Your leaderboard name moves by its recovery code."), "quiet")
            if device.saves.has_account
            else None,
        )

    device.overlay.notice = None
    device.overlay.open(draw)
    device.page.start(outgoing.gather(games))


def show_ios_arrival(device: Device, games: Games) -> None:
    def draw() -> wire.Sheet:
        return sheet(
            say("Bring my games"),
            text(say("This app cannot see the games that you played in the browser.")),
            bullets(
                say("Open Dicecup in the browser, and tap Menu, Settings, Install, then Copy my games."),
                say("Come back, and paste them below."),
                numbered=True,
            ),
            _paste_field(device, games),
            buttons(import_button(device, games, say("Import a file instead"))),
        )

    device.overlay.notice = None
    device.overlay.open(draw)
