"""The coach's advice for Five Dice, in words."""

from __future__ import annotations

from dicecup.app.page import Json
from dicecup.app.views.words import capital, percent, spaced
from dicecup.five_dice.coach import TIE, Chance, Choice, Coach, positions_to_hold
from dicecup.five_dice.rules import FiveDice
from dicecup.five_dice.scoring import BOX_NAMES

_RUNNERS_UP = 2


def hint(coach: Coach, state: FiveDice) -> tuple[Json, set[str]]:
    """The status line, and the ids of the dice or the box to point at."""
    best, *others = coach.choices(state)
    if best.keep is None:
        advised, why = {f"box-{best.box}"}, f"expect {best.expected:.1f} in all"
    else:
        advised = {f"die-{position}" for position in positions_to_hold(state, best.keep)}
        chances = [chance_words(chance) for chance in coach.outlook(state, best.keep)[:2]]
        why = " and ".join(chances) + " of the time" if chances else "try for higher dice"
    costs = [f"{choice_words(other)} {cost_words(best.expected - other.expected)}" for other in others[:_RUNNERS_UP]]
    detail = capital(" · ".join(costs)) or "It is the only box left"
    return {"text": f"{capital(choice_words(best))}: {why}", "detail": detail, "coach": True}, advised


def choice_words(choice: Choice) -> str:
    if choice.box:
        return f"score {BOX_NAMES[choice.box]}"
    return f"hold {spaced(choice.keep)}" if choice.keep else "throw all five"


def chance_words(chance: Chance) -> str:
    at_least = f"{chance.count}+ " if chance.count else ""
    return f"{at_least}{BOX_NAMES[chance.box].lower()} {percent(chance.chance)}"


def cost_words(lost: float) -> str:
    return "ties" if lost < TIE else f"costs {lost:.{2 if lost < 0.1 else 1}f}"
