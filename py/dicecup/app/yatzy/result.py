"""The end of a game of Yatzy, on the table and in History."""

from __future__ import annotations

from dicecup.app.card.coaching import CardCoaching
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control
from dicecup.app.kit.formats import signed, with_commas, with_dots
from dicecup.app.kit.page import Job
from dicecup.app.kit.words import NOTHING, Text, number, plural, say
from dicecup.app.seats.default_names import players_of
from dicecup.app.seats.race import Race, each_alone
from dicecup.app.seats.result import add_finale, credit_achievements
from dicecup.app.table.feature import Summary
from dicecup.app.table.tables import Tables
from dicecup.app.table.verdicts import verdict
from dicecup.app.yatzy import review
from dicecup.app.yatzy.names import card_name
from dicecup.app.yatzy.table import YatzyTable
from dicecup.cards.review import Review
from dicecup.progress.played import Played
from dicecup.yatzy.kind import earners
from dicecup.yatzy.rules import Yatzy

_CELEBRATION_MS = 1000


def add_to(view: wire.StandingsView, table: YatzyTable, tables: Tables, more: list[Control]) -> None:
    state = table.state
    points = plural("{n} point", "{n} points", max(state.totals))
    result = add_finale(view, table, tables, Race(table, each_alone(table)), points, more)
    if len(state.players) == 1:
        result["headline"] = say("{name} scores {points}", name=state.players[0], points=state.totals[0])
        result["standing"] = say("Perfect play averages {par}.", par=number(state.card.par, 1))
    history = table.device.history
    if history.is_counted and history.tally.of(table.kind.name).best(state.card.name).game == table.played.key:
        own = max(table.played.people, key=lambda seat: state.totals[seat])
        row = view["seats"][own]
        row["earned"].append(say("A new best!"))
        row["label"] = with_commas(row["label"], say("A new best!"))
    if table.unlocked:
        credit_achievements(view, table, earners(table.record, table.details, state))


class LuckAndChoices:
    """Each person's review. They take a while, so they are made one by one after the result has appeared."""

    def __init__(self, table: YatzyTable, coaching: CardCoaching) -> None:
        self.table = table
        stand_ins = dict(enumerate(table.stand_ins))
        people = [seat for seat, each in enumerate(table.seats) if not each.computer and not stand_ins.get(seat)]
        self._reviews: dict[int, Review | None] = dict.fromkeys(people)
        Job(table.device.page).start(self._review_everyone(coaching))

    async def _review_everyone(self, coaching: CardCoaching) -> None:
        page = self.table.device.page
        await page.sleep(_CELEBRATION_MS)
        coach = await coaching.load()
        if coach is None:
            self._reviews = {}
            return
        for seat in self._reviews:
            self._reviews[seat] = review.review_of(coach, self.table.played, seat)
            await page.sleep(0)

    def add_to(self, view: wire.StandingsView) -> None:
        for seat, found in self._reviews.items():
            row = view["seats"][seat]
            row["note"] = _in_words(found, row["total"]) if found else NOTHING
            row["label"] = with_commas(row["label"], row["note"])


def _in_words(found: Review, total: int) -> Text:
    lost = round(found.lost)
    luck = total - round(found.par) + lost  # from the rounded figures, so that they add up
    # Translators: under a player's total, in little room: points gained or lost, such as +12 and −8.
    return say("Luck {luck} · Choices {choices}", luck=signed(luck, 0), choices=signed(-lost, 0) if lost else 0)


def summary(played: Played) -> Summary:
    state = played.state
    assert isinstance(state, Yatzy)
    title = with_dots(say("Scorepad") if played.details.mode == "real" else say("Yatzy"), card_name(state.card))
    who_won = verdict(players_of(played.record), state.winners, played.details.stand_ins)
    own_total = None
    if len(played.people) == 1 and played.people.isdisjoint(state.winners):
        own_total = plural("You scored {n} point", "You scored {n} points", state.totals[min(played.people)])
    return Summary(title, with_dots(who_won if len(state.players) > 1 else None, own_total), number(played.score))
