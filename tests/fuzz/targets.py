"""What must hold for any input to each parser. A target raises if it does not.

Each takes bytes. The first byte chooses between raw input and changes to a sound sample, which get past the JSON
parser and the checksums.
"""

import json
from contextlib import suppress
from pathlib import Path

from dicecup import DicecupError, Record, replay
from dicecup.app.drop_dead import links as drop_dead_links
from dicecup.app.five_dice.challenge import codes
from dicecup.app.kit import page as kit
from dicecup.app.store.device import Device
from dicecup.app.table import share_links
from dicecup.app.table.games import Games
from dicecup.progress.played import Played
from dicecup.progress.tally import Tally
from tests.app.driver import NOON, Page
from tests.app.play import export, go, import_file

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORAGE = json.loads((FIXTURES / "storage-1.0.0.json").read_bytes())
EXPORT = json.loads((FIXTURES / "export-1.0.0.json").read_bytes())
GAMES = EXPORT["games"]
TABLE = ["0" * 32, [None, "sharp", None, "bold"], {"rounds": 2, "banking": "stake", "teams": True}]
KEYS = sorted({key for each in (EXPORT, *GAMES, *TABLE[2:]) for key in each} | {"commit", "nonce", "server_seed", "x"})
VALUES = [None, True, False, 0, 1, 2, -1, 1.5, 10**13 - 1, 10**30, "", "\ud800", "x" * 300, [], {}, [None], [[]], "off"]
VALUES += ["standard", "real", "daily", "shared", "retry", "five-dice", "drop-dead", "sharp", "person", "floor"]
VALUES += ["0001-01-01", "9999-12-31", "f" * 32, "f" * 64, "6" * 195, "bank", "hold", "hold 12345", "roll 22222"]


def changed(sample, data):
    """The sample as JSON, with a change for every four bytes: two say where, one how, and one with what."""
    root = [json.loads(json.dumps(sample))]
    for start in range(0, min(len(data) - 3, 24), 4):
        high, low, how, which = data[start : start + 4]
        found = list(_places(root))
        parent, key = found[(high * 256 + low) % len(found)]
        value = json.loads(json.dumps(VALUES[which % len(VALUES)]))
        if how % 4 == 0 and parent is not root:
            del parent[key]
        elif how % 4 == 1 and isinstance(parent, dict):
            parent[KEYS[how // 4 % len(KEYS)]] = value
        elif how % 4 == 2 and isinstance(parent[key], list | str):
            parent[key] = parent[key][:which]
        else:
            parent[key] = value
    return json.dumps(root[0])


def _places(parent):
    """Of a long list, only the ends: otherwise nearly every change would be to a move."""
    for key in (
        parent if isinstance(parent, dict) else [at for at in range(len(parent)) if not 3 < at < len(parent) - 2]
    ):
        yield parent, key
        if isinstance(parent[key], dict | list):
            yield from _places(parent[key])


def _split(data):
    choice = data[0] if data else 0
    return choice % 4 == 0, choice // 4, data[1:]


def record(data):
    """It is refused in words, or it replays the same after being written out."""
    raw, which, data = _split(data)
    try:
        game = Record.from_json(data if raw else changed(GAMES[which % len(GAMES)], data))
        state = replay(game)
    except DicecupError as error:
        assert 0 < len(str(error).encode()) < 1000
        return
    assert replay(Record.from_json(game.to_json())) == state
    tables = Games(Device(kit.Page(NOON), {})).tables
    with suppress(DicecupError):
        assert tables.open(game).state == state
    try:
        played = Played.from_record(game)
    except DicecupError:
        return
    tally = Tally()
    tally.add(played)
    assert tally.achievements >= {*tally.feats}
    if game.game == "five-dice":
        assert codes.read(codes.write(played, "Ann")).sender.total == played.score
    elif drop_dead_links.can_share(played.details):
        tables.open(drop_dead_links.record_from(drop_dead_links.code_for(played), NOON))


def link(data):
    """It is refused with nothing stored, or it deals a game that survives a reload."""
    raw, which, data = _split(data)
    kind = ("dice=", "table=")[which % 2]
    content = data if which % 4 < 3 else changed(TABLE, data).encode()
    page = Page(link=kind + (data.decode("latin-1") if raw else share_links.pack(content)))
    if (page.notice or "").startswith("That link cannot be played"):
        assert page.storage == {}
    else:
        played = page.tap("roll").record
        assert page.reload().record == played
        assert page.stored("aside/") == {}


def imported(data):
    """It is refused with nothing changed, or twice is the same as once, and it can be exported again."""
    raw, which, data = _split(data)
    game = GAMES[which % len(GAMES)]
    sample = game if which >= 48 else EXPORT | {"games": [game, GAMES[which // 3 % len(GAMES)]]}
    content = data if raw else changed(sample, data)
    page = import_file(Page(), content)
    if "was not imported" in page.notice:
        assert page.storage == {}
        return
    once = _games(page)
    assert _games(import_file(page, content)) == once
    _tour(page.reload())
    assert _games(page) == once


def save(data):
    """The page opens, and the entry is used or set aside whole."""
    raw, which, data = _split(data)
    keys = [key for key in STORAGE if not key.startswith(("view/", "stamp", "tally"))]
    key = keys[which % len(keys)]
    text = data.decode("latin-1") if raw else changed(json.loads(STORAGE[key]), data)
    page = Page({key: text}, slot=key.removeprefix("table/"))
    _tour(page)
    if key not in page.storage:
        assert [json.loads(entry)["text"] for entry in page.stored("aside/").values()] == [text]


def _games(page):
    return page.stored("history/") | page.stored("aside/")


def _tour(page):
    page.delays["coach-file"] = 10**9  # the coach's work would leave little time for the parsers
    for screen in ("five-dice", "drop-dead", "daily", "week", "progress", "history"):
        go(page, screen)
    for name in [name for name in page.controls if name.startswith("game-")]:
        go(page, "history", name)
    copy = import_file(Page(), export(page))
    assert "was not imported" not in copy.notice
    assert len(copy.stored("history/")) == len(page.stored("history/"))


TARGETS = {"record": record, "link": link, "import": imported, "save": save}
