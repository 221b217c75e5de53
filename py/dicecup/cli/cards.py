"""What the command line says of a score card, in Five Dice and in Yatzy."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from dicecup.analysis.reviews import summary
from dicecup.app.card.coach import why
from dicecup.app.kit.words import Text
from dicecup.cards.coach import Choice, is_as_good
from dicecup.cards.installed import installed_coach
from dicecup.cards.reasons import advice, main_reason
from dicecup.cards.review import Decision, Review
from dicecup.cards.scorecard import THROWS, Scorecard
from dicecup.cli.reports import Report, columns, percent, points, spaced

BoxName = Callable[[str], Text]
_SHOWN = 8


def card_rows(cards: Sequence[Scorecard], box_name: BoxName) -> list[Sequence[object]]:
    """The cards side by side."""
    kind = cards[0].card
    rows: list[Sequence[object]] = [[box_name(box), *(card.boxes.get(box, "") for card in cards)] for box in kind.boxes]
    rows.append(["Bonus", *(card.bonus for card in cards)])
    if kind.has_jokers:
        rows.append(["Extra", *(card.extra for card in cards)])
    return [*rows, ["Total", *(card.total for card in cards)]]


def turn_words(state: Scorecard) -> str:
    return f"turn {state.turns_played + 1} of {state.card.turns}"


def advice_report(title: str, state: Scorecard, box_name: BoxName) -> Report:
    coach = installed_coach(state.card)
    expected, choices, bonus_chance = coach.expected(state), coach.choices(state), coach.bonus_chance(state)
    choices_data = [_choice_data(choice, coach.bonus_chance(state, choice)) for choice in choices]
    data = {"expected": expected, "bonus_chance": bonus_chance, "choices": choices_data}
    if state.finished:
        return Report(data, f"{title}, finished with {state.total}")
    dice = f", throw {state.throws} of {THROWS}: {spaced(state.dice)}" if state.dice else ": roll the dice"
    lines = [
        f"{title}, {turn_words(state)}{dice}",
        f"Best play ends on {expected:.2f} on average, with the bonus {percent(bonus_chance)} of the time.",
    ]
    if state.to_beat is not None:
        lines.append(f"This turn decides the game: {state.to_beat} is the total to beat.")
    if choices:
        best, rival, reason = advice(coach, state)
        against = f", rather than {_choice_words(rival, box_name)}" if rival else ""
        lines.append(f"Best: {_choice_words(best, box_name)}{against}. {why.reason(reason, best, box_name)}")
        lines.append(_choices_table(state, choices[:_SHOWN], box_name))
    if len(choices) > _SHOWN:
        lines.append(f"and {len(choices) - _SHOWN} more (--json lists them all)")
    return Report(data, "\n".join(lines))


def _choices_table(state: Scorecard, choices: Sequence[Choice], box_name: BoxName) -> str:
    coach, best = installed_coach(state.card), choices[0]
    rows = [("Move", "Expected", "Cost" if best.win_chance is None else "Wins", "Bonus")]
    for choice in choices:
        if choice.win_chance is not None:
            standing = percent(choice.win_chance)
        else:
            standing = "best" if is_as_good(choice, best) else points(best.expected - choice.expected)
        bonus = percent(coach.bonus_chance(state, choice))
        rows.append((_choice_words(choice, box_name), points(choice.expected), standing, bonus))
    return columns(rows, right=(1, 2, 3))


def _choice_data(choice: Choice, bonus_chance: float) -> dict[str, Any]:
    move = {"score": choice.box} if choice.keep is None else {"keep": choice.keep}
    winning = {} if choice.win_chance is None else {"win_chance": choice.win_chance}
    return {**move, "expected": choice.expected, "bonus_chance": bonus_chance, **winning}


def review_report(title: str, state: Scorecard, game: Review, box_name: BoxName) -> Report:
    """For the game that led to this card."""
    sums = [
        ("Par", points(game.par)),
        ("Luck, and turns not judged" if game.entered_turns else "Luck", points(game.luck, signed=True)),
        ("Lost by choices", points(-game.lost)),
        ("Total" if state.finished else "Expected total", points(game.total)),
    ]
    lines = [f"{title}, {'finished' if state.finished else 'unfinished'}", columns(sums, right=(1,))]
    coach = installed_coach(state.card)
    if state.finished and coach.distribution:
        lines.append(f"That beats {percent(coach.share_below(state.total))} of perfectly played games.")
    if game.entered_turns:
        lines.append(f"Turns not judged, since their throws were not entered: {game.entered_turns}.")
    costly = sorted((each for each in game.decisions if each.grade != "best"), key=lambda each: -each.lost)
    if game.decisions:
        best_moves = len(game.decisions) - len(costly)
        lines.append(f"Best moves: {best_moves} of {len(game.decisions)}. Accuracy: {game.accuracy}%.")
    if costly:
        heading = ("Move", "Turn", "Dice", "Played", "Better", "Lost", "", "Why")
        lines.append(columns([heading, *(_decision_row(each, box_name) for each in costly)], right=(0, 1, 5)))
    return Report(asdict(summary(game)), "\n".join(lines))


def _decision_row(decision: Decision, box_name: BoxName) -> tuple[object, ...]:
    state, played, best = decision.state, decision.played, decision.best
    moves = _choice_words(played, box_name), _choice_words(best, box_name)
    reason = why.reason(main_reason(installed_coach(state.card), state, best, played), best, box_name)
    turn = state.turns_played + 1
    return decision.move, turn, spaced(state.dice), *moves, points(decision.lost), decision.grade, reason


def _choice_words(choice: Choice, box_name: BoxName) -> str:
    if choice.box:
        return f"score {box_name(choice.box)}"
    return f"hold {spaced(choice.keep)}" if choice.keep else "throw all five"
