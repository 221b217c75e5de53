"""What the command line says of a game of Yatzy."""

from __future__ import annotations

from dicecup.analysis.reviews import card_reviews
from dicecup.app.yatzy.names import box_name
from dicecup.cli.cards import advice_report, card_rows, review_report, turn_words
from dicecup.cli.reports import GameReports, Report, columns
from dicecup.core.record import Record
from dicecup.core.replay import final
from dicecup.yatzy.kind import start
from dicecup.yatzy.rules import Yatzy


def _position(record: Record) -> Yatzy:
    return final(start(record), record.moves)


def _title(state: Yatzy) -> str:
    return f"Yatzy, {state.card.name} card"


def _replay(record: Record) -> Report:
    state = _position(record)
    seats = range(len(state.players))
    notes = {state.to_move: "to move"} | dict.fromkeys(state.winners, "wins")
    rows = [["", *state.players], *card_rows(state.cards, box_name), ["", *(notes.get(seat, "") for seat in seats)]]
    data = {
        "finished": state.finished,
        "cards": [
            {"boxes": each.boxes, "bonus": each.bonus, "extra": each.extra, "total": each.total} for each in state.cards
        ],
        "totals": state.totals,
        "to_move": state.to_move,
        "winners": state.winners,
    }
    title = f"{_title(state)}, {'finished' if state.finished else turn_words(state.current)}"
    return Report(data, f"{title}\n{columns(rows, right=[seat + 1 for seat in seats])}")


def _advise(record: Record) -> Report:
    state = _position(record)
    name = state.players[-1 if state.to_move is None else state.to_move]
    return advice_report(f"{_title(state)}: {name}", state.current, box_name)


def _review(record: Record) -> Report:
    state = _position(record)
    seats = [
        review_report(name, card, game, box_name)
        for name, card, game in zip(state.players, state.cards, card_reviews(record), strict=True)
    ]
    return Report(
        {"seats": [seat.data for seat in seats]}, "\n\n".join([_title(state), *(seat.text for seat in seats)])
    )


REPORTS = GameReports(_replay, _advise, _review)
