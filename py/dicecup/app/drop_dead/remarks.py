"""What each computer player says as its turn begins and ends."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.app.kit.words import Phrase, phrase


class Remarks(NamedTuple):
    starting: Phrase
    scored: Phrase
    scored_nothing: Phrase


BY_CHARACTER = {
    "careful": Remarks(
        # Translators: a timid robot, about to throw. Keep each robot's remarks to about 20 letters.
        phrase("Gently now…"),
        # Translators: a timid robot, after scoring.
        phrase("Phew. That will do."),
        # Translators: a timid robot, after scoring nothing.
        phrase("I was afraid of that."),
    ),
    "bold": Remarks(
        # Translators: a reckless robot, about to throw.
        phrase("Stand back!"),
        # Translators: a reckless robot, after scoring.
        phrase("Ha! Beat that!"),
        # Translators: a reckless robot, after scoring nothing.
        phrase("No regrets!"),
    ),
    "sharp": Remarks(
        # Translators: a clever robot, about to throw.
        phrase("Calculating…"),
        # Translators: a clever robot, after scoring.
        phrase("Just as planned."),
        # Translators: a clever robot, after scoring nothing.
        phrase("A rounding error."),
    ),
}
