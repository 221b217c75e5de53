"""Export and import. An import merges, and changes nothing unless the whole file is sound."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from dicecup.app.kit.formats import sentences
from dicecup.app.kit.page import Page, from_base64
from dicecup.app.kit.refusals import explain
from dicecup.app.kit.words import Text, plural, say
from dicecup.app.shell import merging
from dicecup.app.store import archive
from dicecup.app.store.device import Device
from dicecup.app.store.saves import ONLINE, WAITING, Json, to_json
from dicecup.app.table.games import Games
from dicecup.app.table.table import AnyTable
from dicecup.app.table.tables import Tables
from dicecup.core.errors import BadRecord, DicecupError
from dicecup.core.record import Record
from dicecup.progress.played import Played

_LONGEST_FILE_NAME = 60


class Export(NamedTuple):
    name: str
    text: str
    games: int


async def gather(device: Device, games: Games) -> Export | None:
    """None if the history cannot be read."""
    saves = device.saves
    in_progress = [table.record for table in games.tables.unfinished() if table.in_progress]
    waiting = [saves.open(key, saves.text(key), Record.from_json) for key in saves.keys(WAITING)]
    finished = await device.history.records()
    if finished is None:
        return None
    records = [record.to_json() for record in (*in_progress, *waiting) if record] + finished
    settings = {key: group.to_dict() for key, group in merging.remembered(device, games).items()}
    newer = [
        to_json({"key": key, "cause": "it is from a newer version of Dicecup", "text": text})
        for key, text in saves.newer.items()
        if ONLINE not in key
    ]
    site = "-".join(re.findall(r"\w+", device.page.site.name.lower()))
    name = f"{site}-{device.page.today}.json"
    return Export(name, archive.write(settings, records, saves.aside + newer), len(records))


def import_file(device: Device, games: Games, chosen: str) -> None:
    """`chosen` is the file's bytes in base64, a space, and its name."""
    content, _, name = chosen.partition(" ")
    name = name[:_LONGEST_FILE_NAME]
    refused = say("{file} was not imported.", file=name) if name else say("The file was not imported.")
    _import(device, games, lambda: _decoded(content), refused)


def import_text(device: Device, games: Games, pasted: str) -> None:
    _import(device, games, lambda: pasted.encode(errors="replace"), say("What you pasted was not imported."))


def _import(device: Device, games: Games, read: Callable[[], bytes], refused: Text) -> None:
    overlay, groups = device.overlay, merging.remembered(device, games)

    async def check_then_merge() -> None:
        try:
            contents = archive.read(read(), groups, device.page.now)
            for key, settings in contents.settings.items():
                groups[key].check(settings)
            finished, unfinished = await _checked_games(device.page, games.tables, contents)
        except DicecupError as error:
            overlay.notify(sentences(refused, _where(error), explain(error), say("Nothing has changed.")))
            return
        except MemoryError:
            overlay.notify(sentences(refused, say("It is too large for this device."), say("Nothing has changed.")))
            return
        merged = await device.history.merge(finished, even_deleted=True)
        if merged is None:
            overlay.notify(sentences(refused, device.history.why_not_merged(), say("Nothing has changed.")))
            return
        is_new_device = not merged.ids_before  # one that is in use keeps its own settings
        for key, settings in contents.settings.items():
            if is_new_device and (groups[key] is device.settings or not groups[key].is_stored):
                merging.take_settings(device, groups[key], settings)
        for entry in contents.aside:
            if _belongs_here(entry, is_new_device=is_new_device, settings_keys=list(groups)):
                device.saves.set_aside(entry)
        over = merged.ids_before | {game.details.id for game in finished}
        outcomes = Counter(merging.seat(games.tables, table) for table in unfinished if table.details.id not in over)
        came_back = await merging.bring_back_misplaced(device, games)
        overlay.notify(_summary(len(merged.added) + outcomes["seated"] + came_back, outcomes["table taken"]))

    overlay.notify_until_replaced(say("Reading your games…"))
    device.page.start(check_then_merge())


def _belongs_here(aside: Json, *, is_new_device: bool, settings_keys: list[str]) -> bool:
    """What is set aside comes back once it can be read, and must not then replace this device's account or settings."""
    return not aside["key"].startswith(ONLINE) and (is_new_device or aside["key"] not in settings_keys)


def _decoded(content: str) -> bytes:
    data = from_base64(content)
    if data is None:
        raise BadRecord("it could not be read", code="unreadable")
    return data


class _BadGame(BadRecord):
    """One game in the file is at fault."""

    def __init__(self, number: int, error: DicecupError) -> None:
        super().__init__(f"game {number}: {error.cause}", error.move, code=error.code, **error.values)
        self.number = number


async def _checked_games(page: Page, tables: Tables, contents: archive.Archive) -> tuple[list[Played], list[AnyTable]]:
    finished, unfinished = [], []
    for number, data in enumerate(contents.games, 1):
        try:
            game = merging.open_game(tables, archive.checked_record(data))
        except DicecupError as error:
            raise _BadGame(number, error) from None
        if isinstance(game, Played):
            finished.append(game)
        else:
            unfinished.append(game)
        if number % merging.GAMES_A_BREATH == 0:
            await page.breathe()
    return finished, unfinished


def _where(error: DicecupError) -> Text | None:
    if isinstance(error, _BadGame) and error.move:
        return say("The fault is in game {game}, at move {move}.", game=error.number, move=error.move)
    if isinstance(error, _BadGame):
        return say("The fault is in game {game}.", game=error.number)
    return say("The fault is at move {move}.", move=error.move) if error.move else None


def _summary(added: int, left: int) -> Text:
    if not added and not left:
        return say("Nothing new: you have all of these games.")
    stayed = plural(
        "{n} unfinished game stayed in the file: finish yours first.",
        "{n} unfinished games stayed in the file: finish yours first.",
        left,
    )
    return sentences(plural("Imported {n} game.", "Imported {n} games.", added), stayed if left else None)
