"""Moves at the Five Dice table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicecup.app.actions import coach, tables
from dicecup.app.session import Session
from dicecup.app.state import App
from dicecup.app.views.words import count, spaced
from dicecup.core.moves import Hold, Roll, Score
from dicecup.core.record import FIVE_DICE
from dicecup.five_dice.rules import THROWS, FiveDice
from dicecup.five_dice.scoring import BONUS, BOX_NAMES
from dicecup.progress.played import id_in
from dicecup.progress.xp import is_counted_daily, is_ranked

if TYPE_CHECKING:
    from dicecup.five_dice.coach import Coach

Table = Session[FiveDice]


def roll(app: App, session: Table) -> None:
    if app.online:
        app.online.roll(session)
    else:
        throw(app, session, session.next_roll())


def throw(app: App, session: Table, move: Roll) -> None:
    """Put a throw on the table, wherever its faces came from."""
    positions = session.state.next_throw().positions
    tables.play(app, session, move)
    state, page = session.state, app.page
    page.cue("tumble", dice=positions)
    page.sound("roll")
    left = "Choose a box." if state.throws == THROWS else f"{count(THROWS - state.throws, 'throw')} left."
    page.say(f"Turn {state.turns_played + 1}, throw {state.throws}: {spaced(state.dice)}. {left}")
    if state.previews.get("five_alike"):
        page.cue("moment", text="Five alike!")
        page.sound("fanfare")


def toggle_hold(app: App, session: Table, position: int) -> None:
    held = tuple(sorted({*session.state.held} ^ {position}))
    if isinstance(session.last_move, Hold):  # the record keeps one hold for each throw
        session.take_back()
    if held == session.state.held:
        app.save(session)
    else:
        tables.play(app, session, Hold(held))
    app.page.sound("hold" if position in held else "release")
    app.page.say(f"Die {position} {'held' if position in held else 'released'}.")


def score(app: App, session: Table, box: str) -> None:
    had_bonus = session.state.bonus
    tables.play(app, session, Score(box))
    state, page = session.state, app.page
    points, bonus = state.boxes[box], state.bonus > had_bonus
    page.cue("written", control=f"box-{box}")
    page.say(f"{BOX_NAMES[box]}: {points}. {f'Bonus {BONUS}! ' if bonus else ''}Total {state.total}.")
    if state.finished:
        best = is_best(app, session)
        page.say(f"Game over.{' A new best!' if best else ''}")
        page.sound("fanfare" if best else "finish")
        if best:
            page.cue("confetti")
            page.tell("celebrate")
    elif bonus:
        page.cue("moment", text=f"Bonus +{BONUS}")
        page.sound("fanfare")
    else:
        page.sound("score" if points else "zero")


def is_best(app: App, session: Table) -> bool:
    return app.tally_is_whole and id_in(app.tally.best_game) == session.details.id


def can_undo(session: Table) -> bool:
    return isinstance(session.last_move, Score) and not session.state.finished


def undo(app: App, session: Table) -> None:
    session.take_back()
    tables.changed(app, session)
    app.save(session)
    app.page.sound("release")
    app.page.say(f"Box taken back. The dice show {spaced(session.state.dice)}. Total {session.state.total}.")


def hint(app: App, session: Table) -> None:
    def show() -> None:
        coach.consult(app, lambda ready: _show_hint(app, session, ready))

    if session.hint_shown:
        session.hint_shown = False
    elif is_ranked(session.game, session.details) or is_counted_daily(session.details):
        cost = "count for today or for your streak" if session.details.day else "be ranked"
        warning = f"A hint makes this game practice: it will not {cost}, and earns no XP."
        app.confirm("Ask the coach?", warning, ("Hint anyway", "Play on unaided"), show)
    else:
        show()


def _show_hint(app: App, session: Table, ready: Coach) -> None:
    from dicecup.app.views.hint import hint as advice

    session.hint_shown = True
    app.page.say("{text}. {detail}.".format_map(advice(ready, session.state)[0]))
    if not session.details.hinted:
        session.amend(hinted=True)
        app.save(session)


def play_again(app: App) -> None:
    """After any kind of Five Dice game, back to the everyday one."""
    last = app.session_in(FIVE_DICE)
    if last and last.in_progress:
        tables.show(app, FIVE_DICE)
        app.notify("Back to your game in progress.")
    else:
        real = last is not None and last is app.session and last.real_dice
        tables.begin(app, tables.new_five_dice(app, "real" if real else "standard"))
        app.page.say("New game. Roll to begin.")
