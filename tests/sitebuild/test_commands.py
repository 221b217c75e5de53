import subprocess
import sys

import pytest

from sitebuild import ROOT


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["-m", "build"], "pip wheel ."),
        (["build.py", "--leaderboard", "scores.example.org"], "must be an address"),
        (["build.py", "--portal", "itch", "--ads"], "--ads needs"),
        (["build.py", "serve", "--portal", "poki"], "does not go with serve"),
        (["build.py", "--static"], "only with serve"),
        (["build.py", "serve", "--static", "--database", "sqlite:///x.db"], "does not go with --static"),
        (["build.py", "--leaderbored=https://a.org"], "unrecognized"),
    ],
)
def test_a_wrong_command_gets_advice(arguments, advice):
    done = subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode != 0
    assert advice in done.stderr
    assert "Traceback" not in done.stderr
