"""Each habit's name, and a short lesson on it."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.app.kit.words import Phrase, phrase
from dicecup.cards.habits import Habit


class Lesson(NamedTuple):
    name: Phrase
    advice: Phrase


LESSONS = {
    Habit.UPPER_BOX: Lesson(
        # Translators: each of these eight names is a bad habit. This one: using another box when one of these was best.
        phrase("Passing up Ones to Sixes"),
        phrase(
            "Four of a face usually belong in that face’s box, even when Four alike scores more now. "
            "The extra die is a big step towards the bonus of 35."
        ),
    ),
    Habit.EARLY_CHANCE: Lesson(
        phrase("Spending Chance too soon"),
        phrase("Chance rescues any turn, and averages over 20. Save it, and put a poor throw in Ones or Twos."),
    ),
    Habit.CHEAP_UPPER: Lesson(
        # Translators: cheaply means for few points.
        phrase("Filling Ones to Sixes cheaply"),
        phrase(
            "Two Fives or Sixes look better than a zero, but they cost the bonus. "
            "After a poor throw, give up Ones, Twos or Five alike instead."
        ),
    ),
    Habit.WRONG_BOX: Lesson(
        phrase("Giving up the wrong box"),
        phrase(
            "Weigh what a box scores now against what it could score later. "
            "Ones and Five alike are cheap to give up. The runs and Full house are not."
        ),
    ),
    Habit.STOPPING: Lesson(
        phrase("Misjudging when to stop"),
        phrase(
            "Use every throw that risks nothing: hold a Short run and throw the fifth die for a Long one. "
            "Stop for a Long run. "
            "A Full house is a close call early on, when its three dice could fill their face’s box."
        ),
    ),
    Habit.RUNS: Lesson(
        # Translators: runs are dice in sequence, as in Short run and Long run.
        phrase("Misjudging runs"),
        phrase(
            "Four dice in a row are usually worth holding while Long run is open. "
            "Three seldom beat a pair early on, but often do later in the game."
        ),
    ),
    Habit.EXTRA_DICE: Lesson(
        phrase("Holding too many dice"),
        phrase(
            "Every die that you hold is one fewer chance to improve. "
            "Of two pairs, usually keep just the higher one: Full houses tend to come by themselves."
        ),
    ),
    Habit.WRONG_DICE: Lesson(
        phrase("Holding the wrong dice"),
        phrase(
            "Look at the card before the dice. One die of a face whose box is open "
            "is often worth more than a pair whose box is filled."
        ),
    ),
}
