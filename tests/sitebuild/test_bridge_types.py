"""A field that is misspelt on either side of the bridge fails that side's type checker."""

import subprocess
import sys

from sitebuild import ROOT, WEB
from sitebuild.bridge_types import write_bridge_types
from sitebuild.node import MODULES, node

PYTHON = """
from dicecup.app.kit import wire
from dicecup.app.kit.controls import control
from dicecup.app.kit.intents import LinkIntent
from dicecup.app.kit.words import say
from dicecup.app.store.settings import Settings

def faults(event: LinkIntent, settings: Settings) -> None:
    status: wire.Status = {"text": say("Roll"), "detial": say("Roll")}
    control("roll", say("Roll"), None, icno="die")
    control("roll", "Words from outside the catalogue", None)
    event["lnik"]
    settings.soudn.choose(False)
"""
JAVASCRIPT = """
/** @param {import("%(bridge)s").View} view */
export const read = (view) => view.frame.theem;
/** @type {import("%(bridge)s").Intent} */
export const sent = { type: "pause", paused: true, lnik: "" };
"""


def test_mypy_notices(tmp_path):
    (tmp_path / "faults.py").write_text(PYTHON)
    command = [sys.executable, "-m", "mypy", tmp_path / "faults.py"]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert [word for word in ("detial", "icno", 'expected "Text"', "lnik", "soudn") if word not in said] == []


def test_tsc_notices(tmp_path):
    write_bridge_types()
    (tmp_path / "faults.js").write_text(JAVASCRIPT % {"bridge": (WEB / "bridge").as_posix()})
    options = ["--allowJs", "--checkJs", "--noEmit", "--strict", "--skipLibCheck", "--lib", "es5"]
    command = [node(), MODULES / "typescript/bin/tsc", *options, "faults.js"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert [word for word in ("theem", "lnik") if word not in said] == []
