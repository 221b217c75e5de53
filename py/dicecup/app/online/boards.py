"""Fetching the weekly boards, and keeping the last copy of each for when there is no connection."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.app.online.client import Failure, Refused, call
from dicecup.app.online.state import Online, name_in, take
from dicecup.app.page import Json
from dicecup.progress.weeks import WEEK, week_of

COPIES = "online/board/"
_TOP = 10
_AROUND = 5
_NUMBER = r"\d{1,10}"
_TIME = r"\d{1,13}"


class Which(NamedTuple):
    scores: str = "verified"
    week: str = "this"

    @property
    def key(self) -> str:
        return f"{COPIES}{self.scores}-{self.week}"


class Entry(NamedTuple):
    rank: int
    name: str
    score: int
    verified: bool
    games: int

    @classmethod
    def read(cls, data: object) -> Entry:
        rank, score, games = (take(data, name, int, _NUMBER) for name in ("rank", "score", "games"))
        return cls(rank, name_in(data), score, take(data, "verified", bool), games)


class Board(NamedTuple):
    week: str
    entries: list[Entry]
    around: list[Entry]
    you: Entry | None
    players: int
    first_view: str
    now: int
    """The server's clock when it answered, which the device's may be far from."""
    fetched_at: int

    @classmethod
    def read(cls, data: Json) -> Board:
        return cls(
            take(data, "week", str),
            [Entry.read(entry) for entry in take(data, "entries", list)[:_TOP]],
            [Entry.read(entry) for entry in take(data, "around", list)[:_AROUND]],
            None if data.get("you") is None else Entry.read(data["you"]),
            take(data, "players", int, _NUMBER),
            take(data, "first_view", str, "verified|all"),
            take(data, "now", int, _TIME),
            take(data, "fetched_at", int, _TIME),
        )

    def to_dict(self) -> Json:
        entries, around = ([entry._asdict() for entry in part] for part in (self.entries, self.around))
        return self._asdict() | {"entries": entries, "around": around, "you": self.you and self.you._asdict()}

    def server_time(self, device_time: int) -> int:
        return self.now + max(0, device_time - self.fetched_at)


class Viewing:
    """Which board the player has open. It is the operator's first view until they pick one."""

    def __init__(self, online: Online) -> None:
        self.online, self._week = online, "this"
        self._scores = "all" if online.latest and not online.latest.verified else None
        self._asked: object = None

    @property
    def which(self) -> Which:
        return Which(self._scores or _first_view(self.online) or "verified", self._week)

    def pick_scores(self, scores: str) -> None:
        self._scores = scores

    def pick_week(self, week: str) -> None:
        self._week = week

    def keep_fresh(self) -> None:
        online, which = self.online, self.which
        wanted = (which, online.news, online.sharing, online.account and online.account.name)
        if wanted != self._asked and not is_loading(online, which):
            load(online, which)
        self._asked = wanted


def copy_of(online: Online, which: Which) -> Board | None:
    """The last copy, unless its week has since gone by."""
    board = online.saves.load(which.key, Board.read)
    if board and board.week == week_of(board.server_time(online.page.now) - (WEEK if which.week == "last" else 0)):
        return board
    return None


def _first_view(online: Online) -> str | None:
    """The operator's choice, once any board has said what it is."""
    copies = [board for key in online.keys(COPIES) if (board := online.saves.load(key, Board.read))]
    return max(copies, key=lambda board: board.fetched_at).first_view if copies else None


def is_loading(online: Online, which: Which) -> bool:
    return online.page.is_running(which.key)


def load(online: Online, which: Which) -> None:
    if online.sharing:
        online.page.start(which.key, _fetch(online, which))


async def _fetch(online: Online, which: Which) -> None:
    def read(answer: Json) -> Board:
        return Board.read(answer | {"fetched_at": online.page.now})

    path = f"/v1/boards/weekly?scores={which.scores}&week={which.week}&limit={_TOP}"
    online.board_trouble.pop(which.key, None)
    as_a_stranger = online.unknown
    try:
        board = await call(online, "GET", path, None, read, token="" if as_a_stranger else None)
    except Failure as failure:
        if online.unknown and not as_a_stranger:
            await _fetch(online, which)  # anyone may look
        else:
            online.board_trouble[which.key] = "error" if failure.status else "offline"
    except Refused:
        online.board_trouble[which.key] = "error"
    else:
        online.saves.save(which.key, board.to_dict())
        if board.you and online.account and board.you.name != online.account.name:  # renamed somewhere else
            online.set_account(online.account._replace(name=board.you.name))


def stop(online: Online) -> None:
    for scores in ("verified", "all"):
        for week in ("this", "last"):
            online.page.cancel(Which(scores, week).key)
