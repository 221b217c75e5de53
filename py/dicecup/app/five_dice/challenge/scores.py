"""Who is winning: at the end of a game, and over every game between two friends."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.app.kit.names import as_seen
from dicecup.app.kit.words import NOTHING, Text, plural, say
from dicecup.app.table.rival_names import name_of, tidied
from dicecup.progress.tally import Duel, Tally
from dicecup.rivals import Rival


class Rivalry(NamedTuple):
    name: str
    won: int = 0
    lost: int = 0
    tied: int = 0
    last_game: str = ""
    """Its key in the history."""


def what_they_scored(rival: Rival) -> Text:
    if rival.game.stand_in:
        return say("{name} scored {total}, with a computer’s turns", name=name_of(rival), total=rival.total)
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
    first_duels: dict[tuple[str, int], tuple[str, Duel]] = {}
    for key, duels in sorted(tally.duels.items()):
        for duel in duels:  # a friend's game counts once, though two devices may each have answered it
            first_duels.setdefault((as_seen(tidied(duel["name"])), duel["finished_at"]), (key, duel))
    found: dict[str, Rivalry] = {}
    for (name, _), (key, duel) in reversed(first_duels.items()):
        if name:
            so_far = found.get(name, Rivalry(tidied(duel["name"]), last_game=key))
            found[name] = _with_result(so_far, duel["margin"])
    return found


def _with_result(rivalry: Rivalry, margin: int) -> Rivalry:
    if margin > 0:
        return rivalry._replace(won=rivalry.won + 1)
    if margin < 0:
        return rivalry._replace(lost=rivalry.lost + 1)
    return rivalry._replace(tied=rivalry.tied + 1)


def between(tally: Tally, rival: Rival) -> Text:
    """Nothing for a rival without a name."""
    rivalry = rivalries(tally).get(as_seen(tidied(rival.game.name)))
    if rivalry is None:
        return NOTHING
    name, won, lost = name_of(rival), rivalry.won, rivalry.lost
    if won > lost:
        # Translators: games won by each, as in “You lead Ann 3–1 in games”.
        return say("You lead {name} {won}–{lost} in games", name=name, won=won, lost=lost)
    if lost > won:
        return say("{name} leads you {lost}–{won} in games", name=name, won=won, lost=lost)
    return say("You and {name} are level, {won}–{lost} in games", name=name, won=won, lost=lost)
