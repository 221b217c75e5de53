"""Each game's part of `replay`, `advise` and `review`."""

from __future__ import annotations

from importlib import import_module

from dicecup.cli.reports import GameReports, Report
from dicecup.core.errors import BadRecord
from dicecup.core.record import Record
from dicecup.games import kind_named
from dicecup.play import replay


def reports_for(game: str) -> GameReports:
    """The game's reports. A game with none of its own can still be replayed."""
    if module := kind_named(game).reports:
        reports: GameReports = import_module(module).REPORTS
        return reports
    return GameReports(replay=_plain_replay, advise=_no_odds, review=_no_odds)


def _plain_replay(record: Record) -> Report:
    finished, moves = replay(record).finished, len(record.moves)
    text = f"{record.game}, {'finished' if finished else 'unfinished'}\nMoves: {moves}"
    return Report({"finished": finished, "moves": moves}, text)


def _no_odds(record: Record) -> Report:
    raise BadRecord(f"Dicecup has no odds for {record.game}, and can only replay it")
