"""Top players this week."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import Cell, buttons, card, figures, grid, menu, row, sheet, text
from dicecup.app.kit.controls import control
from dicecup.app.kit.formats import duration, sentences, with_commas, with_dots
from dicecup.app.kit.words import NOTHING, Text, phrase, plural, say, verbatim
from dicecup.app.leaderboard import account_sheet, own_week
from dicecup.app.leaderboard.boards import Board, Entry, Which
from dicecup.app.leaderboard.online import Online

# Translators: two leaderboards. Verified scores come from games whose dice the server threw.
_SCORES = {"verified": phrase("Verified"), "all": phrase("All scores")}
_WEEKS = {"this": phrase("This week"), "last": phrase("Last week")}
_TITLES = {"this": phrase("Top players this week"), "last": phrase("Top players last week")}
_ABOUT = {
    "verified": phrase("Verified: the server dealt every throw."),
    "all": phrase("Unverified games were dealt on the player’s device."),
}
_NOBODY = {
    Which("verified", "this"): phrase("No verified scores yet. Be the first!"),
    Which("all", "this"): phrase("No scores yet. Be the first!"),
    Which("verified", "last"): phrase("No verified scores last week."),
    Which("all", "last"): phrase("No scores last week."),
}
_PROBLEMS_SHOWN = 5


class WeeklySheet:
    """It shows the operator's first view until the player picks one."""

    def __init__(self, online: Online) -> None:
        latest = online.membership.latest
        self._online = online
        self._week = "this"
        self._scores = "all" if latest and not latest.verified else None

    @property
    def _which(self) -> Which:
        return Which(self._scores or self._online.boards.first_view() or "verified", self._week)

    def _pick_scores(self, scores: str) -> None:
        self._scores = scores

    def _pick_week(self, week: str) -> None:
        self._week = week

    def keep_fresh(self) -> None:
        self._online.boards.keep_fresh(self._which)

    def draw(self) -> wire.Sheet:
        online, which = self._online, self._which
        if online.membership.opted_out:
            return _opted_out(online)
        board, account = online.boards.copy_of(which), online.membership.account
        name = verbatim(account.name) if account else say("You")
        you = control("you", name, lambda: account_sheet.show(online), icon="settings", detail=say("Name and privacy"))
        other_week = "last" if which.week == "this" else "this"
        views = [
            control(f"scores-{scores}", words(), partial(self._pick_scores, scores), pressed=scores == which.scores)
            for scores, words in _SCORES.items()
        ]
        return sheet(
            _TITLES[which.week](),
            *_troubles(online, which, board),
            *(_scores(online, board, which) if board else ()),
            menu(you),
            # The sheet's height follows its rows, and its foot is the part that stays under the thumb.
            footer=[*views, control(f"week-{other_week}", _WEEKS[other_week](), partial(self._pick_week, other_week))],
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


def _troubles(online: Online, which: Which, board: Board | None) -> list[wire.Block]:
    def retry() -> None:
        online.boards.mark_outdated()
        online.sync.wake()

    blocks = []
    if trouble := online.boards.trouble.get(which):
        cause = trouble.explain()
        age = (
            say("This copy is {time} old.", time=duration(online.device.page.now - board.fetched_at)) if board else None
        )
        blocks.append(row(text(sentences(cause, age), "warning"), buttons(control("retry", say("Retry"), retry))))
    elif board is None:
        blocks.append(text(say("Loading…"), "empty"))
    if online.membership.forgotten:
        # Translators: a button that starts a new account on the leaderboard.
        afresh = control("afresh", say("Join afresh"), lambda: online.play_as(None))
        words = say("The leaderboard no longer knows you, so your games are not being sent.")
        blocks.append(row(text(words, "warning"), buttons(afresh)))
    elif waiting := online.games_waiting:
        blocks.append(text(plural("{n} game waiting to be sent.", "{n} games waiting to be sent.", waiting), "quiet"))
    if problems := online.outbox.problems():
        # Translators: a button that removes a message.
        dismiss = buttons(control("dismiss", say("Dismiss"), online.outbox.dismiss_problems))
        blocks.append(card(say("Something went wrong"), *map(text, problems[-_PROBLEMS_SHOWN:]), dismiss, tone="bad"))
    return blocks


def _scores(online: Online, board: Board, which: Which) -> list[wire.Block | None]:
    now = online.device.page.now
    resets = own_week.resets(board.server_time(now)) if which.week == "this" else None
    if not board.entries:
        return [text(_NOBODY[which](), "empty"), resets]
    you, below = board.you, [entry for entry in board.around if entry not in board.entries]
    entries: list[Entry | None] = [*board.entries, *below]
    if below and board.gap:
        entries.insert(len(board.entries), None)
    headline: list[tuple[Cell, Text]] = [(board.entries[0].score, say("Top score"))]
    if you:
        # Translators: a place on the leaderboard.
        place = say("#{rank}", rank=you.rank) if online.boards.is_current(which) else verbatim("…")
        headline = [(place, say("Your place")), (you.score, say("Your best"))]
    return [
        figures(*headline, (board.players, say("Players"))),
        resets,
        grid(
            with_commas(_SCORES[which.scores](), _WEEKS[which.week]()),
            # Translators: heads a column of places on the leaderboard.
            [say("Rank"), say("Player"), say("Games"), say("Score")],
            [_cells(entry, own=entry == you) for entry in entries],
            "llrr",
            [place for place, entry in enumerate(entries) if entry and entry == you],
        ),
        text(_ABOUT[which.scores](), "quiet"),
    ]


def _cells(entry: Entry | None, *, own: bool) -> list[Cell]:
    """One row of the board. An `entry` of None marks ranks that are left out."""
    if entry is None:
        return [verbatim("⋮"), NOTHING, NOTHING, NOTHING]
    name = say("{name} (you)", name=entry.name) if own else verbatim(entry.name)
    return [entry.rank, with_dots(name, None if entry.verified else say("unverified")), entry.games, entry.score]
