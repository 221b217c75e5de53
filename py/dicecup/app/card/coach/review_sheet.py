"""The review of one finished card: was it luck, or the choices?"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from dicecup.app.card.coach import verdict
from dicecup.app.card.coach.position import moment
from dicecup.app.card.coach.step_through import StepThrough
from dicecup.app.card.names import BoxName
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import Cell, buttons, card, chart, dice, figures, fold, grid, heading, meter, present, text
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import percent, sentences, signed, with_commas
from dicecup.app.kit.words import NOTHING, Text, number, plural, say, say_as
from dicecup.app.store.device import Device
from dicecup.cards.coach import Coach
from dicecup.cards.review import Decision, Review
from dicecup.cards.scorecard import Scorecard
from dicecup.core.moves import Hold

_COSTLIEST = 3
_BAR_WIDTH = 10
_LOWEST_BAR = 100


def accuracy_of(found: Review) -> Text:
    """Empty for a game of which some choices are not known."""
    return NOTHING if found.entered_turns else say("Accuracy {accuracy}", accuracy=percent(found.accuracy / 100))


class ReviewSheet:
    def __init__(
        self, device: Device, coach: Coach, box_name: BoxName, found: Review, final: Scorecard, stood_in: Sequence[Text]
    ) -> None:
        """`stood_in` says what part a computer had in this card, if any. Such a card is not judged."""
        self._stood_in = stood_in
        self._device = device
        self._coach = coach
        self._box_name = box_name
        self._found = found
        self._final = final

    def retry_button(self, decision: Decision) -> Control | None:
        """For a game in which a mistake can be tried again."""
        return None

    def blocks(self) -> list[wire.Block]:
        state, found = self._final, self._found
        if self._stood_in:
            return [*(text(note, "lead") for note in self._stood_in), _card(state, self._box_name)]
        errors = sorted((each for each in found.decisions if each.grade != "best"), key=lambda each: -each.lost)
        right = plural(
            "{n} of your {all} decisions was the best.",
            "{n} of your {all} decisions were the best.",
            len(found.decisions) - len(errors),
            all=len(found.decisions),
        )
        others = [self._mistake(each) for each in errors[_COSTLIEST:]]
        unjudged = plural(
            "{n} turn was entered without its earlier throws, so its choices are not judged.",
            "{n} turns were entered without their earlier throws, so their choices are not judged.",
            found.entered_turns,
        )
        if found.entered_turns:  # luck cannot be told from choices that are not known
            overall = present(text(unjudged, "lead"), text(right) if found.decisions else None)
        else:
            overall = [meter(accuracy_of(found), found.accuracy, 100, right), *_sum(found, state.total)]
        step = control("step-through", say("Step through the game"), self._step_from_the_start, icon="play")
        is_flawless = not errors and not found.entered_turns
        return present(
            *overall,
            buttons(step) if found.decisions else None,
            heading(say("A flawless game")) if is_flawless else None,
            heading(say("Costliest decisions")) if errors else None,
            *(self._mistake(each) for each in errors[:_COSTLIEST]),
            heading(say("Expected total, turn by turn")),
            _trail(found),
            *_standing(self._coach, state.total),
            fold(say("Other mistakes"), *others) if others else None,
            fold(say("The card"), _card(state, self._box_name)),
        )

    def _mistake(self, decision: Decision) -> wire.Block:
        """A mistake's card. It leaves out the better move, so that the player can look for it first."""
        held = decision.made.positions if isinstance(decision.made, Hold) else ()
        show_why = control(f"why-{decision.move}", say("Show why"), partial(self._step_through, decision), icon="hint")
        return card(
            moment(decision.state),
            dice(decision.state.dice, held),
            verdict.moves(decision.state, self._box_name, (say("Your move"), decision.played)),
            buttons(self.retry_button(decision), show_why),
            badge=verdict.badge(decision),
            tone=verdict.tone(decision),
        )

    def _step_from_the_start(self) -> None:
        self._step_through(self._found.decisions[0])

    def _step_through(self, first: Decision) -> None:
        steps = StepThrough(self._device, self._coach, self._box_name, self._found.decisions, first)
        self._device.overlay.open(steps.draw)


def _sum(found: Review, total: int) -> list[wire.Block]:
    par, lost = round(found.par, 1), round(found.lost, 1)
    luck = total - par + lost  # from the rounded figures, so that the sum on screen adds up
    fortune = number(abs(luck), 1)
    story = sentences(
        say("Perfect play averages {par}.", par=number(par, 1)),
        say("Lucky dice added {points}.", points=fortune)
        if luck >= 0
        else say("Unlucky dice took away {points}.", points=fortune),
        say("Your choices cost {points}.", points=number(lost, 1)) if lost else say("Your choices cost nothing."),
        # Translators: the sum of the average, the luck and the choices.
        say("That makes {total}.", total=total),
    )
    return [
        figures(
            # Translators: the average of perfect play, at the start of a chart.
            (number(par, 1), say("Par")),
            (signed(luck), say("Luck")),
            (signed(-lost) if lost else 0, say("Points lost")),
            (total, say("Total")),
        ),
        text(story, "lead"),
    ]


def _trail(found: Review) -> wire.Block:
    turns = len(found.trail) - 1
    ticks = {
        0: say_as("of the game", "Start"),
        **{turn: number(turn) for turn in range(4, turns - 1, 4)},
        turns: say_as("of the game", "End"),
    }
    label = say("Expected total after each turn: {totals}", totals=with_commas(*map(number, found.trail)))
    # Translators: the average of perfect play, beside its line on a chart.
    return chart(label, "line", found.trail, ticks, rule=(found.par, say("Par {par}", par=number(found.par, 1))))


def _standing(coach: Coach, total: int) -> list[wire.Block]:
    if not coach.distribution:
        return []
    words = say(
        "{total} beats {share} of perfectly played games.", total=total, share=percent(coach.share_below(total))
    )
    lowest = min(_LOWEST_BAR, total - total % _BAR_WIDTH)
    starts = range(lowest, len(coach.distribution), _BAR_WIDTH)
    bars = [100 * sum(coach.distribution[start : start + _BAR_WIDTH]) for start in starts]
    ticks = {index: number(start) for index, start in enumerate(starts) if start % 50 == 0}
    spread = chart(words, "bars", bars, ticks, marked=((total - lowest) // _BAR_WIDTH, say("You")))
    return [heading(say("Among perfectly played games")), text(words), spread]


def _card(state: Scorecard, box_name: BoxName) -> wire.Block:
    rows: list[tuple[Cell, Cell]] = [(box_name(box), points) for box, points in state.boxes.items()]
    rows.append((say("Bonus"), state.bonus))
    if state.extra:
        # Translators: a line of the score card, for the 100 points that each further Yatzy earns.
        rows.append((say("Extra"), state.extra))
    rows.append((say("Total"), state.total))
    return grid(say("The card"), [say("Box"), say("Points")], rows, "lr", [len(rows) - 1])
