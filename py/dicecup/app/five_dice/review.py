"""The review of a finished game: was it luck, or the choices?"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from dicecup.app.five_dice import links
from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.five_dice.hint import move_name, points_lost
from dicecup.app.five_dice.names import box_name
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import Cell, buttons, card, chart, dice, figures, fold, grid, heading, row, sheet, text
from dicecup.app.kit.controls import control
from dicecup.app.kit.formats import percent, sentences, signed, with_commas
from dicecup.app.kit.words import Phrase, Text, number, phrase, plural, say
from dicecup.app.store.device import Device
from dicecup.app.table.records import new_details, with_details
from dicecup.app.table.tables import Tables
from dicecup.core.moves import Hold
from dicecup.core.record import FIVE_DICE, Record
from dicecup.five_dice.coach import Coach
from dicecup.five_dice.review import Decision, Review, review
from dicecup.five_dice.rules import FiveDice
from dicecup.progress.played import Played

_GRADES: dict[str, tuple[Phrase, wire.CardTone]] = {
    "best": (phrase("Best"), "good"),
    "good": (phrase("Good"), "good"),
    "slip": (phrase("Slip"), "fair"),
    "mistake": (phrase("Mistake"), "bad"),
    "blunder": (phrase("Blunder"), "bad"),
}
_COSTLIEST = 3
_BAR_WIDTH = 10
_LOWEST_BAR = 100


def show(device: Device, tables: Tables, coaching: Coaching, played: Played) -> None:
    def try_again(decision: Decision) -> None:
        record = Record(FIVE_DICE, played.record.moves[: decision.moves_before])
        table = tables.open(with_details(record, new_details("retry", device.page.now)))
        tables.ask_to_begin(table, say("Practice from this position, with fresh dice to come."))

    def open_review(coach: Coach) -> None:
        """A review never changes, so it is built once."""
        share = control("review-share", say("Share these dice"), lambda: links.share(device, played), icon="share")
        whole = sheet(say("Review"), *_blocks(coach, played, try_again), buttons(share))
        device.overlay.open(lambda: whole)

    coaching.consult(open_review)


def _blocks(coach: Coach, played: Played, try_again: Callable[[Decision], None]) -> list[wire.Block]:
    state, found = played.state, review(coach, played.record.moves)
    assert isinstance(state, FiveDice)
    errors = sorted((each for each in found.decisions if each.grade != "best"), key=lambda each: -each.lost)
    right = plural(
        "{n} of your {all} decisions was the best.",
        "{n} of your {all} decisions were the best.",
        len(found.decisions) - len(errors),
        all=len(found.decisions),
    )
    return [
        *_sum(found, state.total),
        heading(say("Expected total, turn by turn")),
        _trail(found),
        heading(say("Costliest decisions") if errors else say("A flawless game")),
        text(right, "quiet"),
        *(_decision(each, "costly", try_again) for each in errors[:_COSTLIEST]),
        heading(say("Among perfectly played games")),
        *_standing(coach, state.total),
        fold(say("Every decision"), *(_decision(each, "every", try_again) for each in found.decisions)),
        fold(say("The card"), _card(state)),
    ]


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
        say("That makes {total}.", total=total),
    )
    return [
        figures(
            (number(par, 1), say("Par")),
            (signed(luck), say("Luck")),
            (signed(-lost) if lost else 0, say("Points lost")),
            (total, say("Total")),
        ),
        text(story, "lead"),
    ]


def _trail(found: Review) -> wire.Block:
    ticks = {0: say("Start"), 4: number(4), 8: number(8), len(found.trail) - 1: say("End")}
    label = say("Expected total after each turn: {totals}", totals=with_commas(*map(number, found.trail)))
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


def _decision(decision: Decision, section: str, try_again: Callable[[Decision], None]) -> wire.Block:
    state, (grade, tone) = decision.state, _GRADES[decision.grade]
    badge: Text = grade()
    verdict, again = say("Your choice: {move}.", move=move_name(decision.played)), None
    if decision.grade != "best":
        badge = say("{grade} −{points}", grade=badge, points=points_lost(decision.lost))
        verdict = sentences(verdict, say("Better: {move}.", move=move_name(decision.best)))
        again = buttons(
            control(f"{section}-{decision.move}", say("Try it again"), partial(try_again, decision), icon="undo")
        )
    held = decision.made.positions if isinstance(decision.made, Hold) else ()
    title = say("Turn {turn}, throw {throw}", turn=state.turns_played + 1, throw=state.throws)
    return card(title, row(dice(state.dice, held), again), text(verdict), badge=badge, tone=tone)


def _card(state: FiveDice) -> wire.Block:
    rows: list[tuple[Cell, Cell]] = [(box_name(box), points) for box, points in state.boxes.items()]
    rows += [(say("Bonus"), state.bonus), (say("Total"), state.total)]
    return grid(say("The card"), [say("Box"), say("Points")], rows, "lr", [len(rows) - 1])
