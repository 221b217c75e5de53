"""Why one move is better than another: the main reason, as a kind and its figures.

The candidates are tried in turn, and the first whose figures plainly favour the better move is the reason.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from dicecup.cards.card import EXTRA, UPPER_BOXES, Card
from dicecup.cards.coach import TIE, Choice, Coach, Ending, chance_of_bonus, is_as_good
from dicecup.cards.keeps import is_for_a_run
from dicecup.cards.scorecard import Scorecard

LEAST_CHANCE = 0.08
"""A chance below this is too remote to be given as a reason."""
LEAST_LEAD = 0.02
"""Two chances closer than this look the same."""
LEAST_POINTS = 0.1
"""So do two figures in points."""
_CLEAR_LEAD = 0.05
_TELLING_LEAD = 0.1
_RIVALS_TRIED = 2


class Why(Enum):
    """The kinds of reason. Each comment says what `Reason.better` and `Reason.other` hold."""

    ONLY_MOVE = auto()  # the mean final total, twice
    AS_GOOD = auto()  # mean final totals, less than a tie apart
    WINS_MORE = auto()  # chances of winning, in the turn that decides the game
    EXTRA = auto()  # chances that the turn earns the extra points for a joker
    BONUS = auto()  # chances of the bonus
    SCORES_MORE = auto()  # points in the two boxes
    SAVES_BOX = auto()  # how much more `box` is worth later than the better box, and how much more it scores now
    FREE_THROW = auto()  # as MAKES_BOX, where the other move scores now, and the held dice keep that score
    MAKES_BOX = auto()  # chances that the turn's last dice score at least `least` in `box`
    FEWER_ZEROS = auto()  # chances that the turn scores nothing
    SAVES_CHANCE = auto()  # chances that the turn leaves Chance open
    TURN_POINTS = auto()  # mean points in this turn
    FINAL_TOTAL = auto()  # mean final totals: no one thing stands out


class Reason(NamedTuple):
    kind: Why
    better: float
    """The figure for the better move."""
    other: float
    """The same figure for the move that it is compared with."""
    box: str | None = None
    least: int = 1


class Advice(NamedTuple):
    best: Choice
    rival: Choice | None
    """The move that the reason compares it with. None if there is no other."""
    reason: Reason


def advice(coach: Coach, state: Scorecard, best: Choice | None = None) -> Advice:
    """The best move after a throw, and why it beats the move that the player would most likely make instead.

    Where several moves tie, `best` can say which of them to explain.
    """
    choices = coach.choices(state)
    best = best or choices[0]
    others = [choice for choice in choices if choice != best]
    if not others:
        return Advice(best, None, Reason(Why.ONLY_MOVE, best.expected, best.expected))
    rivals = _rivals(state, best, others)
    for rival in rivals:
        reason = main_reason(coach, state, best, rival)
        if reason.kind is not Why.FINAL_TOTAL:
            return Advice(best, rival, reason)
    return Advice(best, rivals[0], Reason(Why.FINAL_TOTAL, best.expected, rivals[0].expected))


def _rivals(state: Scorecard, best: Choice, others: Sequence[Choice]) -> list[Choice]:
    """The dice that the player is holding, or the box that scores most, and then the best moves with another aim."""
    worse = [choice for choice in others if not is_as_good(choice, best)]
    if not worse:
        return [others[0]]
    tempting = []
    if state.can_hold and state.held:
        held = tuple(sorted(state.dice[position - 1] for position in state.held))
        tempting = [choice for choice in worse if choice.keep == held]
    elif best.box:
        previews = state.previews
        most = max(previews.values())
        tempting = [choice for choice in worse if choice.box and previews[best.box] < previews[choice.box] == most]
    other_plans = [choice for choice in worse if not _is_same_plan(best, choice)]
    return [*tempting, *other_plans, *worse][:_RIVALS_TRIED]


def _is_same_plan(best: Choice, other: Choice) -> bool:
    """Whether `other` is only a weaker form of `best`, such as two of three sixes, or sixes and a stray die."""
    if not best.keep or not other.keep:
        return False
    ours, theirs = Counter(best.keep), Counter(other.keep)
    if theirs < ours:
        return True
    is_alike = len(ours) == 1 and len(best.keep) > 1
    return is_alike and best.keep[0] in theirs and 1 in theirs.values() and not is_for_a_run(other.keep)


def main_reason(coach: Coach, state: Scorecard, better: Choice, other: Choice) -> Reason:
    """Why `better` is better than `other`. Both are choices in this position."""
    card, lead = state.card, better.expected - other.expected
    if better.win_chance != other.win_chance:
        return Reason(Why.WINS_MORE, better.win_chance or 0, other.win_chance or 0)
    if lead < TIE:
        return Reason(Why.AS_GOOD, better.expected, other.expected)
    ours, theirs = coach.endings(state, better), coach.endings(state, other)
    bonus = _bonus(card, ours, theirs, lead)
    if bonus and bonus.better - bonus.other >= _CLEAR_LEAD:
        return bonus
    if better.box and other.box:
        reason = bonus or _between_boxes(ours[0], theirs[0], lead)
    elif other.box == "chance" and (saves_chance := _saves_chance(ours, theirs)):
        reason = saves_chance
    else:
        reason = (
            _extra(ours, theirs, lead)
            or _makes_box(card, ours, theirs, better, other)
            or bonus
            or _fewer_zeros(ours, theirs)
            or _saves_chance(ours, theirs)
            or _turn_points(ours, theirs, lead)
        )
    return reason or Reason(Why.FINAL_TOTAL, better.expected, other.expected)


def _plainly_likelier(chance: float, than: float) -> bool:
    return chance >= LEAST_CHANCE and chance - than >= LEAST_LEAD


def _bonus(card: Card, ours: Sequence[Ending], theirs: Sequence[Ending], lead: float) -> Reason | None:
    """The bonus as a reason, if it makes up at least half of the lead."""
    better, other = chance_of_bonus(ours), chance_of_bonus(theirs)
    if _plainly_likelier(better, other) and card.upper_bonus * (better - other) >= lead / 2:
        return Reason(Why.BONUS, better, other)
    return None


def _extra(ours: Sequence[Ending], theirs: Sequence[Ending], lead: float) -> Reason | None:
    """A joker's extra points as a reason, if they make up at least half of the lead. They are worth a small chance."""
    better = sum(ending.chance for ending in ours if ending.extra)
    other = sum(ending.chance for ending in theirs if ending.extra)
    if better - other >= LEAST_LEAD and EXTRA * (better - other) >= lead / 2:
        return Reason(Why.EXTRA, better, other)
    return None


