"""Games from elsewhere join those that are here: from a file, from a portal's store, or from a misplaced save."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, TypeVar

from dicecup.app.store import misplaced_saves
from dicecup.app.store.device import Device
from dicecup.app.store.remembered import Remembered
from dicecup.app.store.saves import HISTORY, WAITING, read_saved
from dicecup.app.store.totals import TALLY
from dicecup.app.table.games import Games
from dicecup.app.table.table import AnyTable
from dicecup.app.table.tables import Tables
from dicecup.core.errors import DicecupError
from dicecup.core.moves import Hold, Move
from dicecup.core.record import Record
from dicecup.games import GAMES
from dicecup.progress.played import Played

T = TypeVar("T")

GAMES_A_BREATH = 10


def open_game(tables: Tables, record: Record) -> Played | AnyTable:
    """Raises a DicecupError if the record is not sound."""
    return tables.open(record) if record.extra.get("finished_at") is None else Played.from_record(record)


def remembered(device: Device, games: Games) -> dict[str, Remembered]:
    """Every group of settings that travels with the games, by its key."""
    groups: dict[str, Remembered] = {"settings": device.settings}
    for game in map(games.screens_of, GAMES):
        groups.update(game.exported())
    return groups


def seat(tables: Tables, theirs: AnyTable) -> Literal["seated", "nothing new", "table taken"]:
    """Put an unfinished game in its slot, unless that would cost a move which was made here."""
    mine = tables.in_slot(theirs.slot)
    if mine and mine.details.id == theirs.details.id:
        if not _goes_further(theirs, mine):
            return "nothing new"
        if mine.details.hinted:
            theirs.note_hint()
    elif mine and mine.in_progress:
        return "table taken"
    tables.put(theirs)
    theirs.save()
    return "seated"


def _goes_further(theirs: AnyTable, mine: AnyTable) -> bool:
    their_moves, my_moves = _without_holds(theirs), _without_holds(mine)
    return len(their_moves) > len(my_moves) and their_moves[: len(my_moves)] == my_moves


def _without_holds(table: AnyTable) -> list[Move]:
    return [move for _, move, _ in table.steps if not isinstance(move, Hold)]


async def bring_back_misplaced(device: Device, games: Games) -> int:
    """Gives how many games came back. If the history cannot be read, all of them stay for the next launch."""
    found = misplaced_saves.find(device.saves)
    _take_settings(device, games, [save for save in found if save.source == "aside" and not save.is_game])
    opened: dict[misplaced_saves.MisplacedSave, Played | AnyTable] = {}
    for number, save in enumerate((save for save in found if save.is_game), 1):
        if game := _read(device, save, lambda text: open_game(games.tables, Record.from_json(text))):
            opened[save] = game
        if number % GAMES_A_BREATH == 0:
            await device.page.breathe()
    came_back = await _merge(device, games.tables, opened) if opened else 0
    if came_back is None:
        return 0
    for tally in (save for save in found if save.key == TALLY and save.source == "portal"):
        with_it = [each.key for each in found if each.arrival == tally.arrival and each.key.startswith(HISTORY)]
        if await device.history.carry(tally.text, [key.removeprefix(HISTORY) for key in with_it]):
            device.saves.delete(tally.lies_at)
    return came_back


def _read(device: Device, save: misplaced_saves.MisplacedSave, parse: Callable[[str], T]) -> T | None:
    """What is damaged is set aside, unless it is there already."""
    if save.source != "aside":
        return device.saves.open(save.lies_at, save.text, parse)
    try:
        return parse(save.text)
    except DicecupError:
        return None


def _take_settings(device: Device, games: Games, set_aside: list[misplaced_saves.MisplacedSave]) -> None:
    """Those that an older version set aside for a value that it did not know."""
    groups = remembered(device, games) if set_aside else {}
    for save in set_aside:
        if group := groups.get(save.key):
            try:
                take_settings(device, group, read_saved(save.text))
            except DicecupError:
                continue
            device.saves.delete(save.lies_at)


def take_settings(device: Device, group: Remembered, settings: dict[str, object]) -> None:
    if group is device.settings:
        settings = settings | {"slot": device.settings.slot.value}  # the shown game stays
    group.take(settings)
    group.save()


async def _merge(
    device: Device, tables: Tables, opened: dict[misplaced_saves.MisplacedSave, Played | AnyTable]
) -> int | None:
    finished = [game for game in opened.values() if isinstance(game, Played)]
    merged = await device.history.merge(finished)
    if merged is None:
        return None
    over = merged.ids_before | {game.details.id for game in finished}
    came_back = len(merged.added)
    for save, game in opened.items():
        is_open = game.details.id not in over and not device.history.was_deleted(game.details.id)
        if isinstance(game, Played) or not (is_open and game.in_progress):
            device.saves.delete(save.lies_at)
        elif _seat_or_wait(device, tables, game, save.lies_at):
            came_back += 1
    return came_back


def _seat_or_wait(device: Device, tables: Tables, theirs: AnyTable, lies_at: str) -> bool:
    """Of two games for one table, the later takes it. The other waits for a launch that finds it free."""
    outcome = seat(tables, theirs)
    if outcome == "table taken" and lies_at.startswith(WAITING):
        return False
    device.saves.delete(lies_at)
    mine = tables.in_slot(theirs.slot)
    if outcome != "table taken" or mine is None:
        return outcome == "seated"
    earlier, later = sorted([theirs, mine], key=lambda table: table.details.started_at)
    device.saves.write(WAITING + earlier.details.id, earlier.record.to_json())
    if later is theirs:
        tables.put(theirs)
        theirs.save()
    return later is theirs


def keep_tables(device: Device, tables: Tables, before: Tables) -> None:
    """Storage was cleared under this tab. What was on its tables is all that is left, so that is stored again."""
    for table in before.unfinished():
        if table.in_progress:
            seat(tables, tables.open(table.record))
    shown = before.shown
    if shown and shown.state.finished:  # perhaps by the very move that found storage empty
        again = tables.open(shown.record)
        seat(tables, again)

        async def count_it() -> None:
            await device.history.merge([again.played])

        device.page.start(count_it())
