"""What a result says of the leaderboard: where the game stands, and at first that scores are sent at all."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Action, Control, control, only_if
from dicecup.app.kit.words import Text, phrase, say
from dicecup.app.leaderboard import account_sheet
from dicecup.app.leaderboard.membership import Latest
from dicecup.app.leaderboard.online import Online
from dicecup.app.table.table import AnyTable

CANNOT_KEEP_CODE = phrase("This browser cannot keep a recovery code, so no scores are sent from it.")

_MISHAPS = {
    # Translators: a finished game reached the leaderboard after that week's board had closed.
    "late": phrase("Too late for its week"),
    # Translators: here and below, "This week" is the name of a button on the same screen.
    "refused": phrase("Not counted: see This week"),
    "unproven": phrase("Not verified: see This week"),
}


def add_to(result: wire.Result, table: AnyTable, online: Online) -> None:
    latest = online.membership.latest
    if latest and latest.game == table.details.id:
        result["standing"] = _standing(online, latest, table.played.score)
    if day := _day_to_compare(table, online):
        online.day_spread.add_to(result, day, table.played.score)
    if online.membership.told_after == table.details.id:
        result["note"] = _note(online, table)


def keep_fresh(table: AnyTable, online: Online) -> None:
    latest = online.membership.latest
    if latest and latest.game == table.details.id and latest.fate == "counted":
        online.boards.keep_fresh("this")
    if day := _day_to_compare(table, online):
        online.day_spread.keep_fresh(day)


def _day_to_compare(table: AnyTable, online: Online) -> str | None:
    """The date of a finished daily, once it has left the outbox and so is among that day's totals."""
    if not (table.details.day and table.state.finished and table.counts.streak) or online.membership.opted_out:
        return None
    is_on_its_way = online.sync.has_request_out and table.played.key in online.outbox.stored()
    return None if is_on_its_way else table.details.day


def _standing(online: Online, latest: Latest, total: int) -> Text:
    membership, boards = online.membership, online.boards
    if latest.fate in _MISHAPS:
        return _MISHAPS[latest.fate]()
    if latest.fate == "waiting":
        if membership.forgotten or membership.opted_out or not membership.can_keep_code:
            return say("Not sent: see This week")
        return say("Sending your score…") if online.sync.has_request_out else say("Waiting to be sent")
    if boards.scores == "verified" and not latest.verified:
        # Translators: said of a finished game, some of whose dice the server did not throw.
        return say("Unverified: not on the board")
    board = boards.copy_of("this") if boards.is_current("this") else None
    you = board.you if board and board.week == latest.week else None
    if you is None:
        # Translators: said of a finished game. Verified means that the server threw its dice.
        return say("Verified, counted") if latest.verified else say("Unverified, counted")
    if you.score != total:  # the place is another game's
        if latest.verified:
            # Translators: said of a finished game. {best} is the player's higher score this week.
            return say("Verified, short of your {best}", best=you.score)
        return say("Unverified, short of your {best}", best=you.score)
    if latest.verified:
        # Translators: said of a finished game. #{rank} is its place on the leaderboard.
        return say("Verified, #{rank} this week", rank=you.rank)
    return say("Unverified, #{rank} this week", rank=you.rank)


def _note(online: Online, table: AnyTable) -> wire.Note:
    membership, ranked = online.membership, table.counts.board

    def opt_out() -> None:
        if ranked:
            online.outbox.withdraw(table.played)
        online.take_part(False)
        online.device.page.announce(say("No more scores will be sent."))

    def button(name: str, label: Text, action: Action) -> Control:
        return control(name, label, only_if(table.result_is_ready, action))

    if membership.opted_out:
        return {"text": _after_opting_out(online, table), "actions": []}
    if not membership.can_keep_code:
        return {"text": CANNOT_KEEP_CODE(), "actions": []}
    # Translators: a small button that stops scores from being sent.
    leave = button("opt-out", say("Opt out"), opt_out)
    if membership.account is None or membership.forgotten:
        return {"text": say("Scores go to a leaderboard, under a made-up name."), "actions": [leave]}
    # Translators: a small button that changes the player's name.
    rename = button("pick-name", say("Rename"), lambda: account_sheet.show_name(online))
    return {
        "text": say("Scores go to a leaderboard as {name}.", name=membership.account.name),
        "actions": [rename, leave],
    }


def _after_opting_out(online: Online, table: AnyTable) -> Text:
    if table.details.id in online.outbox.withdrawing():
        return say("Opted out. This score is waiting to be withdrawn.")
    if table.counts.board and online.membership.latest is None:
        return say("Opted out. This score is not on the leaderboard.")
    return say("No more scores will be sent.")
