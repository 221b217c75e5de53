"""The odds in words: roll or bank, and what the next throw may bring."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.formats import percent
from dicecup.app.kit.words import Text, number, phrase, say
from dicecup.drop_dead import bots, odds
from dicecup.drop_dead.rules import DropDead

_ADVICE = {
    "nothing_at_stake": phrase("Roll: there is nothing to lose"),
    "worth_the_risk": phrase("Roll: it is worth the risk"),
    "not_worth_the_risk": phrase("Bank: it is not worth the risk"),
    "banking_loses": phrase("Roll: banking now loses for certain"),
    "banking_wins": phrase("Bank: it wins the game"),
}


def advice(state: DropDead) -> wire.Status:
    found = bots.advise(state)
    if found.reason in ("banking_loses", "banking_wins"):
        detail = say("The next throw loses it all {share} of the time.", share=percent(found.bust_chance))
    else:
        detail = means(found)
    return {"text": _ADVICE[found.reason](), "detail": detail, "coach": True}


def next_throw(state: DropDead) -> Text:
    return say(
        "Next throw {share} clean · expect {points} more",
        share=percent(odds.clean_chance(state.turn.live, state.options)),
        points=number(odds.expected_turn(state) - state.turn.points, 1),
    )


def means(found: bots.Advice) -> Text:
    mean = number(found.if_rolling, 1)
    return say("Rolling on averages {mean}; banking keeps {points}.", mean=mean, points=found.points)
