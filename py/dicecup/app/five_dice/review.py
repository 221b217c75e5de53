"""The review of a finished game: was it luck, or the choices?"""

from __future__ import annotations

from functools import lru_cache, partial

from dicecup.app.five_dice import links
from dicecup.app.five_dice.coach import drill_sheet, step_through, verdict
from dicecup.app.five_dice.coach.position import moment
from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.five_dice.names import box_name
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import Cell, buttons, card, chart, dice, figures, fold, grid, heading, meter, sheet, text
from dicecup.app.kit.controls import control
from dicecup.app.kit.formats import percent, sentences, signed, with_commas
from dicecup.app.kit.words import Text, number, once_per_language, plural, say, say_as
from dicecup.app.store.device import Device
from dicecup.app.table.records import new_details, with_details
from dicecup.app.table.tables import Tables
from dicecup.core.moves import Hold
from dicecup.core.record import FIVE_DICE, Record
from dicecup.five_dice.coach import Coach
from dicecup.five_dice.review import Decision, Review, review
from dicecup.five_dice.rules import FiveDice
from dicecup.progress.played import Played

_COSTLIEST = 3
_BAR_WIDTH = 10
_LOWEST_BAR = 100

reviewed = lru_cache(maxsize=1)(review)
"""A result is drawn many times, and its review usually follows."""


def accuracy_line(coach: Coach, played: Played) -> Text:
    return say("Accuracy {accuracy}", accuracy=percent(reviewed(coach, played.record.moves).accuracy / 100))


def show(device: Device, tables: Tables, coaching: Coaching, played: Played) -> None:
    def open_review(coach: Coach) -> None:
        device.overlay.open(once_per_language(_ReviewSheet(device, tables, coaching, coach, played).build))

    coaching.consult(open_review)


class _ReviewSheet:
    def __init__(self, device: Device, tables: Tables, coaching: Coaching, coach: Coach, played: Played) -> None:
        self._device = device
        self._tables = tables
        self._coaching = coaching
        self._coach = coach
        self._played = played
        self._found = reviewed(coach, played.record.moves)

    def build(self) -> wire.Sheet:
        state, found = self._played.state, self._found
        assert isinstance(state, FiveDice)
        errors = sorted((each for each in found.decisions if each.grade != "best"), key=lambda each: -each.lost)
        right = plural(
            "{n} of your {all} decisions was the best.",
            "{n} of your {all} decisions were the best.",
            len(found.decisions) - len(errors),
            all=len(found.decisions),
        )
        others = [self._mistake(each) for each in errors[_COSTLIEST:]]
        from_the_start = partial(self._step_through, found.decisions[0])
        share = partial(links.share, self._device, self._coaching, self._played)
        return sheet(
            say("Review"),
            meter(accuracy_line(self._coach, self._played), found.accuracy, 100, right),
            *_sum(found, state.total),
            buttons(control("step-through", say("Step through the game"), from_the_start, icon="play")),
            heading(say("Costliest decisions") if errors else say("A flawless game")),
            *(self._mistake(each) for each in errors[:_COSTLIEST]),
            heading(say("Expected total, turn by turn")),
            _trail(found),
            heading(say("Among perfectly played games")),
            *_standing(self._coach, state.total),
            fold(say("Other mistakes"), *others) if others else None,
            fold(say("The card"), _card(state)),
            buttons(control("review-share", say("Share these dice"), share, icon="share")),
        )

    def _mistake(self, decision: Decision) -> wire.Block:
        """A mistake's card. It leaves out the better move, so that the player can look for it first."""
        held = decision.made.positions if isinstance(decision.made, Hold) else ()
        return card(
            moment(decision.state),
            dice(decision.state.dice, held),
            verdict.moves(decision.state, (say("Your move"), decision.played)),
            buttons(
                control(f"retry-{decision.move}", say("Try it again"), partial(self._try_again, decision), icon="undo"),
                control(f"why-{decision.move}", say("Show why"), partial(self._step_through, decision), icon="hint"),
            ),
            badge=verdict.badge(decision),
            tone=verdict.tone(decision),
        )

    def _step_through(self, first: Decision) -> None:
        step_through.show(self._device, self._coach, self._found.decisions, first)

    def _try_again(self, decision: Decision) -> None:
        play_on = partial(self._play_on, decision)
        drill_sheet.try_again(self._device, self._coach, self._coaching.drills, decision.state, play_on)

    def _play_on(self, decision: Decision) -> None:
        record = Record(FIVE_DICE, self._played.record.moves[: decision.moves_before])
        table = self._tables.open(with_details(record, new_details("retry", self._device.page.now)))
        self._tables.ask_to_begin(table, say("Practice from this position, with fresh dice to come."))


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
    ticks = {
        0: say_as("of the game", "Start"),
        4: number(4),
        8: number(8),
        len(found.trail) - 1: say_as("of the game", "End"),
    }
    label = say("Expected total after each turn: {totals}", totals=with_commas(*map(number, found.trail)))
    # Translators: the average of perfect play, beside its line on a chart.
    return chart(label, "line", found.trail, ticks, rule=(found.par, say("Par {par}", par=number(found.par, 1))))


def _standing(coach: Coach, total: int) -> list[wire.Block]:
    words = say(
        "{total} beats {share} of perfectly played games.", total=total, share=percent(coach.share_below(total))
    )
    lowest = min(_LOWEST_BAR, total - total % _BAR_WIDTH)
    starts = range(lowest, len(coach.distribution), _BAR_WIDTH)
    bars = [100 * sum(coach.distribution[start : start + _BAR_WIDTH]) for start in starts]
    ticks = {index: number(start) for index, start in enumerate(starts) if start % 50 == 0}
    return [text(words), chart(words, "bars", bars, ticks, marked=((total - lowest) // _BAR_WIDTH, say("You")))]


def _card(state: FiveDice) -> wire.Block:
    rows: list[tuple[Cell, Cell]] = [(box_name(box), points) for box, points in state.boxes.items()]
    rows += [(say("Bonus"), state.bonus), (say("Total"), state.total)]
    return grid(say("The card"), [say("Box"), say("Points")], rows, "lr", [len(rows) - 1])
