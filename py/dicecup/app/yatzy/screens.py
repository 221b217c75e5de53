"""What Yatzy gives the shell."""

from __future__ import annotations

from collections.abc import Sequence

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import pick_one
from dicecup.app.kit.words import Text, plural, say
from dicecup.app.seats import setup_players, setup_view
from dicecup.app.seats.race import Race, each_alone
from dicecup.app.seats.result import add_finale
from dicecup.app.seats.screens import SeatedScreens
from dicecup.app.seats.setup import Setup
from dicecup.app.store.device import Device
from dicecup.app.store.saves import Json, Saves
from dicecup.app.table.feature import Help, Options, Summary
from dicecup.app.table.result import button
from dicecup.app.table.tables import Tables
from dicecup.app.table.verdicts import verdict
from dicecup.app.yatzy import help, review
from dicecup.app.yatzy.coaching import Coaching
from dicecup.app.yatzy.names import card_blurb, card_name
from dicecup.app.yatzy.table import YatzyTable
from dicecup.app.yatzy.view import show_all_cards, table_view
from dicecup.cards.card import CARDS, CLASSIC
from dicecup.progress.played import Played
from dicecup.yatzy.kind import KIND


class YatzySetup(Setup):
    def __init__(self, saves: Saves) -> None:
        super().__init__(saves, "yatzy-setup", KIND, "steady")
        self.card = self._setting("card", CLASSIC.name, tuple(CARDS))
        self.load()

    def options(self) -> Json:
        return {"card": self.card.value}

    def choose_options(self, options: Options) -> None:
        self.card.choose(str(options.get("card") or CLASSIC.name))


class YatzyScreens(SeatedScreens[YatzyTable, YatzySetup]):
    icon = "yatzy"
    table_type = YatzyTable

    def __init__(self, device: Device, tables: Tables) -> None:
        super().__init__(device, tables)
        self.coaching = Coaching(device)

    def title(self) -> Text:
        return say("Yatzy")

    def blurb(self) -> Text:
        return say("1 to 8 players")

    def load_setup(self) -> YatzySetup:
        return YatzySetup(self.device.saves)

    def rules_blocks(
        self, setup: YatzySetup, names: Sequence[str], computers: Sequence[str | None]
    ) -> list[wire.Block]:
        cards, note = {name: card_name(card) for name, card in CARDS.items()}, card_blurb(CARDS[setup.card.value])
        return [pick_one("card", say("Score card"), cards, setup.card.value, setup.card.choose, note)]

    def setup_view(self) -> wire.TableView:
        setup = self.setup
        sections = [
            setup_players.who_is_playing(self.device.page, setup.seating, {}),
            self.rules_blocks(setup, (), ()),
        ]
        return setup_view.draw(self.device, self.tables, setup, self.title(), self.blurb(), sections)

    def table_view(self, table: YatzyTable) -> wire.TableView:
        view = table_view(table, self.tables, self.coaching.of(table.state.card))
        if table.state.finished:
            more = [
                button(table, "result-cards", say("All cards"), lambda: show_all_cards(table), "columns"),
                button(table, "review", say("Review"), lambda: self.review(table.played), "chart"),
            ]
            points = plural("{n} point", "{n} points", max(table.state.totals))
            add_finale(view, table, self.tables, Race(table, each_alone(table)), points, more)
            self.complete_result(view, table)
        return view

    def wake(self) -> None:
        self.coaching.fetch_missing()

    def after_request(self) -> None:
        if table := self.shown_table:
            table.coaching = self.coaching.of(table.state.card)
        super().after_request()

    def summary(self, played: Played) -> Summary:
        return Summary(
            self.title(), detail=verdict(played.record.players, played.state.winners, played.details.stand_ins)
        )

    def review(self, played: Played) -> None:
        review.show(self.device, self.coaching, played)

    def help(self) -> Help:
        return help.guide(self.shown_table.state.card if self.shown_table else None)


SCREENS = YatzyScreens
