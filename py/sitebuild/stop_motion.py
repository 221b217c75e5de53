"""Stops a page's animations and moves them on by steps, so that a throw can be filmed or tested frame by frame."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page

_STEP = """async (milliseconds) => {
  for (const animation of document.getAnimations()) animation.currentTime += milliseconds;
  for (const _ of [1, 2, 3, 4]) await new Promise(requestAnimationFrame); // two are for the worker that paints the dice
}"""


@contextmanager
def stopped(page: Page) -> Iterator[None]:
    session = page.context.new_cdp_session(page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    try:
        yield
    finally:
        session.send("Animation.setPlaybackRate", {"playbackRate": 1})
        session.detach()


def step(page: Page, milliseconds: float) -> None:
    page.evaluate(_STEP, milliseconds)
