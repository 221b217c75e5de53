"""`dicecup replay`: where a recorded game stands."""

from __future__ import annotations

from dicecup.cli.records import Commands, Report, add_record_command, columns
from dicecup.core.record import Record
from dicecup.drop_dead.rules import DropDead
from dicecup.five_dice.rules import TURNS, FiveDice
from dicecup.five_dice.scoring import BOX_NAMES
from dicecup.play import replay


def add_commands(commands: Commands) -> None:
    add_record_command(commands, "replay", "check a game record and show its scores", _report)


def _report(record: Record) -> Report:
    state = replay(record)
    return _five_dice(state) if isinstance(state, FiveDice) else _drop_dead(state)


def _five_dice(state: FiveDice) -> Report:
    title = "Five Dice, finished" if state.finished else f"Five Dice, turn {state.turns_played + 1} of {TURNS}"
    rows = [(name, state.boxes.get(box, "")) for box, name in BOX_NAMES.items()]
    card = columns([*rows, ("Bonus", state.bonus), ("Total", state.total)])
    data = {"finished": state.finished, "boxes": state.boxes, "bonus": state.bonus, "total": state.total}
    return Report(data, f"{title}\n{card}")


def _drop_dead(state: DropDead) -> Report:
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
