"""`dicecup advise`: the best move where a record ends."""

from __future__ import annotations

from typing import Any

from dicecup.app.views.hint import chance_words, choice_words
from dicecup.app.views.words import percent, spaced
from dicecup.cli.installed import installed_coach
from dicecup.cli.records import Commands, Report, add_record_command, columns, points
from dicecup.core.record import Record
from dicecup.drop_dead.odds import best_move, expected_turn
from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.winning import win_chances
from dicecup.five_dice.coach import TIE, Choice
from dicecup.five_dice.rules import THROWS, TURNS, FiveDice
from dicecup.play import replay

_SHOWN = 8


def add_commands(commands: Commands) -> None:
    add_record_command(commands, "advise", "show the best move and the odds where a game record ends", _report)


def _report(record: Record) -> Report:
    state = replay(record)
    return _five_dice(state) if isinstance(state, FiveDice) else _drop_dead(state)


def _five_dice(state: FiveDice) -> Report:
    coach = installed_coach()
    expected, choices = coach.expected(state), coach.choices(state)
    data = {"expected": expected, "choices": [_choice_data(choice) for choice in choices]}
    if state.finished:
        return Report(data, f"Five Dice, finished with {state.total}")
    dice = f", throw {state.throws} of {THROWS}: {spaced(state.dice)}" if state.dice else ": roll the dice"
    lines = [
        f"Five Dice, turn {state.turns_played + 1} of {TURNS}{dice}",
        f"Best play ends on {expected:.2f} on average.",
    ]
    if choices:
        rows: list[list[object]] = [["Move", "Expected", "Cost", ""]]
        for choice in choices[:_SHOWN]:
            cost = expected - choice.expected
            chances = [] if choice.keep is None else coach.outlook(state, choice.keep)
            why = ", ".join(map(chance_words, chances))
            rows.append([choice_words(choice), points(choice.expected), points(cost) if cost >= TIE else "best", why])
        lines.append(columns(rows, right=(1, 2)))
    if len(choices) > _SHOWN:
        lines.append(f"and {len(choices) - _SHOWN} more (--json lists them all)")
    return Report(data, "\n".join(lines))


def _choice_data(choice: Choice) -> dict[str, Any]:
    move = {"score": choice.box} if choice.keep is None else {"keep": choice.keep}
    return {**move, "expected": choice.expected}


def _drop_dead(state: DropDead) -> Report:
    mean, chances, best = expected_turn(state), win_chances(state), best_move(state)
    if state.to_move is None:
        title = "Drop Dead, finished"
    else:
        name, turn = state.players[state.to_move], state.turn
        title = (
            f"Drop Dead, {name} to move: {turn.points} points this turn, {turn.live} of 5 dice alive\n"
            f"Best for the mean: {best}. The turn then ends on {mean:.2f} on average."
        )
    rows = zip(state.players, state.totals, map(percent, chances), strict=True)
    table = columns([("Player", "Total", "Wins"), *rows], right=(1, 2))
    return Report({"expected_turn": mean, "win_chance": chances, "best": best}, f"{title}\n{table}")
