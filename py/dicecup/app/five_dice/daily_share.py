"""A daily challenge's result as a message. It shows how well each turn was played, and none of the dice."""

from __future__ import annotations

from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.five_dice.daily import streaks_of
from dicecup.app.kit.formats import long_date, sentences
from dicecup.app.kit.words import Text, plural, say, verbatim
from dicecup.app.store.device import Device
from dicecup.app.store.history import History
from dicecup.app.table import share_links
from dicecup.cards.review import review
from dicecup.core.grades import Grade
from dicecup.core.record import FIVE_DICE
from dicecup.progress.played import Played

# They differ in lightness as well as in colour.
_SQUARES: dict[Grade, str] = {"best": "🟩", "good": "🟩", "slip": "🟨", "mistake": "⬛", "blunder": "⬛"}
_ROW = 7
_GAMES_A_READ = 10


def show(device: Device, coaching: Coaching, day: str) -> None:
    """It is always the day's counted attempt that is shared. The grid is left out if the coach cannot be had."""
    page, attempt = device.page, device.history.tally.of(FIVE_DICE).dailies.get(day)
    rows: list[str] = []

    async def grade_turns(began: int) -> None:
        coach, game = await coaching.load(), await _attempt(device.history, day, began)
        if coach and game:
            squares = "".join(_SQUARES[grade] for grade in review(coach, game.record.moves).turn_grades)
            rows.extend((squares[:_ROW], squares[_ROW:]))

    def message() -> Text:
        link = page.link(f"daily={day}")
        if attempt is None:
            return say("Try the Dicecup daily of {date}: {link}", date=long_date(day), link=link)
        if day == page.today:
            streak = streaks_of(device).current(page.today)
            score = plural(
                "{total} points · streak of {n} day",
                "{total} points · streak of {n} days",
                streak,
                total=attempt.total,
            )
        else:
            score = plural("{n} point", "{n} points", attempt.total)
        return verbatim("\n".join([say("Dicecup daily, {date}", date=long_date(day)), score, *rows, link]))

    def lead() -> Text:
        key = say("Each square is a turn: green for good play, yellow for a slip, black for worse.")
        return sentences(say("Nothing here gives the dice away."), key if attempt else None)

    if attempt:
        page.start(grade_turns(attempt.started_at))
    share_links.show(device, lead, message)


async def _attempt(history: History, day: str, began: int) -> Played | None:
    """The history is in the order that games ended, so the search stops at those that ended before it began."""
    older = None
    while batch := await history.read(before=older, most=_GAMES_A_READ):
        for game in batch.games:
            if (game.details.day, game.details.started_at) == (day, began):
                return game
            if game.finished_at < began:
                return None
        if (older := batch.older) is None:
            break
    return None
