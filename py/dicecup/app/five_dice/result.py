"""The end of a game of Five Dice."""

from __future__ import annotations

from functools import partial

from dicecup.app.five_dice import daily_sheet, links, review
from dicecup.app.five_dice.coach import commentary
from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.five_dice.offers import Offers
from dicecup.app.five_dice.table import FiveDiceTable, coached_record, new_record
from dicecup.app.kit import wire
from dicecup.app.kit.formats import short_date, with_dots
from dicecup.app.kit.words import NOTHING, say, say_as
from dicecup.app.table.result import add_result, button
from dicecup.app.table.tables import Tables
from dicecup.core.record import FIVE_DICE


def add_to(view: wire.FiveDiceView, table: FiveDiceTable, tables: Tables, coaching: Coaching, offers: Offers) -> None:
    device, details, total = table.device, table.details, table.state.total
    share = partial(links.share, device, coaching, table.played)
    more = [
        button(table, "review", say("Review"), lambda: review.show(device, tables, coaching, table.played), "chart"),
        button(table, "share", say_as("small button", "Share"), share, "share"),
    ]
    if details.day:
        more.append(button(table, "result-daily", say("Calendar"), offers.show_daily_sheet, "calendar"))
    headline = say("A new best!") if table.is_best else say("Final score")
    standing = NOTHING if table.counts.xp else say("{game}: not ranked", game=table.sort)
    if details.day and table.counts.streak:
        headline = headline if table.is_best else say("Your score for {date}", date=short_date(details.day))
        standing = with_dots(standing, offers.streak())
    result = add_result(view, table, headline, standing, lambda: _play_again(table, tables), more)
    result["figure"], result["proud"] = total, table.is_best
    offers.add_to_result(result, table)
    if coaching.coach:
        if details.mode == "coached" and (comment := commentary.on_last_move(coaching.coach, table)):
            result["lines"].append(comment["text"])
        lines = [review.accuracy_line(coaching.coach, table.played)]
        if details.day:
            result["perfect"] = perfect = daily_sheet.perfect_total(coaching.coach, details.day)
            lines.append(say("Perfect play scored {total}", total=perfect))
        result["lines"].append(with_dots(*lines))


def _play_again(finished: FiveDiceTable, tables: Tables) -> None:
    """Start another coached game after a coached one. After any other, start or return to the everyday game."""
    device, everyday = finished.device, tables.in_slot(FIVE_DICE)
    if finished.details.mode == "coached":
        tables.begin(tables.open(coached_record(device.page.now)))
        device.page.announce(say("New game. Roll to begin."))
    elif everyday and everyday.in_progress:
        tables.show(FIVE_DICE)
        device.overlay.notify(say("Back to your game in progress."))
    else:
        tables.begin(tables.open(new_record("standard", device.page.now)))
        device.page.announce(say("New game. Roll to begin."))
