"""The scorepad for real dice: every card side by side, with a button on each box that can be filled or corrected."""

from __future__ import annotations

from functools import partial

from dicecup.app.card.all_cards import Player, all_cards
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import sheet, text
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.formats import with_commas, with_dots
from dicecup.app.kit.words import Text, plural, say, verbatim
from dicecup.app.seats.default_names import players_of
from dicecup.app.seats.standings import seat_rows
from dicecup.app.store.device import Device
from dicecup.app.table import emblems, real_dice
from dicecup.app.table.keypads import Keypad
from dicecup.app.yatzy import scorepad_entries
from dicecup.app.yatzy.names import box_name, card_name
from dicecup.app.yatzy.table import YatzyTable
from dicecup.core.moves import Entry
from dicecup.progress.played import Played
from dicecup.yatzy.rules import Yatzy


def table_view(table: YatzyTable, keypad: Keypad) -> wire.ScorepadView:
    state = table.state
    view: wire.ScorepadView = {
        "screen": "scorepad",
        "title": table.stage(),
        "subtitle": with_dots(say("Scorepad"), card_name(state.card)),
        "seats": seat_rows(table, state.to_move),
        "cards": _cards(table, keypad, in_play=True),
        "status": {"text": _latest(table)},
        "undo": real_dice.undo_control(table, keypad),
        "keys": {"Backspace": "undo", "u": "undo"},
    }
    if not state.finished:
        real_dice.add_note_and_redo(view, table, keypad)
        real_dice.keep_awake(view, table)
        if table.whose_turn:
            view["status"]["text"], view["status"]["detail"] = table.whose_turn, view["status"]["text"]
    return view


def show(table: YatzyTable, keypad: Keypad) -> None:
    """From the result, where a score can still be corrected."""
    note = partial(say, "Tap a score to correct it.")
    table.device.overlay.open(lambda: sheet(say("Scorepad"), text(note(), "quiet"), _cards(table, keypad)))


def show_stored(device: Device, played: Played) -> None:
    """From History. No choice was entered, so there is nothing to review."""
    state = played.state
    assert isinstance(state, Yatzy)

    def draw() -> wire.Sheet:
        players = list(map(Player, players_of(played.record), emblems.of(played.record), state.cards))
        return sheet(say("Scorepad"), all_cards(players, box_name))

    device.overlay.open(draw)


def _cards(table: YatzyTable, keypad: Keypad, *, in_play: bool = False) -> wire.AllCardsBlock:
    state = table.state
    players = list(map(Player, state.players, table.emblems, state.cards))
    return all_cards(players, box_name, playing=state.to_move, in_play=in_play, cell=partial(_cell, table, keypad))


def _cell(table: YatzyTable, keypad: Keypad, seat: int, box: str) -> Control | None:
    state, name = table.state, box_name(box)
    player, points = verbatim(state.players[seat]), state.cards[seat].boxes.get(box)
    if points is not None:
        label = plural("{box} {n} point, filled", "{box} {n} points, filled", points, box=name)
        correct = partial(scorepad_entries.ask_to_correct, table, keypad, seat, box)
        allowed = table.takes_moves or table.result_is_ready
        action = only_if(allowed, correct)
        return control(f"score-{seat}-{box}", with_commas(label, player), action, points=points, state="filled")
    if seat != state.to_move:
        return None
    enter = only_if(table.takes_moves, partial(scorepad_entries.ask_for_score, table, box))
    label = with_commas(say("{box}, open", box=name), player)
    return control(f"box-{box}", label, enter, once=True, points=None, state="open")


def _latest(table: YatzyTable) -> Text:
    last = table.last_move
    if not isinstance(last, Entry):
        return say("Throw your dice, then tap the box.")
    return say("Tap a score to correct it.") if len(table.steps) == 1 else table.score_in_words(last.box, last.points)
