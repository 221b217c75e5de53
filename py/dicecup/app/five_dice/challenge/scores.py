"""Who is winning: turn by turn at the table, at the end, and over every game between two friends."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.app.five_dice.challenge.signature import tidied
from dicecup.app.kit import wire
from dicecup.app.kit.formats import signed
from dicecup.app.kit.names import as_seen
from dicecup.app.kit.words import NOTHING, Text, plural, say, verbatim
from dicecup.five_dice.rules import FiveDice
from dicecup.progress.rivals import Rival
from dicecup.progress.tally import Tally


class Rivalry(NamedTuple):
    name: str
    won: int = 0
    lost: int = 0
    tied: int = 0
    last_game: str = ""
    """Its key in the history."""


def name_of(rival: Rival) -> Text:
    # Translators: stands in for the name of a challenger who gave none.
    return verbatim(tidied(rival.name)) or say("Friend")


def standings(totals: list[int], rival: Rival) -> list[wire.Rival]:
    """`totals` are the player's, at the start and after each turn. The rival's go just as far."""
    theirs = [card.total for card in rival.cards[: len(totals)]]

    def standing(name: Text, so_far: list[int], *, you: bool) -> wire.Rival:
        last_turn = signed(so_far[-1] - so_far[-2], 0) if len(so_far) > 1 else NOTHING
        leads = so_far[-1] > min(totals[-1], theirs[-1])
        return {"name": name, "total": so_far[-1], "detail": last_turn, "you": you, "leads": leads}

    return [standing(say("You"), totals, you=True), standing(name_of(rival), theirs, you=False)]


def after_turn(card: FiveDice, rival: Rival) -> Text:
    """For screen readers, as a box is filled."""
    # Translators: the friend’s total after the same number of turns.
    return say("{name} had {total}.", name=name_of(rival), total=rival.cards[card.turns_played].total)


def what_they_scored(rival: Rival) -> Text:
    return say("{name} scored {total}", name=name_of(rival), total=rival.total)


def verdict(total: int, rival: Rival) -> Text:
    margin = total - rival.total
    if margin > 0:
        # Translators: by that many points.
        return plural("You win by {n}!", "You win by {n}!", margin)
    if margin < 0:
        return plural("{name} wins by {n}", "{name} wins by {n}", -margin, name=name_of(rival))
    return say("A tie!")


def rivalries(tally: Tally) -> dict[str, Rivalry]:
    """By name as seen, the latest first. Friends who gave no name cannot be told apart, so they are left out."""
    found: dict[str, Rivalry] = {}
    for key, duels in sorted(tally.duels.items(), reverse=True):
        for duel in duels:
            if name := tidied(duel["name"]):
                so_far = found.get(as_seen(name), Rivalry(name, last_game=key))
                found[as_seen(name)] = _with_result(so_far, duel["margin"])
    return found


def _with_result(rivalry: Rivalry, margin: int) -> Rivalry:
    if margin > 0:
        return rivalry._replace(won=rivalry.won + 1)
    if margin < 0:
        return rivalry._replace(lost=rivalry.lost + 1)
    return rivalry._replace(tied=rivalry.tied + 1)


def between(tally: Tally, rival: Rival) -> Text:
    """Nothing for a rival without a name."""
    rivalry = rivalries(tally).get(as_seen(tidied(rival.name)))
    if rivalry is None:
        return NOTHING
    name, won, lost = name_of(rival), rivalry.won, rivalry.lost
    if won > lost:
        # Translators: games won by each, as in “You lead Ann 3–1 in games”.
        return say("You lead {name} {won}–{lost} in games", name=name, won=won, lost=lost)
    if lost > won:
        return say("{name} leads you {lost}–{won} in games", name=name, won=won, lost=lost)
    return say("You and {name} are level, {won}–{lost} in games", name=name, won=won, lost=lost)
