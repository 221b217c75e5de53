"""Top players this week."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import Cell, buttons, card, figures, grid, menu, row, sheet, text
from dicecup.app.kit.controls import control
from dicecup.app.kit.formats import duration, sentences, with_dots
from dicecup.app.kit.words import NOTHING, Text, phrase, plural, say, verbatim
from dicecup.app.leaderboard import account_sheet, own_week
from dicecup.app.leaderboard.boards import Board, Entry, Week
from dicecup.app.leaderboard.client import explain
from dicecup.app.leaderboard.online import Online
from dicecup.app.leaderboard.problems import in_words
from dicecup.app.leaderboard.result_lines import CANNOT_KEEP_CODE

_WEEKS: dict[Week, Callable[[], Text]] = {"this": phrase("This week"), "last": phrase("Last week")}
_TITLES = {"this": phrase("Top players this week"), "last": phrase("Top players last week")}
# Translators: each heads a column of the leaderboard. Tries are games begun, finished or not.
_COUNTED = {"verified": phrase("Tries"), "all": phrase("Games")}
_ABOUT = {
    "verified": phrase(
        "Each player’s best game of Five Dice without hints, with every throw dealt by the server. "
        "Tries are such games begun, finished or not."
    ),
    "all": phrase(
        "Each player’s best game of Five Dice without hints, and how many they finished. "
        "Unverified games were dealt on the player’s device."
    ),
}
_NOBODY = {"this": phrase("No scores yet. Be the first!"), "last": phrase("No scores last week.")}
_PROBLEMS_SHOWN = 5


class WeeklySheet:
    def __init__(self, online: Online) -> None:
        self._online = online
        self._week: Week = "this"

    def _pick_week(self, week: Week) -> None:
        self._week = week

    def keep_fresh(self) -> None:
        self._online.boards.keep_fresh(self._week)

    def draw(self) -> wire.Sheet:
        online, week = self._online, self._week
        if online.membership.opted_out:
            return _opted_out(online)
        board, account = online.boards.copy_of(week), online.membership.account
        name = verbatim(account.name) if account else say("You")
        you = control("you", name, lambda: account_sheet.show(online), icon="settings", detail=say("Name and privacy"))
        return sheet(
            _TITLES[week](),
            *_troubles(online, week, board),
            *(_scores(online, board, week) if board else ()),
            menu(you),
            # The sheet's height follows its rows, and its foot is the part that stays under the thumb.
            footer=[
                control(f"week-{each}", words(), partial(self._pick_week, each), pressed=each == week)
                for each, words in _WEEKS.items()
            ],
        )


def _opted_out(online: Online) -> wire.Sheet:
    own = own_week.draw(online.device)
    manage = control("you", say("Your data"), lambda: account_sheet.show(online)) if online.membership.account else None
    join = control("join", say("Join the leaderboard"), lambda: online.take_part(True), tone="primary")
    about = say("You have opted out, so no scores are sent. Games that you play meanwhile stay off the board for good.")
    own["blocks"].append(text(about, "quiet"))
    if online.outbox.withdrawing():
        own["blocks"].append(text(say("A score is waiting to be withdrawn."), "warning"))
    own["blocks"].append(buttons(join, manage))
    return own


def _troubles(online: Online, week: Week, board: Board | None) -> list[wire.Block]:
    def retry() -> None:
        online.boards.mark_outdated()
        online.sync.wake()

    blocks = []
    if trouble := online.boards.trouble.get(week):
        cause = explain(trouble)
        age = say("This copy is {time} old.", time=duration(board.age(online.device.page.now))) if board else None
        blocks.append(row(text(sentences(cause, age), "warning"), buttons(control("retry", say("Retry"), retry))))
    elif board is None:
        blocks.append(text(say("Loading…"), "empty"))
    if online.membership.forgotten:
        # Translators: a button that starts a new account on the leaderboard.
        afresh = control("afresh", say("Join afresh"), lambda: online.play_as(None))
        words = say("The leaderboard no longer knows you, so your games are not being sent.")
        blocks.append(row(text(words, "warning"), buttons(afresh)))
    elif not online.membership.can_keep_code:
        blocks.append(text(CANNOT_KEEP_CODE(), "warning"))
    elif waiting := online.outbox.waiting:
        blocks.append(text(plural("{n} game waiting to be sent.", "{n} games waiting to be sent.", waiting), "quiet"))
    if problems := [in_words(problem) for problem in online.outbox.problems.by_game().values()]:
        # Translators: a button that removes a message.
        dismiss = buttons(control("dismiss", say("Dismiss"), online.outbox.problems.dismiss))
        blocks.append(card(say("Something went wrong"), *map(text, problems[-_PROBLEMS_SHOWN:]), dismiss, tone="bad"))
    return blocks


def _scores(online: Online, board: Board, week: Week) -> list[wire.Block | None]:
    scores = online.boards.scores
    about = text(_ABOUT[scores](), "quiet")
    resets = own_week.resets(board.now + board.age(online.device.page.now)) if week == "this" else None
    if not board.entries:
        return [text(_NOBODY[week](), "empty"), about, resets]
    you, below = board.you, [entry for entry in board.around if entry not in board.entries]
    entries: list[Entry | None] = [*board.entries, *below]
    if below and board.gap:
        entries.insert(len(board.entries), None)
    headline: list[tuple[Cell, Text]] = [(board.entries[0].score, say("Top score"))]
    if you:
        # Translators: a place on the leaderboard.
        place = say("#{rank}", rank=you.rank) if online.boards.is_current(week) else verbatim("…")
        headline = [(place, say("Your place")), (you.score, say("Your best"))]
    return [
        figures(*headline, (board.players, say("Players"))),
        grid(
            _TITLES[week](),
            # Translators: heads a column of places on the leaderboard.
            [say("Rank"), say("Player"), _COUNTED[scores](), say("Score")],
            [_cells(entry, own=entry == you) for entry in entries],
            "llrr",
            [place for place, entry in enumerate(entries) if entry and entry == you],
        ),
        about,
        resets,
    ]


def _cells(entry: Entry | None, *, own: bool) -> list[Cell]:
    """One row of the board. An `entry` of None marks ranks that are left out."""
    if entry is None:
        return [verbatim("⋮"), NOTHING, NOTHING, NOTHING]
    name = say("{name} (you)", name=entry.name) if own else verbatim(entry.name)
    return [entry.rank, with_dots(name, None if entry.verified else say("unverified")), entry.games, entry.score]
