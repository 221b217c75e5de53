"""Changes on Drop Dead's setup screen. Each is remembered at once."""

from __future__ import annotations

from collections.abc import Callable

from dicecup.app.actions import drop_dead
from dicecup.app.session import new_session
from dicecup.app.setup import LONGEST_FIELD, Setup, one_die
from dicecup.app.state import App
from dicecup.core.errors import BadOptions
from dicecup.play import opening


def current(app: App) -> Setup:
    app.setup = app.setup or app.saves.load("setup", Setup) or Setup({})
    return app.setup


def save(app: App) -> None:
    app.saves.save("setup", current(app).to_dict())


def choose(app: App, **choices: object) -> None:
    vars(current(app)).update(choices)
    save(app)


def edit(app: App, change: Callable[[], object]) -> None:
    change()
    save(app)


def rename(app: App, seat: int, name: str) -> None:
    current(app).names[seat] = name[:LONGEST_FIELD]
    save(app)


def seat_as(app: App, seat: int, kind: str) -> None:
    current(app).seats[seat] = kind
    save(app)


def set_number(app: App, option: str, text: str) -> None:
    current(app).numbers[option] = text[:LONGEST_FIELD]
    save(app)


def roll_for_first(app: App) -> None:
    setup = current(app)
    edit(app, setup.roll_for_first)
    app.page.cue("tumble-block", block="first-roll")
    app.page.sound("roll")
    app.page.say(f"{setup.name(setup.first)} threw highest, and goes first.")


def roll_for_poison(app: App) -> None:
    choose(app, poison=one_die())
    app.page.cue("tumble-block", block="poison-roll")
    app.page.sound("roll")
    app.page.say(f"The poison number is {current(app).poison}.")


def problem(setup: Setup) -> str | None:
    """Why this game cannot start, as a sentence."""
    try:
        opening(setup.game()[0])
    except BadOptions as error:
        cause = error.cause.replace("floor_step", "floor step")
        return f"{cause[0].upper()}{cause[1:]}."
    return None


def start(app: App) -> None:
    setup = current(app)
    record, bots = setup.game()
    setup.first_rolls = []
    drop_dead.begin(app, new_session(record, "real" if setup.real_dice else "standard", app.page.now, bots=bots))
