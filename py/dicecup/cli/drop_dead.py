"""What the command line says of a game of Drop Dead."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from dicecup.analysis.reviews import roll_or_bank_summary
from dicecup.cli.reports import GameReports, Report, columns, percent, points
from dicecup.core.record import Record
from dicecup.core.replay import final
from dicecup.drop_dead.bots import Reason, advise
from dicecup.drop_dead.odds import expected_turn, luck
from dicecup.drop_dead.review import Decision, decisions
from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.winning import win_chances

_REASONS: dict[Reason, str] = {
    "nothing_at_stake": "Nothing is at stake.",
    "worth_the_risk": "Another throw is worth the risk.",
    "not_worth_the_risk": "Another throw is not worth the risk.",
    "banking_loses": "Banking now loses the game.",
    "banking_wins": "Banking now wins the game.",
}


def _start(record: Record) -> DropDead:
    return DropDead.start(record.players, record.options)


def _replay(record: Record) -> Report:
    state = final(_start(record), record.moves)
    standings = state.standings
    title = "Drop Dead, finished" if state.finished else f"Drop Dead, round {standings.round}"
    notes = {state.to_move: "to move"} | dict.fromkeys(state.out, "out") | dict.fromkeys(state.winners, "wins")
    rows = []
    for seat, name in enumerate(state.players):
        side = standings.side_of(seat)
        team = [f"team {side + 1}:", standings.side_total(side)] if state.options.teams else []
        rows.append([name, state.totals[seat], *team, notes.get(seat, "")])
    data = {
        "finished": state.finished,
        "totals": state.totals,
        "to_move": state.to_move,
        "out": state.out,
        "winners": state.winners,
    }
    return Report(data, f"{title}{', tie-break' if standings.tie_break else ''}\n{columns(rows)}")


def _advise(record: Record) -> Report:
    state = final(_start(record), record.moves)
    mean, chances, advice = expected_turn(state), win_chances(state), advise(state)
    if state.to_move is None:
        title = "Drop Dead, finished"
    else:
        name, turn = state.players[state.to_move], state.turn
        title = (
            f"Drop Dead, {name} to move: {turn.points} points this turn, {turn.live} of 5 dice alive\n"
            f"Best: {advice.move}. {_REASONS[advice.reason]}\n"
            f"Played for the best mean, the turn ends on {mean:.2f} on average."
        )
    rows = zip(state.players, state.totals, map(percent, chances), strict=True)
    chances_by_player = columns([("Player", "Total", "Wins"), *rows], right=(1, 2))
    return Report({"expected_turn": mean, "win_chance": chances, "best": advice.move}, f"{title}\n{chances_by_player}")


def _review(record: Record) -> Report:
    start = _start(record)
    by_seat = luck(start, record.moves)
    rows = [(name, points(each, signed=True)) for name, each in zip(start.players, by_seat, strict=True)]
    data: dict[str, Any] = {"luck": by_seat}
    lines = ["Drop Dead: points thrown minus points expected", columns(rows, right=(1,))]
    made = list(decisions(start, record.moves))
    if start.options.banking:
        data["decisions"] = [asdict(roll_or_bank_summary(each)) for each in made]
    others = [each for each in made if each.grade != "best"]
    if made:
        lines.append(f"Best choices: {len(made) - len(others)} of {len(made)}.")
    if others:
        heading = ("Move", "Player", "Points", "Dice", "Played", "Lost", "", "")
        lines.append(columns([heading, *map(_decision_row, others)], right=(0, 2, 3, 5)))
    return Report(data, "\n".join(lines))


def _decision_row(decision: Decision) -> tuple[object, ...]:
    turn, name = decision.state.turn, decision.state.players[decision.seat]
    verdict = (points(decision.lost) if decision.lost else "", decision.grade, _REASONS[decision.advice.reason])
    return decision.move, name, turn.points, turn.live, decision.played, *verdict


REPORTS = GameReports(_replay, _advise, _review)
