"""Export and import. An import merges, and changes nothing unless the whole file is sound."""

from __future__ import annotations

from dataclasses import replace

from dicecup.app.kit.formats import sentences
from dicecup.app.kit.page import Page, from_base64
from dicecup.app.kit.refusals import explain
from dicecup.app.kit.words import Text, plural, say
from dicecup.app.store import archive
from dicecup.app.store.device import Device
from dicecup.app.store.history import UNREADABLE
from dicecup.app.store.remembered import Remembered
from dicecup.app.table.games import Games
from dicecup.app.table.table import AnyTable
from dicecup.app.table.tables import Tables
from dicecup.core.errors import BadRecord, DicecupError
from dicecup.core.moves import Hold, Move
from dicecup.progress.played import Played
from dicecup.progress.weeks import day_of

_GAMES_A_BREATH = 10
_LONGEST_FILE_NAME = 60


def export(device: Device, games: Games) -> None:
    page, overlay = device.page, device.overlay

    async def gather() -> None:
        in_progress = [table.record.to_json() for table in games.tables.unfinished() if table.in_progress]
        finished = await device.history.records()
        if finished is None:
            overlay.notify(UNREADABLE())
            return
        settings = {key: group.to_dict() for key, group in _remembered(device, games).items()}
        text = archive.write(settings, in_progress + finished, device.saves.aside)
        page.tell({"type": "download", "name": f"dicecup-{day_of(page.now)}.json", "text": text})
        overlay.notify(plural("Exported {n} game.", "Exported {n} games.", len(in_progress) + len(finished)))

    overlay.notify_until_replaced(say("Gathering your games…"))
    page.start(gather())


def import_file(device: Device, games: Games, chosen: str) -> None:
    """`chosen` is the file's bytes in base64, a space, and its name."""
    content, _, name = chosen.partition(" ")
    overlay, remembered = device.overlay, _remembered(device, games)

    async def check_then_merge() -> None:
        try:
            contents = archive.read(_decoded(content), remembered, device.page.now)
            for key, settings in contents.settings.items():
                remembered[key].check(settings)
            finished, unfinished = await _checked_games(device.page, games.tables, contents)
        except DicecupError as error:
            overlay.notify(_refusal(name[:_LONGEST_FILE_NAME], error))
            return
        merged = await device.history.merge(finished)
        if merged is None:
            overlay.notify(UNREADABLE())
            return
        if not merged.ids_before:  # a device in use keeps its own settings
            _take_settings(device, remembered, contents)
        for entry in contents.aside:
            device.saves.set_aside(entry)
        over = merged.ids_before | {game.details.id for game in finished}
        seated, left = _seat(games.tables, [table for table in unfinished if table.details.id not in over])
        overlay.notify(_summary(len(merged.added) + seated, left))

    overlay.notify_until_replaced(say("Reading the file…"))
    device.page.start(check_then_merge())


def _remembered(device: Device, games: Games) -> dict[str, Remembered]:
    groups: dict[str, Remembered] = {"settings": device.settings}
    for game in games.every():
        groups.update(game.exported())
    return groups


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
            record = archive.checked_record(data)
            if record.extra.get("finished_at") is None:
                unfinished.append(tables.open(record))
            else:
                finished.append(Played.from_record(record))
        except DicecupError as error:
            raise _BadGame(number, error) from None
        if number % _GAMES_A_BREATH == 0:
            await page.breathe()
    return finished, unfinished


def _refusal(name: str, error: DicecupError) -> Text:
    where = None
    if isinstance(error, _BadGame) and error.move:
        where = say("The fault is in game {game}, at move {move}.", game=error.number, move=error.move)
    elif isinstance(error, _BadGame):
        where = say("The fault is in game {game}.", game=error.number)
    elif error.move:
        where = say("The fault is at move {move}.", move=error.move)
    what = say("{file} was not imported.", file=name) if name else say("The file was not imported.")
    return sentences(what, where, explain(error), say("Nothing has changed."))


def _take_settings(device: Device, remembered: dict[str, Remembered], contents: archive.Archive) -> None:
    for key, settings in contents.settings.items():
        group = remembered[key]
        if group is device.settings:
            settings = settings | {"slot": device.settings.slot.value}  # the shown game stays
        elif group.is_stored:
            continue
        group.take(settings)
        group.save()


def _seat(tables: Tables, unfinished: list[AnyTable]) -> tuple[int, int]:
    """Put each game in its slot. Gives how many went there, and how many found another game in the way."""
    seated = left = 0
    for theirs in unfinished:
        mine = tables.in_slot(theirs.slot)
        same_game = mine is not None and mine.details.id == theirs.details.id
        if mine and mine.in_progress and not same_game:
            left += 1
        elif not (mine and mine.in_progress) or _goes_further(theirs, mine):
            if mine and same_game and mine.details.hinted:
                theirs.details = replace(theirs.details, hinted=True)
            tables.put(theirs)
            theirs.save()
            seated += 1
    return seated, left


def _goes_further(theirs: AnyTable, mine: AnyTable) -> bool:
    their_moves, my_moves = _without_holds(theirs), _without_holds(mine)
    return len(their_moves) > len(my_moves) and their_moves[: len(my_moves)] == my_moves


def _without_holds(table: AnyTable) -> list[Move]:
    return [move for _, move, _ in table.steps if not isinstance(move, Hold)]


def _summary(added: int, left: int) -> Text:
    if not added and not left:
        return say("Nothing new: you have all of these games.")
    stayed = plural(
        "{n} unfinished game stayed in the file: finish yours first.",
        "{n} unfinished games stayed in the file: finish yours first.",
        left,
    )
    return sentences(plural("Imported {n} game.", "Imported {n} games.", added), stayed if left else None)
