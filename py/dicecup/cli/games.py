"""The list of games that `replay`, `advise` and `review` ask."""

from __future__ import annotations

from dicecup.cli import drop_dead, five_dice
from dicecup.cli.reports import GameReports, Report
from dicecup.core.errors import BadRecord
from dicecup.core.record import Record
from dicecup.play import replay

_GAMES = (five_dice.REPORTS, drop_dead.REPORTS)


def reports_for(game: str) -> GameReports:
    """A game that is not listed can still be replayed."""
    for reports in _GAMES:
        if reports.game == game:
            return reports
    return GameReports(game, replay=_plain_replay, advise=_no_odds, review=_no_odds)


def _plain_replay(record: Record) -> Report:
    finished, moves = replay(record).finished, len(record.moves)
    text = f"{record.game}, {'finished' if finished else 'unfinished'}\nMoves: {moves}"
    return Report({"finished": finished, "moves": moves}, text)


def _no_odds(record: Record) -> Report:
    raise BadRecord(f"Dicecup has no odds for {record.game}, and can only replay it")
