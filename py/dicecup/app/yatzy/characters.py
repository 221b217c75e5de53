"""What Yatzy's computer players are called, and how each plays."""

from __future__ import annotations

from dicecup.app.kit.words import say
from dicecup.app.seats.setup_players import Character


def characters() -> dict[str, Character]:
    return {
        # Translators: Novice and Steady are the names of computer players, like Sharp.
        "novice": Character(say("Novice bot"), say("Novice grabs the most points in sight.")),
        "steady": Character(say("Steady bot"), say("Steady plays well, but can be beaten.")),
        "sharp": Character(say("Sharp bot"), say("Sharp plays to win.")),
    }
