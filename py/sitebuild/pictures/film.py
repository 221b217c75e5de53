"""A turn of Five Dice in the real page, frame by frame: a throw, three holds, and five alike."""

from typing import NamedTuple

from playwright.sync_api import Browser, expect

from sitebuild.pictures import scenes
from sitebuild.stop_motion import step, stopped

_FRAME_MILLISECONDS = 33
_IS_MOVING = """Boolean(document.querySelector("[data-passing]")) || document.getAnimations().some(
  (each) => each.playState === "running" && each.effect.getComputedTiming().endTime < Infinity)"""


class Frame(NamedTuple):
    picture: bytes
    milliseconds: int


def film_a_turn(browser: Browser, site: str, size: tuple[int, int]) -> list[Frame]:
    scene, holds = scenes.before_five_alike()
    frames = []
    with scene.opened(browser, site, size) as page, stopped(page):

        def still(milliseconds: int) -> None:
            frames.append(Frame(page.screenshot(), milliseconds))

        def let_it_move() -> None:
            while page.evaluate(_IS_MOVING):
                step(page, _FRAME_MILLISECONDS)
                still(_FRAME_MILLISECONDS)

        def throw() -> None:
            page.locator('[data-control="roll"]').dispatch_event("click")
            expect(page.locator("[data-passing]")).to_be_attached()
            let_it_move()

        still(600)
        throw()
        still(600)
        for position in holds:
            die = page.locator(f'[data-control="die-{position}"]')
            die.dispatch_event("click")
            expect(die).to_have_attribute("aria-pressed", "true")
            let_it_move()
        still(400)
        throw()
        still(2000)
    return frames
