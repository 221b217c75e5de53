"""What the command line says of a game of Five Dice."""

from __future__ import annotations

from typing import Any

from dicecup.app.card.coach import why
from dicecup.app.five_dice.names import box_name
from dicecup.cards.card import SIMPLE
from dicecup.cards.coach import TIE, Choice, move_for
from dicecup.cards.habits import habit_of
from dicecup.cards.installed import installed_coach
from dicecup.cards.reasons import advice, main_reason
from dicecup.cards.review import Decision, review
from dicecup.cards.scorecard import THROWS
from dicecup.cli.reports import GameReports, Report, columns, percent, points, spaced
from dicecup.core.record import Record
from dicecup.core.replay import final
from dicecup.five_dice.kind import start
from dicecup.five_dice.rules import TURNS, FiveDice

_SHOWN = 8


def _position(record: Record) -> FiveDice:
    return final(start(record), record.moves)


def _replay(record: Record) -> Report:
    state = _position(record)
    title = "Five Dice, finished" if state.finished else f"Five Dice, turn {state.turns_played + 1} of {TURNS}"
    rows = [(box_name(box), state.boxes.get(box, "")) for box in SIMPLE.boxes]
    card = columns([*rows, ("Bonus", state.bonus), ("Total", state.total)])
    data = {"finished": state.finished, "boxes": state.boxes, "bonus": state.bonus, "total": state.total}
    return Report(data, f"{title}\n{card}")


def _advise(record: Record) -> Report:
    state = _position(record)
    coach = installed_coach(SIMPLE)
    expected, choices = coach.expected(state), coach.choices(state)
    bonus_chance = coach.bonus_chance(state)
    choices_data = [_choice_data(choice, coach.bonus_chance(state, choice)) for choice in choices]
    data = {"expected": expected, "bonus_chance": bonus_chance, "choices": choices_data}
    if state.finished:
        return Report(data, f"Five Dice, finished with {state.total}")
    dice = f", throw {state.throws} of {THROWS}: {spaced(state.dice)}" if state.dice else ": roll the dice"
    lines = [
        f"Five Dice, turn {state.turns_played + 1} of {TURNS}{dice}",
        f"Best play ends on {expected:.2f} on average, with the bonus {percent(bonus_chance)} of the time.",
    ]
    if choices:
        best, rival, reason = advice(coach, state)
        against = f", rather than {_choice_words(rival)}" if rival else ""
        lines.append(f"Best: {_choice_words(best)}{against}. {why.reason(reason, best, box_name)}")
        rows: list[list[object]] = [["Move", "Expected", "Cost", "Bonus"]]
        for choice in choices[:_SHOWN]:
            cost = expected - choice.expected
            shown_cost = points(cost) if cost >= TIE else "best"
            bonus = percent(coach.bonus_chance(state, choice))
            rows.append([_choice_words(choice), points(choice.expected), shown_cost, bonus])
        lines.append(columns(rows, right=(1, 2, 3)))
    if len(choices) > _SHOWN:
        lines.append(f"and {len(choices) - _SHOWN} more (--json lists them all)")
    return Report(data, "\n".join(lines))


def _choice_data(choice: Choice, bonus_chance: float) -> dict[str, Any]:
    move = {"score": choice.box} if choice.keep is None else {"keep": choice.keep}
    return {**move, "expected": choice.expected, "bonus_chance": bonus_chance}


def _review(record: Record) -> Report:
    start(record)  # refuses any option
    coach = installed_coach(SIMPLE)
    game = review(coach, record.moves, real_dice=record.extra.get("mode") == "real")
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
        lines.append(
            f"Best moves: {len(game.decisions) - len(costly)} of {len(game.decisions)}. Accuracy: {game.accuracy}%."
        )
    if costly:
        heading = ("Move", "Turn", "Dice", "Played", "Better", "Lost", "", "Why")
        lines.append(columns([heading, *map(_decision_row, costly)], right=(0, 1, 5)))
    data = {
        "par": game.par,
        "luck": game.luck,
        "lost": game.lost,
        "total": round(game.total) if finished else game.total,
        "accuracy": game.accuracy,
    }
    return Report({**data, "decisions": [_decision_data(each) for each in game.decisions]}, "\n".join(lines))


def _decision_row(decision: Decision) -> tuple[object, ...]:
    state = decision.state
    moves = _choice_words(decision.played), _choice_words(decision.best)
    reason = why.reason(
        main_reason(installed_coach(SIMPLE), state, decision.best, decision.played), decision.best, box_name
    )
    turn = state.turns_played + 1
    return decision.move, turn, spaced(state.dice), *moves, points(decision.lost), decision.grade, reason


def _decision_data(decision: Decision) -> dict[str, Any]:
    best = decision.made if decision.best == decision.played else move_for(decision.state, decision.best)
    moves = {"played": str(decision.made), "best": str(best)}
    habit = None if decision.grade == "best" else habit_of(decision.state, decision.played, decision.best)
    return {"move": decision.move, **moves, "lost": decision.lost, "grade": decision.grade, "habit": habit}


def _choice_words(choice: Choice) -> str:
    if choice.box:
        return f"score {box_name(choice.box)}"
    return f"hold {spaced(choice.keep)}" if choice.keep else "throw all five"


REPORTS = GameReports(_replay, _advise, _review)
