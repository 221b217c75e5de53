"""Tests that need another program are left out, and named, where it is missing. In CI they fail instead.

`--all` adds the tests marked `exhaustive`, and shows every screen in every language and size.
"""

import os
import shutil
from functools import cache
from pathlib import Path

import pytest

PROGRAMS = {
    "postgres": ["initdb"],
    "pgbouncer": ["pgbouncer"],
    "redis": ["redis-server"],
    "nginx": ["nginx", "openssl"],
    "firefox": ["firefox-esr|firefox", "geckodriver"],
    "webkit": ["WebKitWebDriver", "Xvfb"],
}
IN_CI = os.environ.get("CI", "").lower() in ("true", "1")


@cache
def missing(marker):
    debian_postgres = map(str, Path("/usr/lib/postgresql").glob("*/bin"))
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", *debian_postgres])
    absent = [
        names for names in PROGRAMS[marker] if not any(shutil.which(name, path=path) for name in names.split("|"))
    ]
    return ", ".join(names.replace("|", " or ") for names in absent)


def lacks(item):
    return ", ".join(missing(marker) for marker in PROGRAMS if item.get_closest_marker(marker) and missing(marker))


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="every screen in every language and size, and exhaustive tests")


def pytest_collection_modifyitems(config, items):
    def is_left_out(item):
        return (lacks(item) and not IN_CI) or (item.get_closest_marker("exhaustive") and not config.getoption("all"))

    config.hook.pytest_deselected(items=list(filter(is_left_out, items)))
    items[:] = [item for item in items if not is_left_out(item)]


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if lacks(item):
        pytest.fail(f"CI must run this test, which needs {lacks(item)}.", pytrace=False)


def pytest_terminal_summary(terminalreporter):
    for report in terminalreporter.stats.get("passed", []):
        for name, words in report.user_properties:
            if name == "left out":
                terminalreporter.write_line(f"Left out: {words}.")
    for marker in PROGRAMS:
        if missing(marker) and not IN_CI:
            terminalreporter.write_line(f"Left out: the tests marked {marker}, which need {missing(marker)}.")
