"""The engine as a first visit has it: compiled, on the first part of Pyodide, with most of the library left out.

If one of these ends in "RuntimeError: unreachable", the profile is stale: run `python build.py profile`.

The engine's tests run inside Pyodide where they can. Those that need the server run here, with only the bridge inside.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path
from zipfile import ZipFile

import pytest

from sitebuild import ROOT, BuildError, output_of
from sitebuild.image import compiled_library, pack_image
from tests.sitebuild.needs import needs

RUNNER = Path(__file__).with_name("pytest_in_pyodide.py")
AREAS = {"rules": ["core", "cards", "five_dice", "drop_dead", "yatzy", "progress"], "page": ["app", "pig"]}
WITH_THE_SERVER = ["app/leaderboard", "app/rooms"]
SERVER = {"fastapi", "dicecup.server"}
# These would take minutes in Pyodide, and reach no code that the other tests do not.
TOO_SLOW = [
    "tests/test_replay_cases.py",
    "tests/drop_dead/test_winning.py",
    "tests/yatzy/test_coach.py",
    "tests/fuzz/test_targets.py",
    "tests/app/leaderboard/test_stress.py",
]


def files_in(folder):
    """Each test file, and what it needs that Pyodide lacks."""
    found = {file.relative_to(ROOT).as_posix(): file for file in sorted((ROOT / folder).rglob("test_*.py"))}
    return {name: needs(file) for name, file in found.items() if name not in TOO_SLOW}


def needs_the_server(name, lacking):
    return name.removeprefix("tests/").startswith(tuple(WITH_THE_SERVER)) and bool(lacking & SERVER)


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


@pytest.mark.parametrize("area", [pytest.param("rules", marks=pytest.mark.exhaustive), "page"])
def test_the_engines_own_tests_pass_on_the_packed_image(area, left_out):
    files = {name: lacking for folder in AREAS[area] for name, lacking in files_in(f"tests/{folder}").items()}
    for name, lacking in files.items():
        if lacking and not needs_the_server(name, lacking):
            left_out(name, f"it needs {', '.join(sorted(lacking))}")
    chosen = [name for name, lacking in files.items() if not lacking]
    output = run_pytest("-rfEs", "--no-fold-skipped", "-m", "not slow", *chosen)
    name_the_skipped(output, left_out)
    assert " passed" in output


@pytest.mark.exhaustive
@pytest.mark.parametrize("folder", WITH_THE_SERVER)
def test_what_the_page_does_with_a_server_passes_on_the_packed_image(folder, left_out):
    chosen = [name for name, lacking in files_in(f"tests/{folder}").items() if needs_the_server(name, lacking)]
    options = ["-p", "tests.sitebuild.bridge_in_pyodide", "-q", "-rfEs", "--no-fold-skipped", "-pno:cacheprovider"]
    output = output_of(sys.executable, "-m", "pytest", *options, *chosen)
    name_the_skipped(output, left_out)
    assert " passed" in output
    assert int(re.search(r"(\d+) requests went to Pyodide", output)[1]) > 1000


def test_whatever_else_stays_out_of_pyodide_exists_and_is_named(left_out):
    for name in TOO_SLOW:
        assert (ROOT / name).exists()
        left_out(name, "it is too slow there")
    left_out("the tests marked slow", "they are too slow there")
    inside = {folder for folders in AREAS.values() for folder in folders}
    elsewhere = defaultdict(set)
    for name, lacking in files_in("tests").items():
        if (file_or_folder := name.split("/")[1]) not in inside:
            elsewhere[file_or_folder] |= lacking
    del elsewhere["test_docs.py"]
    left_out("tests/test_docs.py", "it tests the docs")
    del elsewhere["test_analysis.py"]
    left_out("tests/test_analysis.py", "the page has no use for what it tests")
    for name, lacking in elsewhere.items():
        assert lacking, f"tests/{name} could run in Pyodide: add it to AREAS"
        left_out(f"tests/{name}", f"it needs {', '.join(sorted(lacking))}")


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
