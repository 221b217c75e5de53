"""A launch loads nothing that app/late.py holds back."""

import json
import subprocess
import sys
from importlib import import_module

import pytest

from dicecup.app.late import LATE

HELD_BACK = {f"{package}.{name}" for package, names in LATE.items() for name in names}
LAUNCH = """
import json, sys
from dicecup.app.bridge import handle
reply = json.loads(handle(json.dumps({"now": 0, "intent": {"type": "open", "stored": {}}})))
handle(json.dumps({"now": 0, "rev": reply["rev"], "intent": {"type": "press", "control": "roll"}}))
print(json.dumps(list(sys.modules)))
"""


def test_the_first_throw_needs_no_late_module_and_no_other_game():
    loaded = set(json.loads(subprocess.check_output([sys.executable, "-c", LAUNCH], env={"PYTHONPATH": "py"})))
    assert "dicecup.app.five_dice.table" in loaded
    assert loaded & {*HELD_BACK, "dicecup.app.drop_dead.screens", "gettext"} == set()


@pytest.mark.parametrize("name", sorted(HELD_BACK))
def test_each_late_module_exists(name):
    assert import_module(name).__file__
