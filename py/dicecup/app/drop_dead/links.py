"""Links that deal another table the same dice, with no server. They carry the rules and seats, but no names."""

from __future__ import annotations

from dataclasses import replace

from dicecup.app.kit.words import Text, say
from dicecup.app.seats.default_names import RECORD_KEY, default_name
from dicecup.app.store.device import Device
from dicecup.app.store.saves import to_json
from dicecup.app.table import share_links
from dicecup.app.table.records import new_details, with_details
from dicecup.app.table.tables import Tables
from dicecup.core.details import Details
from dicecup.core.errors import DicecupError
from dicecup.core.reading import read_json
from dicecup.core.record import DROP_DEAD, Record
from dicecup.progress.played import Played


def can_share(details: Details) -> bool:
    """Whether the game can have a link. Real dice cannot: a friend might need throws that were never made."""
    return details.seed is not None


def share(device: Device, played: Played) -> None:
    fragment = f"table={code_for(played)}"

    def message() -> Text:
        return say("We played Drop Dead. Try the same dice: {link}", link=device.page.link(fragment))

    share_links.show(device, share_links.SAME_DICE, message)


def follow(device: Device, tables: Tables, code: str) -> None:
    try:
        table = tables.open(record_from(code, device.page.now))
    except DicecupError as error:
        device.overlay.notify(share_links.refusal(error))
    else:
        share_links.play_friends_dice(tables, table)


def code_for(played: Played) -> str:
    record, details, _ = played
    computers = details.bots or [None] * len(record.players)
    return share_links.pack(to_json([details.seed, computers, record.options]).encode())


def record_from(code: str, now: int) -> Record:
    """Raises BadRecord if the link is not whole. Opening a table for the record checks the rest."""
    match read_json(share_links.unpack(code), share_links.LONGEST_LINK):
        case [str(seed), list(computers), dict(options)]:
            numbers = list(range(1, len(computers) + 1))
            players = tuple(default_name(number, computers[number - 1], computers) for number in numbers)
            record = Record(DROP_DEAD, (), players, options, {RECORD_KEY: numbers})
            return with_details(record, replace(new_details("shared", now), seed=seed, bots=tuple(computers)))
    raise share_links.damaged_link()
