"""The coach's advice for Five Dice, in words."""

from __future__ import annotations

from dicecup.app.five_dice.names import box_name
from dicecup.app.kit import wire
from dicecup.app.kit.formats import listed, percent, spaced, with_dots
from dicecup.app.kit.words import Text, number, say
from dicecup.five_dice.coach import TIE, Chance, Choice, Coach, positions_to_hold
from dicecup.five_dice.rules import FiveDice

_RUNNERS_UP = 2


def advice(coach: Coach, state: FiveDice) -> tuple[wire.Status, set[str]]:
    """The status line, and the ids of the dice or the box to point at."""
    best, *others = coach.choices(state)
    move = move_name(best)
    if best.keep is None:
        advised = {f"box-{best.box}"}
        text = say("{move}: expect {total} in all", move=move, total=number(best.expected, 1))
    else:
        advised = {f"die-{position}" for position in positions_to_hold(state, best.keep)}
        if chances := [_chance(chance) for chance in coach.outlook(state, best.keep)[:2]]:
            text = say("{move}: {chances} of the time", move=move, chances=listed(chances))
        else:
            text = say("{move}: try for higher dice", move=move)
    costs = [_cost(other, best.expected - other.expected) for other in others[:_RUNNERS_UP]]
    return {"text": text, "detail": with_dots(*costs) or say("It is the only box left"), "coach": True}, advised


def move_name(choice: Choice) -> Text:
    if choice.box:
        return say("Score {box}", box=box_name(choice.box))
    return say("Hold {dice}", dice=spaced(choice.keep)) if choice.keep else say("Throw all five")


def points_lost(lost: float) -> Text:
    return number(lost, 2 if lost < 0.1 else 1)


def _chance(chance: Chance) -> Text:
    box, share = box_name(chance.box), percent(chance.chance)
    if chance.count:
        return say("{count}+ {box} {share}", count=chance.count, box=box, share=share)
    return say("{box} {share}", box=box, share=share)


def _cost(choice: Choice, lost: float) -> Text:
    if lost < TIE:
        return say("{move} ties", move=move_name(choice))
    return say("{move} costs {points}", move=move_name(choice), points=points_lost(lost))
