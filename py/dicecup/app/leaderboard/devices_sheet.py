"""One player on several devices: the recovery code, and merging the account behind another one with this device's."""

from __future__ import annotations

import re
from functools import partial
from typing import NamedTuple

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, card, field, grid, menu, row, sheet, text
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import short_date
from dicecup.app.kit.overlay import Question
from dicecup.app.kit.server import Failure, Refused
from dicecup.app.kit.words import Text, plural, say, say_as, verbatim
from dicecup.app.leaderboard.boards import Count
from dicecup.app.leaderboard.membership import Account, Name
from dicecup.app.leaderboard.online import Online
from dicecup.app.leaderboard.request_form import RequestForm
from dicecup.app.store.device import Device
from dicecup.core.details import Day

_CODE_GROUPS = 5
_DROPPED_SHOWN = 5


class _DroppedDaily(NamedTuple):
    day: Day
    total: Count
    counted_total: Count


class _Profile(NamedTuple):
    account: str
    name: Name
    games: Count
    xp: Count
    dropped_dailies: tuple[_DroppedDaily, ...] = ()
    """Of two accounts once they are merged."""
    token: str = ""


def show(online: Online) -> None:
    code = RequestForm(online.device.page)
    online.inbox.should_fetch = True
    online.sync.wake()
    online.device.overlay.open(lambda: _draw(online, code))


def _draw(online: Online, code: RequestForm) -> wire.Sheet:
    mine = None if online.membership.forgotten else online.membership.account
    # Translators: the shape of a recovery code. Keep the Latin X.
    shape = say("XXXX-XXXX-…")
    typed = field("code", say("A code from another device"), code.typed, code.type, placeholder=shape)
    what_follows = say(
        "Ranked games and daily challenges follow you, with their XP. "
        "Other games, practice, unfinished games and settings stay on this device."
    )
    return sheet(
        say("Another device"),
        _own_code(online.device, mine.token) if mine else None,
        row(typed, buttons(code.send_button("recover", say("Use code"), partial(_use_code, online)))),
        code.trouble(),
        text(what_follows, "quiet"),
        _on_its_way(online),
    )


def _own_code(device: Device, token: str) -> wire.Block:
    async def copy() -> None:
        copied = await device.page.copy(token)
        device.overlay.notify(
            say("Copied.") if copied else say("It cannot be copied here: select it, or write it down.")
        )

    about = text(say("Enter this recovery code on your other device. Keep it secret."), "quiet")
    button = control("copy-code", say("Copy"), lambda: device.page.start(copy()), icon="pad")
    return card(verbatim(token), row(about, buttons(button)))


def _on_its_way(online: Online) -> wire.Block | None:
    membership, inbox = online.membership, online.inbox
    if membership.opted_out:
        stay = say("You have opted out, so new games stay here. Join again and they follow you, off the board.")
        return text(stay, "warning")
    if waiting := online.outbox.waiting:
        return text(plural("{n} game waiting to be sent.", "{n} games waiting to be sent.", waiting), "warning")
    if membership.account is None or membership.forgotten:
        return None
    if inbox.should_fetch or not inbox.has_compared:
        if online.sync.has_request_out:
            return text(say("Looking for games from your other devices…"), "quiet")
        return text(say("Games from your other devices may still be on their way."), "warning")
    return text(say("This device is up to date."), "quiet")


async def _use_code(online: Online, typed: str) -> None:
    groups = re.findall(".{1,4}", "".join(re.findall("[0-9A-Z]", typed.upper())))
    if [len(group) for group in groups] != [4] * _CODE_GROUPS:
        raise Refused("it is not a recovery code", "not_a_code")
    theirs = await _profile(online, "-".join(groups))
    if theirs is None:
        raise Refused("no player has that code", "unknown_code")
    account, overlay = online.membership.account, online.device.overlay
    mine = await _profile(online, account.token) if account else None
    if mine and mine.account == theirs.account:
        overlay.notify(say("This device already plays as {name}.", name=theirs.name))
    elif mine:
        merged = await online.client.call("POST", "/v1/me/merges/preview", {"token": theirs.token}, _Profile)
        answer = RequestForm(online.device.page)
        overlay.open(lambda: _merge_question(online, mine, theirs, merged, answer))
    elif online.membership.opted_out or online.device.history.tally.xp:
        overlay.confirm(lambda: _join_question(theirs), then=lambda: online.device.page.start(_play_as(online, theirs)))
    else:
        await _play_as(online, theirs)


