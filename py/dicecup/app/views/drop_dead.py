"""The Drop Dead table."""

from __future__ import annotations

from functools import partial

from dicecup.app.actions import beat, real_dice
from dicecup.app.actions import drop_dead as actions
from dicecup.app.actions.drop_dead import Table
from dicecup.app.controls import control, only_if
from dicecup.app.page import Json
from dicecup.app.settings import SPEEDS
from dicecup.app.state import App
from dicecup.app.views import drop_dead_story as story
from dicecup.app.views.keypad import keypad, typed_faces
from dicecup.app.views.scorepad import scorepad
from dicecup.app.views.standings import goal, seats
from dicecup.app.views.titles import stage
from dicecup.app.views.words import capital, count, listed, percent
from dicecup.core.moves import POSITIONS, Bank, Roll
from dicecup.drop_dead import odds
from dicecup.drop_dead.rules import DropDead

_KEYS = {"Space": "roll", "Enter": "roll", "a": "auto", "b": "bank", "h": "hint"}


def table(app: App, session: Table) -> Json:
    state = session.state
    # During a hand-over the table still shows the turn that has just ended.
    lingering = session.waiting or state.finished
    steps = story.turn_steps(session, state.turns_played - lingering)
    shown = steps[-1][0] if lingering else state
    view: Json = {
        "screen": "drop-dead",
        "title": stage(state if state.finished else shown),
        "subtitle": "Drop Dead" if state.finished else goal(shown),
        "seats": seats(session, shown.to_move),
        "columns": ["Player", "" if state.finished else "To win", "Total"],
        "turn": {"name": story.name_to_move(shown), "points": state.last_points if lingering else state.turn.points},
        "dice": _dice(session, story.layout(steps), typing=session.real_dice and not lingering),
        "trail": [_chip(before, move) for before, move, _ in steps if isinstance(move, Roll)][-8:],
        "status": _status(session, steps, lingering),
        "tools": [control("scorepad", "Scorepad", lambda: app.open(lambda _: scorepad(session.steps)), icon="pad")],
        "keys": _KEYS,
    }
    if state.finished:
        return view | _result(app, session)
    _add_controls(app, session, view)
    return view


def _add_controls(app: App, session: Table, view: Json) -> None:
    state, computer = session.state, actions.computer_to_move(session)
    live = not (app.paused or session.waiting)
    by_hand = live and not computer and not session.auto
    view["awake"] = app.in_play and bool(session.auto or computer)
    roll = only_if(by_hand, lambda: actions.roll(app, session))
    dice = count(state.turn.live, "die", "dice")
    view["roll"] = control(
        "roll", f"Roll, {dice}", roll, once=True, text="Roll", detail=dice, settles=state.options.banking == "stake"
    )
    if session.waiting and not session.real_dice:
        view["roll"].look["blocked"] = beat.mash(app, session)
        view["keys"] = dict.fromkeys(("Space", "Enter"), "mash") | {"a": "auto"}
    if session.real_dice:
        view |= keypad(app, session, not app.paused, partial(actions.play, app, session))
        undo = only_if(not app.paused and real_dice.can_take_back(session), lambda: real_dice.take_back(app, session))
        view["aside"] = control("undo", "Undo", undo, once=True, icon="undo")
    else:
        auto = only_if(not app.paused and (session.auto or by_hand), lambda: actions.toggle_auto(app, session))
        view["aside"] = control(
            "auto", "Auto-roll", auto, icon="stop" if session.auto else "auto", pressed=session.auto
        )
        speed = app.settings.speed
        faster = partial(app.choose, speed=SPEEDS[(SPEEDS.index(speed) + 1) % len(SPEEDS)])
        view["tools"].append(control("speed", f"Speed: {speed}", faster, text=capital(speed), icon="speed"))
    if state.options.banking:
        can_bank = by_hand and state.can_bank
        bank = only_if(can_bank, lambda: actions.play(app, session, Bank()))
        view["bank"] = control("bank", f"Bank {state.turn.points}", bank, once=True, text="Bank", icon="bank")
        hint = only_if(can_bank, lambda: actions.toggle_hint(app, session))
        view["tools"].append(control("hint", "Hint", hint, icon="hint", pressed=session.hint_shown))


def _dice(session: Table, layout: story.Layout, *, typing: bool) -> list[Json]:
    faces = layout.faces | (typed_faces(session, layout.live) if typing else {})
    dice = []
    for position in POSITIONS:
        face, dead = faces.get(position, 0), position in layout.dead
        label = f"Die {position}" + (f" showing {face}" if face else "") + (", dead" if dead else "")
        place = (layout.live + layout.dead).index(position)
        dice.append(
            {"id": f"die-{position}", "label": label, "face": face, "dead": dead, "shift": place + 1 - position}
        )
    return dice


def _chip(before: DropDead, move: Roll) -> Json:
    dead = story.killed_by(before, move) > 0
    return {"text": "0" if dead else f"+{sum(move.faces)}", "dead": dead}


def _status(session: Table, steps: list[story.Step], lingering: bool) -> Json:
    state = session.state
    if state.finished:
        return {"text": ""}
    if lingering:
        detail = f"{story.news(steps[-1][0], state)} {story.name_to_move(state)} is next."
        return {"text": story.outcome(*steps[-1]), "detail": detail.strip(), "urgent": True}
    if session.hint_shown:
        return story.hint(state)
    to_come = odds.expected_turn(state) - state.turn.points
    clean = percent(odds.clean_chance(state.turn.live, state.options))
    chances = f"Next throw {clean} clean · expect {to_come:z.1f} more"
    if steps:
        return {"text": story.outcome(*steps[-1]), "detail": chances}
    news = story.news(session.steps[-1][0], state) if session.steps else ""
    killers = listed([f"{face}s" for face in sorted(state.options.deadly)])
    return {"text": news or f"{killers} drop dead", "detail": chances}


def _result(app: App, session: Table) -> Json:
    from dicecup.app.views.result import ending, keys

    state = session.state
    by_tie_break = session.steps[-1][0].standings.tie_break is not None
    points = count(state.standings.side_total(state.winners[0]), "point")
    setup = control("setup", "Setup", lambda: actions.to_setup(app), icon="settings")
    result = {
        "headline": story.verdict(state),
        "winner": True,
        "proud": True,
        "lines": [
            f"{points} in {count(state.standings.round, 'round')}" + (", and a tie-break" if by_tie_break else "")
        ],
        **ending(app, session, lambda: actions.play_again(app, session), setup),
    }
    return {"result": result, "keys": keys(session)}
