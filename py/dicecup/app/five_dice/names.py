"""What Five Dice calls its boxes, its achievements and its kinds of game."""

from __future__ import annotations

from dicecup.app.card.names import COMMON_NAMES
from dicecup.app.five_dice.challenge.rematch import rematch_with
from dicecup.app.kit.formats import short_date
from dicecup.app.kit.words import Text, phrase, say
from dicecup.app.store.history import History
from dicecup.app.table.table import Achievement
from dicecup.core.details import Details
from dicecup.core.record import Record

BOX_NAMES = COMMON_NAMES | {
    # Translators: boxes of Five Dice. Use the names that dice players know, in about 12 letters, and no trademark.
    "three_alike": phrase("Three alike"),
    "four_alike": phrase("Four alike"),
    "short_run": phrase("Short run"),
    "long_run": phrase("Long run"),
    "five_alike": phrase("Five alike"),
}

ACHIEVEMENTS = {
    # Translators: this and the next eight are the titles of achievements.
    "first-card": Achievement(phrase("First card"), phrase("Finish a game of Five Dice")),
    # Translators: for earning the bonus.
    "bonus": Achievement(phrase("Top shelf"), phrase("Earn the bonus for Ones to Sixes"), 63),
    "five-alike": Achievement(phrase("All as one"), phrase("Score Five alike"), 5),
    "no-zero": Achievement(phrase("Clean card"), phrase("Finish without a zero"), 13),
    # Translators: better than perfect play's average.
    "above-par": Achievement(phrase("Above par"), phrase("Score 246 or more"), 246),
    "three-hundred": Achievement(phrase("Three hundred"), phrase("Score 300 or more"), 300),
    # Translators: a regular guest.
    "regular": Achievement(phrase("Regular"), phrase("Finish 25 ranked games"), 25),
    "daily": Achievement(phrase("Dice of the day"), phrase("Finish a daily challenge")),
    "week-streak": Achievement(phrase("Seven days running"), phrase("Keep a streak for a week"), 7),
}


def box_name(box: str) -> Text:
    return BOX_NAMES[box]()


def sort_of_game(history: History, record: Record, details: Details) -> Text:
    if details.day:
        date = short_date(details.day)
        # Translators: "Daily" is short for the daily challenge. Both stand in the top bar, in little room.
        return (
            say("Daily, {date}", date=date)
            if history.counts_for(record, details).streak
            else say("Practice, {date}", date=date)
        )
    if details.mode == "real":
        return say("Real dice")
    if details.mode == "coached":
        return say("Coached game")
    if "room" in record.extra:
        # Translators: in History, a game of Five Dice that was played with other phones.
        return say("Played together")
    if not details.is_unaided:
        return say("Practice")
    if rematch_with(record) is not None:
        return say("Rematch")
    return say("Friend’s dice") if details.mode == "shared" else say("Five Dice")
