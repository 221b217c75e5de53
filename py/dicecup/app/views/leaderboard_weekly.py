"""Top players this week, and the result screen's line about a game's place there."""

from __future__ import annotations

from functools import partial

from dicecup.app.controls import control
from dicecup.app.online import account, boards, outbox, sync
from dicecup.app.online.boards import Board, Entry, Which
from dicecup.app.online.state import Latest, Online
from dicecup.app.page import Json
from dicecup.app.state import App
from dicecup.app.views import leaderboard, leaderboard_account
from dicecup.app.views.blocks import buttons, card, figures, grid, menu, panel, row, text
from dicecup.app.views.words import capital, count, time_left

_SCORES = {"verified": "Verified", "all": "All scores"}
_ABOUT = {
    "verified": "Verified: the server dealt every throw.",
    "all": "Offline games were dealt on the player’s device.",
}
_NOBODY = {
    Which("verified", "this"): "No verified scores yet. Be the first!",
    Which("all", "this"): "No scores yet. Be the first!",
    Which("verified", "last"): "No verified scores last week.",
    Which("all", "last"): "No scores last week.",
}
_MISHAPS = {
    "late": "Too late for its week",
    "refused": "Not counted: see This week",
    "unproven": "Not verified: see This week",
}


class Weekly(boards.Viewing):
    def __call__(self, app: App) -> Json:
        online, which = self.online, self.which
        if online.sharing is False:
            return _opted_out(online)
        board = boards.copy_of(online, which)
        name = online.account.name if online.account else "You"
        you = control("you", name, lambda: leaderboard_account.show(online), icon="settings", detail="Name and privacy")
        other = "last" if which.week == "this" else "this"
        views = [
            control(f"scores-{scores}", words, partial(self.pick_scores, scores), pressed=scores == which.scores)
            for scores, words in _SCORES.items()
        ]
        return panel(
            f"Top players {which.week} week",
            *_troubles(online, which, board),
            *(_scores(board, which, app.page.now) if board else ()),
            menu(you),
            # The sheet's height follows its rows, and its foot is the part that stays under the thumb.
            footer=[*views, control(f"week-{other}", f"{capital(other)} week", partial(self.pick_week, other))],
        )


def fate(online: Online, latest: Latest) -> str:
    if latest.fate in _MISHAPS:
        return _MISHAPS[latest.fate]
    if latest.fate == "waiting":
        if online.unknown or online.sharing is False:
            return "Not sent: see This week"
        return "Sending your score…" if online.busy else "Waiting to be sent"
    which = Which("verified" if latest.verified else "all")
    fresh = not (boards.is_loading(online, which) or which.key in online.board_trouble)
    board = boards.copy_of(online, which) if fresh else None
    place = f"{_ordinal(board.you.rank)} this week" if board and board.you else "counted"
    return f"{'Verified' if latest.verified else 'Offline game'}, {place}"


def _opted_out(online: Online) -> Json:
    view = leaderboard.own_week(online.app)
    manage = control("you", "Your data", lambda: leaderboard_account.show(online)) if online.account else None
    join = control("join", "Join the leaderboard", lambda: account.take_part(online, True), tone="primary")
    view["blocks"] += [text("You have opted out, so no scores are sent.", "quiet"), buttons(join, manage)]
    return view


def _troubles(online: Online, which: Which, board: Board | None) -> list[Json | None]:
    def retry() -> None:
        boards.load(online, which)
        sync.wake(online)

    blocks: list[Json | None] = []
    if trouble := online.board_trouble.get(which.key):
        cause = "You are offline." if trouble == "offline" else "The leaderboard is not answering."
        age = f" This copy is {time_left(online.page.now - board.fetched_at)} old." if board else ""
        blocks.append(row(text(cause + age, "warning"), buttons(control("retry", "Retry", retry))))
    elif board is None:
        blocks.append(text("Loading…", "empty"))
    if online.unknown:
        afresh = control("afresh", "Join afresh", lambda: account.become(online, None))
        words = "The leaderboard no longer knows you, so your games are not being sent."
        blocks.append(row(text(words, "warning"), buttons(afresh)))
    elif waiting := len(online.keys(outbox.OUTBOX)):
        blocks.append(text(f"{count(waiting, 'game')} waiting to be sent.", "quiet"))
    if problems := outbox.problems(online):
        dismiss = buttons(control("dismiss", "Dismiss", lambda: online.forget(outbox.PROBLEMS)))
        blocks.append(card("Something went wrong", *map(text, problems[-5:]), dismiss, tone="bad"))
    return blocks


def _scores(board: Board, which: Which, now: int) -> list[Json | None]:
    resets = leaderboard.resets(board.server_time(now)) if which.week == "this" else None
    if not board.entries:
        return [text(_NOBODY[which], "empty"), resets]
    you, below = board.you, [entry for entry in board.around if entry not in board.entries]
    skips_ranks = below and below[0].rank > len(board.entries) + 1
    entries: list[Entry | None] = [*board.entries, *([None] if skips_ranks else []), *below]
    own = [(_ordinal(you.rank), "Your place"), (str(you.score), "Your best")] if you else []
    return [
        figures(
            *own or [(str(board.entries[0].score), "Top score")],
            (f"{board.players:,}", "Player" if board.players == 1 else "Players"),
        ),
        resets,
        grid(
            f"{_SCORES[which.scores]}, {which.week} week",
            ["Rank", "Player", "Games", "Score"],
            [_cells(entry, entry == you) if entry else ["⋮", "", "", ""] for entry in entries],
            "llrr",
            [place for place, entry in enumerate(entries) if entry and entry == you],
        ),
        text(_ABOUT[which.scores], "quiet"),
    ]


def _cells(entry: Entry, own: bool) -> list[str]:
    name = entry.name + (" (you)" if own else "") + ("" if entry.verified else " · offline")
    return [f"{entry.rank:,}", name, f"{entry.games:,}", str(entry.score)]


def _ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{ending}"
