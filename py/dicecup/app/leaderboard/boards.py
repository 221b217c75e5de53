"""Fetching the weekly boards, and keeping the last copy of each for when there is no connection."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from dicecup.app.kit.page import Job, Page
from dicecup.app.leaderboard.client import Client, Failure, Refused
from dicecup.app.leaderboard.fields import name_in, take
from dicecup.app.leaderboard.membership import Membership
from dicecup.app.store.saves import Json
from dicecup.progress.weeks import WEEK, week_of

_COPIES = "board/"
_TOP = 10
_AROUND = 5
_NUMBER = r"\d{1,10}"
_TIME = r"\d{1,13}"


class Which(NamedTuple):
    scores: str = "verified"
    week: str = "this"

    @property
    def key(self) -> str:
        return f"{_COPIES}{self.scores}-{self.week}"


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
    gap: bool
    """Whether rows are left out between `entries` and `around`."""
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
            data.get("gap") is not False,  # a copy from the first release does not say
            take(data, "players", int, _NUMBER),
            take(data, "first_view", str, "verified|all"),
            take(data, "now", int, _TIME),
            take(data, "fetched_at", int, _TIME),
        )

    def to_dict(self) -> Json:
        return self._asdict() | {
            "entries": [entry._asdict() for entry in self.entries],
            "around": [entry._asdict() for entry in self.around],
            "you": self.you._asdict() if self.you else None,
        }

    def server_time(self, device_time: int) -> int:
        return self.now + max(0, device_time - self.fetched_at)


class Boards:
    def __init__(self, page: Page, membership: Membership, client: Client) -> None:
        self._page = page
        self._folder = membership.folder
        self._membership = membership
        self._client = client
        self._loading: defaultdict[Which, Job] = defaultdict(lambda: Job(page))
        self._asked: set[Which] = set()
        """The boards that have been asked for since they were last marked as outdated."""
        self.trouble: dict[Which, Failure | Refused] = {}

    def mark_outdated(self) -> None:
        self._asked.clear()

    def keep_fresh(self, which: Which) -> None:
        if not (which in self._asked or self._loading[which].running or self._membership.opted_out):
            self._asked.add(which)
            self._loading[which].start(self._fetch(which))

    def is_current(self, which: Which) -> bool:
        return which in self._asked and not self._loading[which].running and which not in self.trouble

    def copy_of(self, which: Which) -> Board | None:
        """The last copy, unless its week has since gone by."""
        board = self._folder.load(which.key, Board.read)
        if board is None:
            return None
        now = board.server_time(self._page.now)
        return board if board.week == week_of(now - WEEK if which.week == "last" else now) else None

    def first_view(self) -> str | None:
        """Which scores the operator shows first, once any board has said so."""
        copies = [board for key in self._folder.names(_COPIES) if (board := self._folder.load(key, Board.read))]
        return max(copies, key=lambda board: board.fetched_at).first_view if copies else None

    def start_over(self) -> None:
        for job in self._loading.values():
            job.cancel()
        self.mark_outdated()

    def forget_copies(self) -> None:
        self._folder.delete_all(_COPIES)

    async def _fetch(self, which: Which) -> None:
        def read(answer: Json) -> Board:
            return Board.read(answer | {"fetched_at": self._page.now})

        membership = self._membership
        path = f"/v1/boards/weekly?scores={which.scores}&week={which.week}&limit={_TOP}"
        self.trouble.pop(which, None)
        as_a_stranger = membership.forgotten
        try:
            board = await self._client.call("GET", path, None, read, token="" if as_a_stranger else None)
        except (Failure, Refused) as failure:
            if membership.forgotten and not as_a_stranger:
                await self._fetch(which)  # anyone may look
            else:
                self.trouble[which] = failure
        else:
            self._folder.save(which.key, board.to_dict())
            if board.you:  # who may have been renamed on another device
                membership.set_name(board.you.name)
