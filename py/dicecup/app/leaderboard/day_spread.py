"""How everyone did at one daily challenge, for its result. It has no names, since those dice can be known."""

from __future__ import annotations

from contextlib import suppress
from typing import Annotated, NamedTuple

from dicecup.app.kit import blocks, wire
from dicecup.app.kit.formats import percent
from dicecup.app.kit.page import Job, Page
from dicecup.app.kit.server import Failure, Refused
from dicecup.app.kit.words import number, plural, say
from dicecup.app.leaderboard.boards import Count
from dicecup.app.leaderboard.client import Client

FEWEST_PLAYERS = 10
_BAR_WIDTH = 20
_BARS = range(60, 361, _BAR_WIDTH)  # the total in the middle of each; the outer two take all beyond them
_NAMED = (100, 200, 300)
_ROOM_FOR_A_CAPTION = 4  # bars


def _are_totals(counts: dict[str, int]) -> bool:
    return all(total.isdecimal() and len(total) <= 4 for total in counts)


class _Day(NamedTuple):
    day: str
    totals: Annotated[dict[str, Count], _are_totals]


class DaySpread:
    def __init__(self, page: Page, client: Client) -> None:
        self._client = client
        self._loading = Job(page)
        self._asked_for = ""
        self._known: _Day | None = None

    def mark_outdated(self) -> None:
        self._asked_for = ""

    def keep_fresh(self, day: str) -> None:
        async def fetch() -> None:
            with suppress(Failure, Refused):  # the result is whole without it
                self._known = await self._client.call("GET", f"/v1/days/{day}", None, _Day, token="")

        if day != self._asked_for:
            self._asked_for = day
            self._loading.start(fetch())

    def add_to(self, result: wire.Result, day: str, own: int) -> None:
        if self._known is None or self._known.day != day:
            return
        counts = {int(total): players for total, players in self._known.totals.items()}
        players = sum(counts.values())
        if players < FEWEST_PLAYERS:
            result["lines"].insert(0, say("Too few have played these dice to compare yet"))
            return
        beaten = sum(count for total, count in counts.items() if total < own)
        # Translators: {share} is a percentage of those who played the same daily challenge.
        standing = plural(
            "Better than {share} of {n} player",
            "Better than {share} of {n} players",
            players,
            share=percent(beaten / players),
        )
        bars = [0] * len(_BARS)
        for total, count in counts.items():
            bars[_bar_of(total)] += count
        ticks = {_bar_of(total): number(total) for total in _NAMED}
        if "perfect" in result:
            at = _bar_of(result["perfect"])
            ticks = {bar: words for bar, words in ticks.items() if abs(bar - at) >= _ROOM_FOR_A_CAPTION}
            # Translators: under a chart, where the arrow points at what perfect play scored.
            ticks[at] = say("▲ Perfect play")
        label = say("How everyone’s totals are spread")
        result["lines"].insert(0, standing)
        result["spread"] = blocks.chart(label, "bars", bars, ticks, marked=(_bar_of(own), say("You")))


def _bar_of(total: int) -> int:
    return min(max(0, (total - _BARS.start + _BAR_WIDTH // 2) // _BAR_WIDTH), len(_BARS) - 1)
