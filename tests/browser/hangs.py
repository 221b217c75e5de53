"""Hangs. Playwright's `evaluate`, keys and touches have no time limit of their own."""

import asyncio
import traceback
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

import pytest
from greenlet import getcurrent

from sitebuild import ROOT

_SECONDS_AHEAD = 5


@contextmanager
def time_limit(page, seconds, describe):
    """Gives up on whatever call to the browser is then under way, closes the page, and fails the test."""
    loop = asyncio.get_running_loop()
    playwrights_own = asyncio.all_tasks(loop)

    def give_up():
        for call in asyncio.all_tasks(loop) - playwrights_own:
            call.cancel()

    timer = loop.call_later(seconds, give_up)
    try:
        yield
    except asyncio.CancelledError:
        page.context.close()
        pytest.fail(describe())
    finally:
        timer.cancel()


@contextmanager
def reporting_a_hang(item):
    """Says where a test hung, just before `faulthandler_timeout` ends its worker.

    pytest's own dump shows only Playwright's event loop, since the test's lines wait in another greenlet.
    """
    limit = float(item.config.getini("faulthandler_timeout"))
    timer = Timer(limit - _SECONDS_AHEAD, _report, [item, getcurrent()])
    if limit:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _report(item, greenlet):
    frames = traceback.extract_stack(greenlet.gr_frame) if greenlet.gr_frame else []
    lines = [f"{Path(frame.filename).name}:{frame.lineno}: {frame.line}" for frame in frames if _is_ours(frame)]
    words = "Hung at " + "\n  in ".join(lines) if lines else "Hung, but not in a call to the browser."
    report = pytest.TestReport(item.nodeid, item.location, {}, "failed", words, "call")
    item.ihook.pytest_runtest_logreport(report=report)


def _is_ours(frame):
    return any(Path(frame.filename).is_relative_to(ROOT / folder) for folder in ("py", "tests"))