async def _profile(online: Online, token: str) -> _Profile | None:
    try:
        return (await online.client.call("GET", "/v1/me", None, _Profile, token=token))._replace(token=token)
    except Failure as failure:
        if failure.status == 401:
            return None
        raise


def _join_question(theirs: _Profile) -> Question:
    return Question(
        say("Play as {name}?", name=theirs.name),
        say("The XP on this device joins that account, and this device will send its scores."),
        yes=say("Play as {name}", name=theirs.name),
        no=say("Cancel"),
    )


def _merge_question(
    online: Online, mine: _Profile, theirs: _Profile, merged: _Profile, answer: RequestForm
) -> wire.Sheet:
    """Neither account is lost, so it does not matter on which device the code is entered."""

    def choice(name: str, kept: _Profile, other: _Profile) -> Control:
        merge = answer.unless_sending(lambda: answer.send(_merge(online, kept, other)))
        # Translators: a button. The one account that results keeps this name.
        words = say("Merge as {name}", name=kept.name)
        return control(name, words, merge, icon="person", detail=_holdings(kept))

    choices = [choice("merge-as-theirs", theirs, mine), choice("merge-as-mine", mine, theirs)]
    if mine.xp > theirs.xp:
        choices.reverse()
    what = say(
        "{first} and {second} become one account, with the games of both and {xp} XP. "
        "The other name is given up. This cannot be undone.",
        first=theirs.name,
        second=mine.name,
        xp=merged.xp,
    )
    return sheet(
        say("Merge two accounts?"),
        text(what),
        *_dropped_dailies(merged.dropped_dailies),
        text(say("This device will send its scores again."), "warning") if online.membership.opted_out else None,
        menu(*choices),
        answer.trouble(),
        footer=[control("no", say("Keep them apart"), online.device.overlay.back)],
    )


def _dropped_dailies(dropped: tuple[_DroppedDaily, ...]) -> list[wire.Block]:
    if not dropped:
        return []
    warning = plural(
        "Both have played the daily on {n} date. The earlier attempt counts, and the later one loses its XP.",
        "Both have played the daily on {n} dates. The earlier attempt counts, and the later one loses its XP.",
        len(dropped),
    )
    # Translators: two column headings, over the scores of the attempt that goes on counting and of the other.
    head = [say("Date"), say_as("daily attempt", "Counts"), say_as("daily attempt", "Stops counting")]
    rows = [(short_date(each.day), each.counted_total, each.total) for each in dropped[-_DROPPED_SHOWN:]]
    return [text(warning, "warning"), grid(warning, head, rows, "lrr")]


def _holdings(profile: _Profile) -> Text:
    # Translators: what an account holds.
    return plural("{n} game, {xp} XP", "{n} games, {xp} XP", profile.games, xp=profile.xp)


async def _merge(online: Online, kept: _Profile, other: _Profile) -> None:
    merged = await online.client.call("POST", "/v1/me/merges", {"token": other.token}, _Profile, token=kept.token)
    await _play_as(online, merged._replace(token=kept.token))


async def _play_as(online: Online, profile: _Profile) -> None:
    online.membership.set_sharing(True, reported=not online.membership.opted_out)
    online.play_as(Account(profile.token, profile.name))
    online.device.overlay.close()
    online.device.overlay.notify(say("You are now {name}.", name=profile.name))
    await online.outbox.offer_again()
    online.sync.wake()
