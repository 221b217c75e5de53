"""Moves at the Drop Dead table."""

from __future__ import annotations

from dicecup.app.actions import tables
from dicecup.app.saves import TABLE
from dicecup.app.session import Session, new_session
from dicecup.app.state import App
from dicecup.app.views import drop_dead_story as story
from dicecup.app.views.words import spaced
from dicecup.core.moves import Bank, Roll
from dicecup.core.record import DROP_DEAD, Record
from dicecup.drop_dead.rules import DropDead
from dicecup.progress.played import bot_at

Table = Session[DropDead]


def computer_to_move(session: Table) -> str | None:
    seat = session.state.to_move
    return None if seat is None else bot_at(session.details, seat)


def roll(app: App, session: Table) -> None:
    play(app, session, session.next_roll())


def play(app: App, session: Table, move: Roll | Bank) -> None:
    before, page = session.state, app.page
    if isinstance(move, Roll):
        page.cue("tumble", dice=story.live_dice(session))
        page.sound("roll")
    by_itself = session.auto or computer_to_move(session)
    tables.play(app, session, move)
    after = session.state
    turn_over = after.turns_played > before.turns_played
    # Speech must keep up with dice that roll by themselves, so the whole story waits until they stop.
    goes_on = by_itself and not turn_over and (computer_to_move(session) or not after.can_bank)
    page.say(f"{spaced(move.faces)}." if goes_on and isinstance(move, Roll) else story.spoken(before, move, after))
    if after.finished:
        page.cue("confetti")
        page.sound("fanfare")
        page.tell("celebrate")
    elif turn_over:
        session.waiting = True
        page.sound("score" if after.last_points else "zero")
    else:
        page.sound("clean" if after.turn.live == before.turn.live else "dead")
    if after.can_bank or (turn_over and not app.settings.keep_rolling):
        session.auto = False


def toggle_auto(app: App, session: Table) -> None:
    session.auto = not session.auto
    if session.auto:
        roll(app, session)


def toggle_hint(app: App, session: Table) -> None:
    session.hint_shown = not session.hint_shown
    if session.hint_shown:
        app.page.say("{text}. {detail}".format_map(story.hint(session.state)))


def play_again(app: App, session: Table) -> None:
    old = session.record
    record, mode = Record(DROP_DEAD, (), old.players, old.options), session.details.mode
    begin(app, new_session(record, "real" if mode == "real" else "standard", app.page.now, bots=session.details.bots))


def begin(app: App, session: Table) -> None:
    tables.begin(app, session)
    app.page.say(f"{session.state.players[0]} goes first.")


def to_setup(app: App) -> None:
    def clear() -> None:
        app.put(DROP_DEAD, None)
        app.saves.write(TABLE + DROP_DEAD, None)
        tables.show(app, DROP_DEAD)

    tables.ask_to_abandon(app, DROP_DEAD, clear)
