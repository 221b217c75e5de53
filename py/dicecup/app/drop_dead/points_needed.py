"""What the thrower's points are up against, in a few words: "12 to lead"."""

from __future__ import annotations

from dicecup.app.kit.words import NOTHING, Text, say
from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.standings import TieBreak


def in_words(state: DropDead) -> Text:
    """The most pressing thing for the player to move: staying in, then winning, then leading."""
    standings, options = state.standings, state.options
    side = standings.side_of(standings.waiting[0])
    if standings.tie_break:
        return _in_tie_break(state, standings.tie_break, side)
    total = standings.side_total(side) + state.turn.points
    others = [standings.side_total(other) for other in standings.alive if other != side]
    throws_last = len(standings.waiting) == 1
    if options.knockout == "floor" and total < options.floor(standings.round):
        # Translators: points. The floor is the total needed to stay in the game.
        return say("{points} below the floor", points=options.floor(standings.round) - total)
    if options.knockout == "lowest" and throws_last:
        return _to_stay_in(min(others) + 1 - total)
    if options.knockout == "lowest" and total < min(others):
        # Translators: the points still needed.
        return say("{points} to leave last place", points=min(others) + 1 - total)
    reaches_target = options.target is not None and total >= options.target
    if throws_last and (standings.in_last_round or reaches_target):
        return _to_win(max(others) + 1 - total)
    if options.target and max(others) < total < options.target:
        # Translators: the points still needed, and the total that ends the game.
        return say("{points} to reach {target}", points=options.target - total, target=options.target)
    if standings.side_total(side) > max(others):
        at_stake = state.turn.points if options.banking == "stake" else 0
        # Translators: points, over the next best player.
        return say("{points} ahead", points=total - at_stake - max(others))
    return _to_lead(max(others) + 1 - total) if max(others) else NOTHING


def _in_tie_break(state: DropDead, tie: TieBreak, side: int) -> Text:
    sides = state.standings.sides
    points = sum(tie.points[side::sides]) + state.turn.points
    others = [sum(tie.points[other::sides]) for other in tie.sides if other != side]
    if len(state.standings.waiting) > 1:
        return _to_lead(max(others) + 1 - points) if tie.stakes == "win" and max(others) else NOTHING
    return _to_win(max(others) + 1 - points) if tie.stakes == "win" else _to_stay_in(min(others) + 1 - points)


def _to_lead(missing: int) -> Text:
    if missing <= 0:
        # Translators: this turn's points are enough.
        return say("Enough to lead")
    # Translators: the points still needed.
    return say("{points} to lead", points=missing)


def _to_win(missing: int) -> Text:
    if missing <= 0:
        # Translators: this turn's points are enough.
        return say("Enough to win")
    # Translators: the points still needed.
    return say("{points} to win", points=missing)


def _to_stay_in(missing: int) -> Text:
    if missing <= 0:
        # Translators: this turn's points are enough not to be knocked out.
        return say("Enough to stay in")
    # Translators: the points still needed, not to be knocked out.
    return say("{points} to stay in", points=missing)