def _between_boxes(ours: Ending, theirs: Ending, lead: float) -> Reason | None:
    """The larger part of the lead: what the better box gains now, or what the other gains by staying open."""
    gain_now = ours.points - theirs.points
    gain_later = lead - gain_now
    if gain_now >= gain_later:
        return Reason(Why.SCORES_MORE, ours.points, theirs.points)
    if lead >= LEAST_POINTS:
        return Reason(Why.SAVES_BOX, gain_later, -gain_now, theirs.box)
    return None


def _makes_box(
    card: Card, ours: Sequence[Ending], theirs: Sequence[Ending], better: Choice, other: Choice
) -> Reason | None:
    """The box that adds most to the better move's lead, though a box with a telling difference in chances is first."""
    found = None
    for reason in _boxes_made(card, ours, theirs, better, other):
        if reason.better - reason.other >= _TELLING_LEAD:
            return reason
        found = found or reason
    return found


def _boxes_made(
    card: Card, ours: Sequence[Ending], theirs: Sequence[Ending], better: Choice, other: Choice
) -> Iterator[Reason]:
    """The boxes that the better move makes more often, by how much their good endings add to its lead."""
    lead = better.expected - other.expected
    our_gains, their_gains = _gains_by_aim(ours, other.expected), _gains_by_aim(theirs, other.expected)
    gains = {aim: gain - their_gains[aim] for aim, gain in our_gains.items()}
    for box, points in sorted(gains, key=lambda aim: (gains[aim], aim), reverse=True):
        if gains[box, points] < lead / 4:
            break
        if better.keep and box in UPPER_BOXES and UPPER_BOXES.index(box) + 1 not in better.keep:
            continue  # nobody holds a two for the sake of Fives
        least = _plainest_aim(card, ours, theirs, box, points)
        chance, other_chance = _chance_of_making(card, ours, box, least), _chance_of_making(card, theirs, box, least)
        if _plainly_likelier(chance, other_chance):
            is_free = other.box and _is_sure_of(card, ours, other.box, theirs[0].points)
            yield Reason(Why.FREE_THROW if is_free else Why.MAKES_BOX, chance, other_chance, box, least)


