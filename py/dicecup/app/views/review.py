"""The review of a finished game: was it luck, or the choices?"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from dicecup.app.actions import challenges, coach
from dicecup.app.controls import control
from dicecup.app.page import Json
from dicecup.app.state import App
from dicecup.app.views import share
from dicecup.app.views.blocks import buttons, card, chart, dice, figures, fold, grid, heading, panel, row, text
from dicecup.app.views.drop_dead_story import verdict
from dicecup.app.views.scorepad import rounds
from dicecup.app.views.words import capital, count, percent, signed
from dicecup.core.moves import Hold
from dicecup.core.replay import steps
from dicecup.drop_dead.rules import DropDead
from dicecup.five_dice.rules import FiveDice
from dicecup.five_dice.scoring import BOX_NAMES
from dicecup.progress.played import Played

if TYPE_CHECKING:
    from dicecup.five_dice.coach import Coach
    from dicecup.five_dice.review import Decision, Review

_TONES = {"best": "good", "good": "good", "slip": "fair", "mistake": "bad", "blunder": "bad"}
_COSTLIEST = 3
_BAR_WIDTH = 10
_LOWEST_BAR = 100


def show(app: App, played: Played) -> None:
    """A review never changes, so it is built once."""

    def open_with(blocks: list[Json | None]) -> None:
        send = control("review-share", "Share these dice", lambda: share.show(app, played), icon="share")
        sheet = panel("Review", *blocks, buttons(send) if share.can_share(played) else None)
        app.open(lambda _: sheet)

    state = played.state
    if isinstance(state, DropDead):
        open_with(_drop_dead(played, state))
    else:
        coach.consult(app, lambda ready: open_with(_five_dice(app, ready, played, state)))


def _five_dice(app: App, ready: Coach, played: Played, state: FiveDice) -> list[Json | None]:
    from dicecup.five_dice.review import review

    found = review(ready, played.record.moves)
    errors = sorted((each for each in found.decisions if each.grade != "best"), key=lambda each: -each.lost)
    right = f"{len(found.decisions) - len(errors)} of your {len(found.decisions)} decisions were the best."
    ticks = {0: "Start", 4: "4", 8: "8", len(found.trail) - 1: "End"}
    trail = f"Expected total after each turn: {', '.join(f'{total:.0f}' for total in found.trail)}"
    filled = [*((BOX_NAMES[box], points) for box, points in state.boxes.items()), ("Bonus", state.bonus)]
    return [
        *_sum(found, state.total),
        heading("Expected total, turn by turn"),
        chart(trail, "line", found.trail, ticks, rule=[round(found.par, 1), "Par"]),
        heading("Costliest decisions" if errors else "A flawless game"),
        text(right, "quiet"),
        *(_decision(app, played, each, "costly") for each in errors[:_COSTLIEST]),
        heading("Among perfectly played games"),
        *_standing(ready, state.total),
        fold("Every decision", *(_decision(app, played, each, "every") for each in found.decisions)),
        fold("The card", grid("The card", ["Box", "Points"], [*filled, ("Total", state.total)], "lr", [len(filled)])),
    ]


def _sum(found: Review, total: int) -> list[Json]:
    par, lost = round(found.par, 1), round(found.lost, 1)
    luck = total - par + lost  # from the rounded figures, so that the sum on screen adds up
    fortune = f"Lucky dice added {luck:.1f}" if luck >= 0 else f"Unlucky dice took away {-luck:.1f}"
    choices = f"your choices cost {lost:.1f}" if lost else "your choices cost nothing"
    return [
        figures((par, "Par"), (signed(luck), "Luck"), (signed(-lost) if lost else 0, "Points lost"), (total, "Total")),
        text(f"Perfect play averages {par}. {fortune}, and {choices}. That makes {total}.", "lead"),
    ]


def _standing(ready: Coach, total: int) -> list[Json]:
    words = f"{total} beats {percent(ready.share_below(total))} of perfectly played games."
    lowest = min(_LOWEST_BAR, total - total % _BAR_WIDTH)
    starts = range(lowest, len(ready.distribution), _BAR_WIDTH)
    bars = [100 * sum(ready.distribution[start : start + _BAR_WIDTH]) for start in starts]
    ticks = {index: str(start) for index, start in enumerate(starts) if start % 50 == 0}
    return [text(words), chart(words, "bars", bars, ticks, marked=(total - lowest) // _BAR_WIDTH)]


def _decision(app: App, played: Played, decision: Decision, where: str) -> Json:
    from dicecup.app.views.hint import choice_words

    state, best = decision.state, decision.grade == "best"
    retry = partial(challenges.try_again, app, played, decision.moves_before)
    again = None if best else buttons(control(f"{where}-{decision.move}", "Try it again", retry, icon="undo"))
    advice = "" if best else f" Better: {choice_words(decision.best)}."
    return card(
        f"Turn {state.turns_played + 1}, throw {state.throws}",
        row(dice(state.dice, decision.made.positions if isinstance(decision.made, Hold) else ()), again),
        text(f"You chose to {choice_words(decision.played)}.{advice}"),
        badge=capital(decision.grade) + ("" if best else f" −{decision.lost:.{2 if decision.lost < 0.1 else 1}f}"),
        tone=_TONES[decision.grade],
    )


def _drop_dead(played: Played, state: DropDead) -> list[Json | None]:
    from dicecup.drop_dead.odds import luck

    start, moves = DropDead.start(state.players, played.record.options), played.record.moves
    rows = zip(state.players, map(signed, luck(start, moves)), state.totals, strict=True)
    return [
        text(f"{verdict(state)} after {count(state.standings.round, 'round')}.", "lead"),
        grid("Luck by player", ["Player", "Luck", "Total"], rows, "lrr", state.winners),
        text("Luck is the points thrown, less the points expected.", "quiet"),
        heading("Scorepad"),
        *rounds(list(steps(start, moves))),
    ]
