"""The Chromium that tests, benchmarks and pictures use."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Frame, Page, Playwright, sync_playwright

from sitebuild import BuildError
from sitebuild.cache import lock

_SETTING = "DICECUP_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_UNWANTED = (
    # Each window would spend a second drawing an address bar that nobody sees.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    # This list replaces Playwright's, so it repeats what keeps Chromium steady and off the network.
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)


def launch_options(playwright: Playwright) -> dict[str, Any]:
    return {
        "executable_path": _find(playwright),
        "args": ["--disable-gpu", "--disable-quic", f"--disable-features={_UNWANTED}"],
    }


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options(playwright)) as browser:
        yield browser


def wait_for_mark(page: Page | Frame, name: str = "ready") -> float:
    """Waits for the page's `dicecup:` mark of that name, and gives its time in milliseconds."""
    mark = "name => performance.getEntriesByName(name)[0]?.startTime"
    return float(page.wait_for_function(mark, arg=f"dicecup:{name}", polling=50, timeout=90_000).json_value())


def _find(playwright: Playwright) -> str:
    """From the setting, or PATH, or else Playwright's own, which is installed when first needed."""
    if chosen := os.environ.get(_SETTING):
        if program := shutil.which(chosen):
            return program
        raise BuildError(f"{_SETTING} names {chosen}, which is not a program.")
    if program := next(filter(None, map(shutil.which, _NAMES)), None):
        return program
    own = playwright.chromium.executable_path
    with lock("chromium"):
        if not Path(own).exists() and subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
            raise BuildError(f"Chromium could not be installed. Put one on PATH, or name it in {_SETTING}.")
    return own
