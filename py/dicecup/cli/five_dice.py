"""What the command line says of a game of Five Dice."""

from __future__ import annotations

from dicecup.analysis.reviews import card_reviews
from dicecup.app.five_dice.names import box_name
from dicecup.cli.cards import advice_report, card_rows, review_report, turn_words
from dicecup.cli.reports import GameReports, Report, columns
from dicecup.core.record import Record
from dicecup.core.replay import final
from dicecup.five_dice.kind import start
from dicecup.five_dice.rules import FiveDice


def _position(record: Record) -> FiveDice:
    return final(start(record), record.moves)


def _replay(record: Record) -> Report:
    state = _position(record)
    title = f"Five Dice, {'finished' if state.finished else turn_words(state)}"
    data = {"finished": state.finished, "boxes": state.boxes, "bonus": state.bonus, "total": state.total}
    return Report(data, f"{title}\n{columns(card_rows([state], box_name))}")


def _advise(record: Record) -> Report:
    return advice_report("Five Dice", _position(record), box_name)


def _review(record: Record) -> Report:
    return review_report("Five Dice", _position(record), card_reviews(record)[0], box_name)


REPORTS = GameReports(_replay, _advise, _review)
