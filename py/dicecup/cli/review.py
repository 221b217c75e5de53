"""`dicecup review`: how much of a game was luck, and how much was choice."""

from __future__ import annotations

from typing import Any

from dicecup.app.views.hint import choice_words
from dicecup.app.views.words import percent, spaced
from dicecup.cli.installed import installed_coach
from dicecup.cli.records import Commands, Report, add_record_command, columns, points
from dicecup.core.record import Record
from dicecup.drop_dead.odds import luck
from dicecup.drop_dead.rules import DropDead
from dicecup.five_dice.coach import move_for
from dicecup.five_dice.review import Decision, review
from dicecup.five_dice.rules import TURNS
from dicecup.play import opening


def add_commands(commands: Commands) -> None:
    add_record_command(commands, "review", "part a recorded game into luck and choices", _report)


def _report(record: Record) -> Report:
    start = opening(record)
    return _drop_dead(start, record) if isinstance(start, DropDead) else _five_dice(record)


def _five_dice(record: Record) -> Report:
    coach = installed_coach()
    game = review(coach, record.moves)
    finished = len(game.trail) > TURNS
    sums = [
        ("Par", points(game.par)),
        ("Luck", points(game.luck, signed=True)),
        ("Lost by choices", points(-game.lost)),
        ("Total" if finished else "Expected total", points(game.total)),
    ]
    lines = [f"Five Dice, {'finished' if finished else 'unfinished'}", columns(sums, right=(1,))]
    if finished:
        lines.append(f"That beats {percent(coach.share_below(round(game.total)))} of perfectly played games.")
    costly = sorted((each for each in game.decisions if each.grade != "best"), key=lambda each: -each.lost)
    if game.decisions:
        lines.append(f"Best moves: {len(game.decisions) - len(costly)} of {len(game.decisions)}.")
    if costly:
        heading = ("Move", "Turn", "Dice", "Played", "Better", "Lost", "")
        lines.append(columns([heading, *map(_decision_row, costly)], right=(0, 1, 5)))
    data = {
        "par": game.par,
        "luck": game.luck,
        "lost": game.lost,
        "total": round(game.total) if finished else game.total,
    }
    return Report({**data, "decisions": [_decision_data(each) for each in game.decisions]}, "\n".join(lines))


def _decision_row(decision: Decision) -> tuple[object, ...]:
    state = decision.state
    moves = choice_words(decision.played), choice_words(decision.best)
    return decision.move, state.turns_played + 1, spaced(state.dice), *moves, points(decision.lost), decision.grade


def _decision_data(decision: Decision) -> dict[str, Any]:
    best = decision.made if decision.best == decision.played else move_for(decision.state, decision.best)
    moves = {"played": str(decision.made), "best": str(best)}
    return {"move": decision.move, **moves, "lost": decision.lost, "grade": decision.grade}


def _drop_dead(start: DropDead, record: Record) -> Report:
    by_seat = luck(start, record.moves)
    rows = [(name, points(each, signed=True)) for name, each in zip(start.players, by_seat, strict=True)]
    return Report({"luck": by_seat}, f"Drop Dead: points thrown minus points expected\n{columns(rows, right=(1,))}")
