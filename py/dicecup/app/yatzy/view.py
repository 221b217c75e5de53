"""The Yatzy table, as the page draws it."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import cast

from dicecup.app.card.all_cards import Player, all_cards
from dicecup.app.card.coaching import CardCoaching
from dicecup.app.card.view import add_answer, card_view, dice_controls
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import sheet
from dicecup.app.kit.controls import control
from dicecup.app.kit.formats import percent, with_commas, with_dots
from dicecup.app.kit.words import say
from dicecup.app.seats.standings import seat_rows
from dicecup.app.table.table import Phase
from dicecup.app.table.tables import Tables
from dicecup.app.yatzy import missing_coach
from dicecup.app.yatzy.names import box_name, card_name
from dicecup.app.yatzy.table import YatzyTable
from dicecup.core.seats import own_people


def table_view(table: YatzyTable, tables: Tables, coaching: CardCoaching) -> wire.YatzyView:
    state, seat = table.state, table.seat_in_front
    best = table.device.history.tally.of(table.kind.name).best(state.card.name)
    turn = card_view(table, coaching, best, table.roll)
    seats = {
        "screen": "yatzy",
        "seats": seat_rows(table, None if state.finished else seat),
        "call": table.call,
        "in_front": seat,
        "cards": cards_block(table, in_play=True),
        # Translators: a small button that shows every player's score card.
        "show_all": control("all-cards", say("All cards"), partial(show_all_cards, table)),
    }
    view = cast("wire.YatzyView", {**turn, **seats})
    view["subtitle"] = with_dots(table.name(), card_name(state.card))
    view["total"] = state.totals[_seat_on_the_rail(table)]
    if not state.finished:
        view["keys"] = view["keys"] | {"c": "all-cards"}
        _add_turn(view, table)
        coaching.add_hint(view, table)
        _add_bonus_chance(view, table, coaching)
        add_answer(view, table)
        if table.waits_for_coach and table.phase is Phase.READY:
            missing_coach.add_to(view, table, tables, coaching)
    return view


def cards_block(table: YatzyTable, *, in_play: bool = False) -> wire.AllCardsBlock:
    state = table.state
    players = [Player(name, table.emblems[seat], state.cards[seat]) for seat, (name, _) in enumerate(table.seats)]
    return all_cards(players, box_name, playing=None if state.finished else table.seat_in_front, in_play=in_play)


def show_all_cards(table: YatzyTable) -> None:
    table.device.overlay.open(lambda: sheet(say("All cards"), cards_block(table)))


def _seat_on_the_rail(table: YatzyTable) -> int:
    """Whose total stands beside the device's best: its one person's, or else the thrower's."""
    people = own_people(table.record, table.details)
    if len(people) == 1:
        return min(people)
    return table.state.winners[0] if table.state.finished else table.seat_in_front


def _add_turn(view: wire.YatzyView, table: YatzyTable) -> None:
    """What differs from a game for one: a turn that has ended, and turns that are not this player's."""
    status = view["status"]
    if table.shows_ended_turn and table.last_scored:
        before, box, after = table.last_scored
        view["dice"] = dice_controls(table, replace(before, held=()), choosing=False)
        view["boxes"][after.card.boxes.index(box)].look["current"] = True
    elif table.turn.dice and (table.computer_to_move or not table.source.may_move):
        view["status"] = status = {"text": table.whose_turn}
    elif table.last_scored and table.whose_turn:
        status["text"], status["detail"] = table.whose_turn, status["text"]
    elif table.computer_to_move or not table.source.may_move:
        status["text"] = table.whose_turn or status["text"]
    view["awake"] = table.device.overlay.table_in_view and table.computer_to_move is not None
    if table.can_be_hurried:
        # Translators: a small button that makes the computers finish their turns at once.
        status["action"] = control("hurry", say("Hurry"), table.hurry, icon="speed")
        _while_waiting(view, "hurry")
    elif table.phase is Phase.HANDING_OVER:
        view["unseen"] = [table.mash_control()]
        _while_waiting(view, "mash")


def _while_waiting(view: wire.YatzyView, pressed: str) -> None:
    """What Roll and its keys press while it is disabled."""
    view["roll"].look["while_disabled"] = pressed
    view["keys"] |= {"Space": pressed, "Enter": pressed}


def _add_bonus_chance(view: wire.YatzyView, table: YatzyTable, coaching: CardCoaching) -> None:
    """With a hint, the bonus shows its chance under best play."""
    bonus = view["bonus"]
    if coaching.coach and table.hint_shown and bonus["state"] not in ("earned", "missed"):
        chance = percent(coaching.coach.bonus_chance(table.turn))
        bonus["progress"] = with_dots(bonus["progress"], chance)
        # Translators: read aloud after the bonus. {chance} is a percentage.
        bonus["label"] = with_commas(bonus["label"], say("{chance} with best play", chance=chance))
        row = next(row for row in view["cards"]["rows"] if row["id"] == "bonus")
        row["cells"][table.seat_in_front] = bonus["progress"]
