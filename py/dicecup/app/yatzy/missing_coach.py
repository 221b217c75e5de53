"""The best computer plays by the coach's file. Without it the game can wait, or go on against a weaker one."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from dicecup.app.card.coaching import FETCHING, CardCoaching
from dicecup.app.kit import wire
from dicecup.app.kit.controls import control, only_if
from dicecup.app.kit.words import say
from dicecup.app.table.records import with_details
from dicecup.app.table.tables import Tables
from dicecup.app.yatzy.table import NEEDS_THE_COACH, YatzyTable

_NEXT_BEST = "steady"


def add_to(view: wire.YatzyView, table: YatzyTable, tables: Tables, coaching: CardCoaching) -> None:
    if not coaching.is_missing:
        view["status"] = {"text": table.whose_turn, "detail": FETCHING()}
        return
    name = table.seats[table.seat_in_front].name
    view["status"] = {"text": say("{name} needs this card’s coach, which could not be fetched.", name=name)}
    in_view = not table.device.overlay.paused
    weaken = only_if(in_view, partial(_play_on_with_a_weaker_computer, table, tables))
    # Translators: a small button: go on against a computer that needs no download.
    weaker = say("Weaker computer")
    view["offers"] = [
        control("fetch-coach", say("Retry"), only_if(in_view, coaching.send_for_coach), text=say("Retry"), icon="auto"),
        control("weaker-computer", weaker, weaken, once=True, text=weaker, icon="computer"),
    ]


def _play_on_with_a_weaker_computer(table: YatzyTable, tables: Tables) -> None:
    """The game then counts as one against that computer."""
    bots = tuple(_NEXT_BEST if character == NEEDS_THE_COACH else character for character in table.details.bots)
    weaker = tables.open(with_details(table.record, replace(table.details, bots=bots)))
    tables.put(weaker)
    weaker.save()
