"""Yatzy's setup screen, and the sheet that starts a scorepad."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import heading, menu, sheet, text
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.words import say
from dicecup.app.seats import setup_players, setup_view
from dicecup.app.store.device import Device
from dicecup.app.table.tables import Tables
from dicecup.app.yatzy.characters import characters
from dicecup.app.yatzy.names import card_blurb, card_name
from dicecup.app.yatzy.setup import ScorepadSetup, YatzySetup
from dicecup.cards.card import CARDS, Card

_ICONS = {"classic": "star", "nordic": "flag", "simple": "die"}


def draw(device: Device, tables: Tables, setup: YatzySetup, to_scorepad: Control) -> wire.BlocksView:
    players = setup_players.who_is_playing(device.page, setup.seating, characters())
    rules = [*_rules(device, setup), menu(to_scorepad)]
    return setup_view.draw(device, tables, setup, say("Yatzy"), say("Take turns, and fill your card"), [players, rules])


def show_scorepad_setup(device: Device, tables: Tables, setup: ScorepadSetup) -> None:
    start = partial(setup_view.start, device, tables, setup)

    def draw_sheet() -> wire.Sheet:
        problem = setup_view.problem_with(setup)
        return sheet(
            say("Scorepad"),
            text(say("Throw your own, and the app keeps score."), "lead"),
            *setup_players.who_is_playing(device.page, setup.seating, {}),
            text(problem, "warning") if problem else None,
            *_rules(device, setup),
            footer=[control("start", say("Start"), only_if(not problem, start), once=True, tone="primary")],
        )

    device.overlay.open(draw_sheet)


def which_card(setup: YatzySetup) -> list[wire.Block]:
    def tile(card: Card) -> Control:
        choose, is_chosen = partial(setup.card.choose, card.name), card.name == setup.card.value
        return control(f"card-{card.name}", card_name(card), choose, icon=_ICONS[card.name], pressed=is_chosen)

    return [menu(*map(tile, CARDS.values()), style="presets"), text(card_blurb(CARDS[setup.card.value]), "quiet")]


def _rules(device: Device, setup: YatzySetup) -> list[wire.Block]:
    first = setup_players.who_goes_first(device.page, setup.seating) if len(setup.seating.seats) > 1 else []
    # Translators: a heading over the three kinds of score card.
    return [heading(say("Which card?")), *which_card(setup), *first]
