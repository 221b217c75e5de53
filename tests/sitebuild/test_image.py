"""The engine as the page has it: compiled, on Pyodide's Python, with most of the standard library left out."""

import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from sitebuild import ROOT, BuildError
from sitebuild.image import compiled_library, pack_image

RUNNER = Path(__file__).with_name("pytest_in_pyodide.py")
NOT_IN_A_PAGE = re.compile(
    r"^\s*(from|import) .*\b(hypothesis|numpy|subprocess|threading|solve|server|sitebuild)\b", re.M
)


def run_pytest(*arguments, repo=ROOT):
    mounts = {"/repo": repo, "/whole": compiled_library(), "/packages": Path(pytest.__file__).parents[1]}
    return pack_image().run(f"{RUNNER.read_text('utf-8')}\nrun({list(arguments)})", mounts)


@pytest.mark.parametrize("area", ["core", "five_dice", "drop_dead", "progress", "app"])
def test_the_engines_own_tests_pass_on_the_packed_image(area):
    files = [
        file for file in (ROOT / "tests" / area).rglob("test_*.py") if not NOT_IN_A_PAGE.search(file.read_text("utf-8"))
    ]
    assert files
    output = run_pytest("--durations=3", *sorted(file.relative_to(ROOT).as_posix() for file in files))
    print(output)
    assert " passed" in output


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
