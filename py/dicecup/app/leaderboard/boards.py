"""Fetching the weekly board, and keeping the last copy of each week's for when there is no connection."""

from __future__ import annotations

from typing import Annotated, Literal, NamedTuple

from dicecup.app.kit.page import Job, Page
from dicecup.app.kit.server import Failure, Refused
from dicecup.app.leaderboard.client import Client
from dicecup.app.leaderboard.membership import Membership, Name
from dicecup.app.store.saves import Json
from dicecup.core.details import Time
from dicecup.core.shapes import between
from dicecup.progress.weeks import WEEK, week_of

Scores = Literal["verified", "all"]
Week = Literal["this", "last"]
Count = Annotated[int, between(0, 10**12)]

_COPIES = "board/"
_TOP = 10
_AROUND = 5
_MINUTE = 60_000


class Entry(NamedTuple):
    rank: Count
    name: Name
    score: Count
    verified: bool
    games: Count


class Board(NamedTuple):
    week: str
    entries: list[Entry]
    around: list[Entry]
    players: Count
    first_view: Scores
    """Which scores the operator has chosen to show."""
    now: Time
    """The server's clock when it answered, which the device's may be far from."""
    you: Entry | None = None
    gap: bool = True
    """Whether rows are left out between `entries` and `around`."""
    fetched_at: Time = 0

    def to_dict(self) -> Json:
        return self._asdict() | {
            "entries": [entry._asdict() for entry in self.entries],
            "around": [entry._asdict() for entry in self.around],
            "you": self.you._asdict() if self.you else None,
        }

    def age(self, device_time: int) -> int:
        return max(0, device_time - self.fetched_at)


class Boards:
    def __init__(self, page: Page, membership: Membership, client: Client) -> None:
        self._page = page
        self._saves = membership.saves
        self._membership = membership
        self._client = client
        self._scores: Scores | None = None
        self._loading: dict[Week, Job] = {"this": Job(page), "last": Job(page)}
        self._asked: set[Week] = set()
        """The weeks that have been asked for since they were last marked as outdated."""
        self.trouble: dict[Week, Failure | Refused] = {}

    @property
    def scores(self) -> Scores:
        """Which scores this site's board shows, as far as any copy has said."""
        if self._scores is None:
            copies = [board for name in self._saves.names(_COPIES) if (board := self._saves.load(name, Board))]
            self._scores = max(copies, key=lambda board: board.fetched_at).first_view if copies else "verified"
        return self._scores

    def mark_outdated(self) -> None:
        self._asked.clear()

    def keep_fresh(self, week: Week) -> None:
        if self.is_current(week) and self.copy_of(week) is None:  # the week has turned, or the clock was changed
            last = self._last_copy(week)
            if last and last.age(self._page.now) > _MINUTE:
                self._asked.remove(week)
        if not (week in self._asked or self._loading[week].running or self._membership.opted_out):
            self._asked.add(week)
            self._loading[week].start(self._fetch(week))

    def is_current(self, week: Week) -> bool:
        return week in self._asked and not self._loading[week].running and week not in self.trouble

    def copy_of(self, week: Week) -> Board | None:
        """The last copy, unless its week has since gone by."""
        board = self._last_copy(week)
        if board is None:
            return None
        now = board.now + board.age(self._page.now)
        return board if board.week == week_of(now - WEEK if week == "last" else now) else None

    def start_over(self) -> None:
        for job in self._loading.values():
            job.cancel()
        self.mark_outdated()
        self._tell_place(None)

    def forget_copies(self) -> None:
        self._saves.delete_all(_COPIES)

    def _last_copy(self, week: Week) -> Board | None:
        return self._saves.load(f"{_COPIES}{self.scores}-{week}", Board)

    def _tell_place(self, you: Entry | None) -> None:
        rank, name, score, verified, _ = you or (0, "", 0, False, 0)
        self._page.tell({"type": "placed", "rank": rank, "name": name, "score": score, "verified": verified})

    async def _fetch(self, week: Week) -> None:
        self.trouble.pop(week, None)
        try:
            board = await self._ask(scores := self.scores, week)
            if board.first_view != scores:
                board = await self._ask(scores := board.first_view, week)
        except (Failure, Refused) as failure:
            self.trouble[week] = failure
            return
        self._scores = scores
        board = board._replace(entries=board.entries[:_TOP], around=board.around[:_AROUND], fetched_at=self._page.now)
        self._saves.save(f"{_COPIES}{scores}-{week}", board.to_dict())
        if week == "this":
            self._tell_place(board.you)
        if board.you:  # who may have been renamed on another device
            self._membership.set_name(board.you.name)

    async def _ask(self, scores: Scores, week: Week) -> Board:
        path = f"/v1/boards/weekly?scores={scores}&week={week}&limit={_TOP}"
        if not self._membership.forgotten:
            try:
                return await self._client.call("GET", path, None, Board)
            except Failure:
                if not self._membership.forgotten:
                    raise
        return await self._client.call("GET", path, None, Board, token="")  # anyone may look
