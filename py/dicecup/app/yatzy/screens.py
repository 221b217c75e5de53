"""What Yatzy gives the shell."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import with_dots
from dicecup.app.kit.words import Text, say
from dicecup.app.seats.default_names import reworded
from dicecup.app.seats.screens import SeatedScreens
from dicecup.app.store.device import Device
from dicecup.app.store.remembered import Remembered
from dicecup.app.table import ways_to_start
from dicecup.app.table.feature import Help, Options, Summary
from dicecup.app.table.keypads import Keypad
from dicecup.app.table.result import button
from dicecup.app.table.tables import Tables
from dicecup.app.yatzy import help, result, review, scorepad, setup_view, statistics
from dicecup.app.yatzy.characters import characters
from dicecup.app.yatzy.coaching import Coaching
from dicecup.app.yatzy.names import card_blurb, card_name
from dicecup.app.yatzy.setup import SCOREPAD_SETUP, SETUP, ScorepadSetup, YatzySetup
from dicecup.app.yatzy.table import YatzyTable
from dicecup.app.yatzy.view import show_all_cards, table_view
from dicecup.cards.card import CARDS, CLASSIC
from dicecup.core.record import FIVE_DICE, YATZY
from dicecup.games import AnyKind
from dicecup.progress.played import Played
from dicecup.yatzy.rules import Yatzy


class YatzyScreens(SeatedScreens[YatzyTable, YatzySetup]):
    icon = "yatzy"
    table_type = YatzyTable

    def __init__(self, device: Device, tables: Tables) -> None:
        super().__init__(device, tables)
        self.coaching = Coaching(device)
        self._luck_and_choices: result.LuckAndChoices | None = None

    def title(self) -> Text:
        return say("Yatzy")

    def blurb(self) -> Text:
        return say("1 to 8 players")

    # Setting up.

    def load_setup(self) -> YatzySetup:
        return YatzySetup(self.device.saves)

    @cached_property
    def _scorepad_setup(self) -> ScorepadSetup:
        return ScorepadSetup(self.device.saves)

    def setup_view(self) -> wire.TableView:
        def to_scorepad() -> None:
            self._scorepad_setup.start_from(self.setup)
            self.set_up_real_dice()

        entry = control("setup-scorepad", say("Real dice"), to_scorepad, icon="pad", value=say("Use as a scorepad"))
        return setup_view.draw(self.device, self.tables, self.setup, entry)

    def set_up_real_dice(self) -> None:
        setup_view.show_scorepad_setup(self.device, self.tables, self._scorepad_setup)

    def to_setup(self) -> None:
        if self.shown_table and self.shown_table.keypad:
            self.set_up_real_dice()
        else:
            super().to_setup()

    def more_ways_to_start(self, kind: AnyKind) -> list[Control]:
        """The scorepad serves both games that have a card."""
        return [ways_to_start.real_dice(self.set_up_real_dice)] if kind.name == FIVE_DICE else []

    def rules_blocks(
        self, setup: YatzySetup, names: Sequence[str], computers: Sequence[str | None]
    ) -> list[wire.Block]:
        return setup_view.which_card(setup)

    def rules_in_words(self, options: Options) -> Text:
        card = CARDS[str(options.get("card") or CLASSIC.name)]
        return with_dots(card_name(card), card_blurb(card))

    def characters(self, options: Options) -> Mapping[str, tuple[Text, Text]]:
        return characters()

    def exported(self) -> Mapping[str, Remembered]:
        return {SETUP: self.setup, SCOREPAD_SETUP: self._scorepad_setup}

    # At the table.

    def table_view(self, table: YatzyTable) -> wire.TableView:
        if table.keypad:
            return self._scorepad_view(table, table.keypad)
        coaching = self.coaching.of(table.state.card)
        view = table_view(table, self.tables, coaching)
        if table.state.finished:
            more = [
                button(table, "result-cards", say("All cards"), lambda: show_all_cards(table), "columns"),
                button(table, "review", say("Review"), lambda: self.review(table.played), "chart"),
            ]
            result.add_to(view, table, self.tables, more)
            self.complete_result(view, table)
            if self._luck_and_choices is None or self._luck_and_choices.table is not table:
                self._luck_and_choices = result.LuckAndChoices(table, coaching)
            self._luck_and_choices.add_to(view)
        return view

    def _scorepad_view(self, table: YatzyTable, keypad: Keypad) -> wire.ScorepadView:
        view = scorepad.table_view(table, keypad)
        if table.state.finished:
            more = [button(table, "scorepad", say("Scorepad"), partial(scorepad.show, table, keypad), "pad")]
            result.add_to(view, table, self.tables, more)
            self.complete_result(view, table)
        return view

    def wake(self) -> None:
        self.coaching.fetch_missing()

    def prepare(self, table: YatzyTable) -> None:
        if not table.keypad:
            table.coaching = self.coaching.of(table.state.card)

    # Looking back.

    def summary(self, played: Played) -> Summary:
        return result.summary(played)

    def review(self, played: Played) -> None:
        record = reworded(played.record)
        assert isinstance(played.state, Yatzy)
        played = Played(record, played.details, replace(played.state, players=record.players))
        if played.details.mode == "real":
            scorepad.show_stored(self.device, played)
        else:
            review.show(self.device, self.coaching, played)

    def statistics_blocks(self) -> list[wire.Block]:
        return statistics.blocks(self.device.history.tally.of(YATZY))

    def help(self) -> Help:
        return help.guide(self.shown_table.state.card if self.shown_table else None)


SCREENS = YatzyScreens