def _gains_by_aim(endings: Sequence[Ending], above: float) -> defaultdict[tuple[str, int], float]:
    """By box and least points in it: how far such endings lift the mean final total over `above`."""
    gains: defaultdict[tuple[str, int], float] = defaultdict(float)
    for ending in endings:
        if ending.expected > above and ending.points and ending.box != "chance":
            for least in _aims_met(ending):
                gains[ending.box, least] += ending.chance * (ending.expected - above)
    return gains


def _aims_met(ending: Ending) -> Sequence[int]:
    """The scores that this ending reaches: 12, 8 and 4 for three fours in Fours, and 1 for any lower box."""
    if ending.box not in UPPER_BOXES:
        return [1]
    face = UPPER_BOXES.index(ending.box) + 1
    return range(ending.points, 0, -face)


def _plainest_aim(card: Card, ours: Sequence[Ending], theirs: Sequence[Ending], box: str, least: int) -> int:
    """The score to quote for a box: `least`, or three of its face if the two moves differ more in that."""
    if box not in UPPER_BOXES:
        return least
    three = 3 * (UPPER_BOXES.index(box) + 1)
    if least <= three or _is_sure_of(card, ours, box, three):
        return least
    return max(
        three,
        least,
        key=lambda aim: _chance_of_making(card, ours, box, aim) - _chance_of_making(card, theirs, box, aim),
    )


def _is_sure_of(card: Card, endings: Sequence[Ending], box: str, least: int) -> bool:
    return all(_points_in(card, box, ending) >= least for ending in endings)


def _chance_of_making(card: Card, endings: Sequence[Ending], box: str, least: int) -> float:
    return sum(ending.chance for ending in endings if _points_in(card, box, ending) >= least)


def _points_in(card: Card, box: str, ending: Ending) -> int:
    """What the turn's last dice are worth in that box, wherever they go."""
    return ending.points if ending.box == box else card.scoring(ending.dice)[card.boxes.index(box)]


def _fewer_zeros(ours: Sequence[Ending], theirs: Sequence[Ending]) -> Reason | None:
    better = sum(ending.chance for ending in ours if not ending.points)
    other = sum(ending.chance for ending in theirs if not ending.points)
    return Reason(Why.FEWER_ZEROS, better, other) if other - better >= LEAST_CHANCE else None


def _saves_chance(ours: Sequence[Ending], theirs: Sequence[Ending]) -> Reason | None:
    better = sum(ending.chance for ending in ours if ending.box != "chance")
    other = sum(ending.chance for ending in theirs if ending.box != "chance")
    return Reason(Why.SAVES_CHANCE, better, other, "chance") if better - other >= LEAST_CHANCE else None


def _turn_points(ours: Sequence[Ending], theirs: Sequence[Ending], lead: float) -> Reason | None:
    """This turn's mean points as a reason, if they make up at least half of the lead."""
    better = sum(ending.chance * ending.points for ending in ours)
    other = sum(ending.chance * ending.points for ending in theirs)
    if better - other >= max(LEAST_POINTS, lead / 2):
        return Reason(Why.TURN_POINTS, better, other)
    return None
