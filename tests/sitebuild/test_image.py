"""The engine as the page has it: compiled, on Pyodide's Python, with most of the standard library left out.

The engine's tests run inside Pyodide where they can. Those that need the server run here, with only the bridge inside.
"""

import re
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from sitebuild import ROOT, BuildError, output_of
from sitebuild.image import compiled_library, pack_image
from tests.sitebuild.needs import needs

RUNNER = Path(__file__).with_name("pytest_in_pyodide.py")
AREAS = {"rules": ["core", "five_dice", "drop_dead", "progress"], "page": ["app"]}
SERVER = {"fastapi", "dicecup.server"}
# These would take minutes in Pyodide, and reach no code that the other tests do not.
TOO_SLOW = [
    "tests/test_replay_cases.py",
    "tests/drop_dead/test_winning.py",
    "tests/drop_dead/test_bots.py::test_sharp_beats_best_mean_play",
    "tests/app/leaderboard/test_stress.py",
]


def files_in(folder, pattern="**/test_*.py"):
    """Each test file, and what it needs that Pyodide lacks."""
    found = {file.relative_to(ROOT).as_posix(): file for file in sorted((ROOT / folder).glob(pattern))}
    return {name: needs(file) for name, file in found.items() if name not in TOO_SLOW}


def needs_the_server(name, lacking):
    return name.startswith("tests/app/") and bool(lacking & SERVER)


def run_pytest(*arguments, repo=ROOT):
    mounts = {"/repo": repo, "/whole": compiled_library(), "/packages": Path(pytest.__file__).parents[1]}
    return pack_image().run(f"{RUNNER.read_text('utf-8')}\nrun({list(arguments)})", mounts)


@pytest.fixture
def left_out(record_property):
    """tests/conftest.py prints each at the end of the run."""
    return lambda name, why: record_property("left out", f"{name} in Pyodide: {why}")


def name_the_skipped(output, left_out):
    for name, why in sorted(set(re.findall(r"^SKIPPED (\S+).* - (?:Skipped: )?(.*)", output, re.M))):
        left_out(name, why)


@pytest.mark.parametrize("area", AREAS)
def test_the_engines_own_tests_pass_on_the_packed_image(area, left_out):
    files = {name: lacking for folder in AREAS[area] for name, lacking in files_in(f"tests/{folder}").items()}
    for name, lacking in files.items():
        if lacking and not needs_the_server(name, lacking):
            left_out(name, f"it needs {', '.join(sorted(lacking))}")
    chosen = [name for name, lacking in files.items() if not lacking]
    output = run_pytest("-rfEs", "--no-fold-skipped", *(f"--deselect={name}" for name in TOO_SLOW), *chosen)
    name_the_skipped(output, left_out)
    assert " passed" in output


def test_the_leaderboards_side_of_the_page_passes_on_the_packed_image(left_out):
    chosen = [name for name, lacking in files_in("tests/app").items() if needs_the_server(name, lacking)]
    options = ["-p", "tests.sitebuild.bridge_in_pyodide", "-q", "-rfEs", "--no-fold-skipped", "-pno:cacheprovider"]
    output = output_of(sys.executable, "-m", "pytest", *options, *chosen)
    name_the_skipped(output, left_out)
    assert " passed" in output
    assert int(re.search(r"(\d+) requests went to Pyodide", output)[1]) > 1000


def test_whatever_else_stays_out_of_pyodide_exists_and_is_named(left_out):
    for name in TOO_SLOW:
        file, _, test = name.partition("::")
        assert test in (ROOT / file).read_text("utf-8")
        left_out(name, "it is too slow there")
    for name, lacking in files_in("tests", "test_play.py").items():
        left_out(name, f"it needs {', '.join(sorted(lacking))}")


def test_a_module_that_the_page_lacks_is_noticed(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "import dicecup.play\ndef test_it():\n    exec('import fractions', vars(dicecup.play))\n"
    )
    with pytest.raises(BuildError, match=r"the page lacks: \[.*'fractions'"):
        run_pytest("test_it.py", repo=tmp_path)


def test_the_page_gets_the_engine_and_nothing_else():
    with ZipFile(pack_image().engine) as engine:
        names = engine.namelist()
    assert "dicecup/app/bridge.pyc" in names
    assert [name for name in names if re.search(r"/(server|cli|site)/|solve", name) or not name.endswith(".pyc")] == []
