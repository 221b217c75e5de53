"""The part of Settings about what this device holds, and deleting all of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import bullets, buttons, heading, present, sheet, text
from dicecup.app.kit.controls import control
from dicecup.app.kit.page import ask
from dicecup.app.kit.words import Text, plural, say
from dicecup.app.shell import transfer_sheets
from dicecup.app.store.device import Device
from dicecup.app.store.history import UNREADABLE
from dicecup.app.store.saves import WAITING
from dicecup.app.table.games import Games

Erase = Callable[[list[str]], None]
"""Deletes these keys, and starts the page afresh."""


def blocks(device: Device, games: Games, erase: Erase, *, saves_are_kept: bool) -> list[wire.Block]:
    where = say("They live in this browser, which may clear them if you stay away. An export keeps them safe.")
    if not saves_are_kept:
        where = say(
            "Inside another site’s page, this browser may forget them when it quits. An export keeps them safe."
        )
    delete = partial(_ask_to_delete_all, device, games, erase)
    return [
        heading(say("Your games")),
        text(where, "quiet"),
        *(text(words, "warning") for words in _out_of_place(device)),
        buttons(
            control("export", say("Export"), partial(transfer_sheets.show_export, device, games), icon="export"),
            transfer_sheets.import_button(device, games, say("Import")),
        ),
        buttons(
            control("paste", say("Paste games"), partial(transfer_sheets.show_paste, device, games)),
            control("delete-all", say("Delete all"), delete, tone="danger"),
        ),
    ]


def _out_of_place(device: Device) -> list[Text]:
    saves = device.saves
    aside, waiting = len(saves.aside), len(saves.keys(WAITING))
    unreadable = plural(
        "{n} unreadable save set aside, and kept in every export.",
        "{n} unreadable saves set aside, and kept in every export.",
        aside,
    )
    comes_back = plural(
        "{n} unfinished game is waiting. It comes back when you next open Dicecup with its table free.",
        "{n} unfinished games are waiting. Each comes back when you next open Dicecup with its table free.",
        waiting,
    )
    newer = say("Some saves are from a newer version of Dicecup. They are kept as they are, and in every export.")
    return present(unreadable if aside else None, comes_back if waiting else None, newer if saves.newer else None)


def _ask_to_delete_all(device: Device, games: Games, erase: Erase) -> None:
    overlay = device.overlay

    async def delete() -> None:
        entries = await device.page.read("")
        if entries is None:
            overlay.notify(UNREADABLE())
        else:
            await ask({"type": "language", "code": None})  # the browser keeps that choice apart from the saves
            await device.page.breathe()  # so that the fresh start is in the language that follows
            erase([key for key in entries if key != "stamp"])

    def draw() -> wire.Sheet:
        stays = say("Your name and scores stay on the leaderboard. Without your recovery code, you cannot remove them.")
        unread = say("This browser’s storage cannot be read, so any games in it will stay there.")
        return sheet(
            say("Delete all on this device?"),
            text(say("This cannot be undone. You will lose:")),
            bullets(*_losses(device, games)),
            text(stays, "warning") if device.saves.has_account else None,
            text(unread, "warning") if device.saves.unread else None,
            buttons(
                control(
                    "export", say("Export first"), partial(transfer_sheets.show_export, device, games), icon="export"
                )
            ),
            footer=[
                control("no", say("Keep it all"), overlay.back),
                control("yes", say("Delete all"), lambda: device.page.start(delete()), tone="danger"),
            ],
        )

    overlay.open(draw)


def _losses(device: Device, games: Games) -> list[Text]:
    saves, tally = device.saves, device.history.tally
    in_progress = len([table for table in games.tables.unfinished() if table.in_progress]) + len(saves.keys(WAITING))
    unreadable = len(saves.aside) + len(saves.newer)
    finished = plural(
        "{n} finished game, with {xp} XP, your streak and your achievements",
        "{n} finished games, with {xp} XP, your streak and your achievements",
        tally.games,
        xp=tally.xp,
    )
    if not device.history.is_counted:
        finished = say("Every finished game, with your XP, streak and achievements")
    return present(
        finished if tally.games or not device.history.is_counted else None,
        plural("{n} game in progress", "{n} games in progress", in_progress) if in_progress else None,
        plural("{n} save that cannot be read", "{n} saves that cannot be read", unreadable) if unreadable else None,
        say("Your recovery code, and any scores not yet sent") if saves.has_account else None,
        say("Your settings"),
        say("Any copy of these that this site keeps for your other devices") if device.page.in_portal else None,
    )
