"""Seeded games, played by the engine and shown in the real page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from dicecup import FiveDice, Game, advise
from dicecup.app.store.saves import to_json
from dicecup.cards.card import SIMPLE
from dicecup.cards.coach import move_for
from dicecup.cards.installed import installed_coach
from dicecup.core.details import Details
from sitebuild.browser_saves import write_saves
from sitebuild.chromium import wait_for_mark

_WHEN = 1_800_000_000_000
_SETTLE_MILLISECONDS = 1500


class Scene(NamedTuple):
    saves: Callable[[], dict[str, str]]
    taps: tuple[str, ...] = ()
    dark: bool = False

    @contextmanager
    def opened(self, browser: Browser, site: str, size: tuple[int, int]) -> Iterator[Page]:
        with browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            color_scheme="dark" if self.dark else "light",
            has_touch=True,
            service_workers="block",
        ) as context:
            page = context.new_page()
            # Playwright's own clock would hide the page's marks.
            page.add_init_script(f"Date.now = () => {_WHEN} + Math.round(performance.now())")
            page.goto(site + "licences.txt")
            write_saves(page, self.saves())
            page.goto(site)
            wait_for_mark(page)
            for control in self.taps:
                page.locator(f'[data-control="{control}"]').tap()
            page.wait_for_timeout(_SETTLE_MILLISECONDS)
            yield page

    def shoot(self, browser: Browser, site: str, size: tuple[int, int]) -> bytes:
        with self.opened(browser, site, size) as page:
            return page.screenshot(type="jpeg", quality=90)


def _on_table(game: Game[Any], seed: str, **details: Any) -> dict[str, str]:
    finished = _WHEN if game.state.finished else None
    extra = Details("picture", "standard", _WHEN, finished, seed=seed, **details).to_dict()
    record = replace(game.record, extra=extra)
    return {"settings": to_json({"format": 1, "slot": record.game}), f"table/{record.game}": record.to_json()}


def _five_dice(seed: str, until: Callable[[FiveDice], bool], slips: tuple[int, ...] = ()) -> Game[FiveDice]:
    """The coach's game, but for a second-best choice at the first throw of each turn in `slips`."""
    game, coach = Game.five_dice(seed=seed), installed_coach(SIMPLE)
    while not game.state.finished:
        game.roll()
        if until(game.state):
            break
        slip = game.state.throws == 1 and game.state.turns_played in slips
        game.play(str(move_for(game.state, coach.choices(game.state)[slip])))
    return game


def _seeds() -> list[str]:
    return [f"{number:032x}" for number in range(200)]


def _open_run() -> dict[str, str]:
    """The first seed that has four in sequence, in mid-game, with Long run still to fill."""

    def wanted(state: FiveDice) -> bool:
        open_run = set(state.dice) == {2, 3, 4, 5} and "long_run" in state.open_boxes
        return open_run and state.throws == 1 and 5 <= state.turns_played <= 7

    seed, game = next((s, game) for s in _seeds() if not (game := _five_dice(s, wanted)).state.finished)
    return _on_table(game, seed, hinted=True)


def before_five_alike() -> tuple[Scene, tuple[int, ...]]:
    """The start of a turn in mid-game whose second throw makes five alike, and the three dice to hold for it."""

    def wanted(state: FiveDice) -> bool:
        made_it = state.throws == 2 and len(state.held) == 3 and state.previews.get("five_alike")
        return bool(made_it) and 4 <= state.turns_played <= 8

    seed, game = next((s, game) for s in _seeds() if not (game := _five_dice(s, wanted)).state.finished)
    before_the_turn = Game.resume(replace(game.record, moves=game.record.moves[:-3]), seed=seed)
    return Scene(lambda: _on_table(before_the_turn, seed)), game.state.held


def _finished() -> dict[str, str]:
    games = ((seed, _five_dice(seed, lambda _: False, slips=(1, 4, 6, 9))) for seed in _seeds())
    seed, game = next((seed, game) for seed, game in games if 255 < game.state.total < 290)
    return _on_table(game, seed)


def _drop_dead() -> dict[str, str]:
    seed = _seeds()[1]
    game = Game.drop_dead(["Player 1", "Careful", "Bold", "Sharp"], seed=seed, rounds=10, banking="stake")
    while not (game.state.standings.round > 4 and game.state.to_move == 0 and game.state.turn.points > 8):
        game.bank() if game.state.turn.points > 8 else game.roll()
    return _on_table(game, seed, bots=(None, "careful", "bold", "sharp"))


def _yatzy() -> dict[str, str]:
    seed = _seeds()[3]
    game = Game.yatzy(["Player 1", "Player 2", "Sharp"], seed=seed, card="nordic")
    while game.state.turns_played < 22:
        for move in advise(game.state)[0].moves:
            game.play(move)
    game.roll()
    return _on_table(game, seed, bots=(None, None, "sharp"))


COACHED = Scene(_open_run, ("hint",))
STILLS = (
    COACHED._replace(dark=True),
    Scene(_yatzy),
    Scene(_drop_dead),
    Scene(_finished, ("review",)),
)
