"""`python build.py test`: linters, type checkers, import rules and tests."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sitebuild import ROOT, WEB
from sitebuild.bridge_types import write_bridge_types
from sitebuild.node import MODULES, node

Command = list[str | Path]

_PYTHON: Command = [sys.executable, "-m"]
_PYTEST: Command = [*_PYTHON, "pytest"]
_CORES = 2
_ON_TWO_CORES = [f"--numprocesses={_CORES}", "--dist=worksteal"]
_NODE_TESTS = (ROOT / "tests/web", ROOT / "tests/throw")
# What `--quick` leaves out, beside the tests that are marked `slow`.
_SLOW_PATHS = [
    # These start a browser, a build or a server.
    "tests/browser",
    "tests/sitebuild",
    "tests/server",
    "tests/rooms",
    "tests/released",
    "tests/app/leaderboard",
    "tests/app/rooms",
    # These play or solve at length.
    "tests/app/test_stress.py",
    "tests/cli/test_solve.py",
    "tests/drop_dead/test_winning.py",
    "tests/fuzz",
    "tests/languages/test_pseudo_play.py",
    "tests/test_replay_cases.py",
]


def run_checks(arguments: list[str]) -> int:
    """Runs every check, even after one fails. Arguments other than `--quick` or `--all` choose tests to run alone."""
    write_bridge_types()
    checks = _choose(arguments)
    tests = checks.pop("pytest", None)
    failed = []
    with ThreadPoolExecutor(_CORES) as pool:
        for name, done in zip(checks, pool.map(_run_quietly, checks.values()), strict=True):
            print(f"\n== {name}\n{done.stdout}", end="", flush=True)
            if done.returncode:
                failed.append(name)
    if tests:
        print("\n== pytest", flush=True)
        if subprocess.call(tests, cwd=ROOT):
            failed.append("pytest")
    if arguments == ["--quick"]:
        print(f"\nLeft out: type checks, tests marked slow, and {', '.join(_SLOW_PATHS)}.")
    elif not arguments:
        print("\nEach screen met a few languages and sizes. --all runs them all, and the tests marked exhaustive.")
    print(f"\nFailed: {'; '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def _run_quietly(command: Command) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")


def _choose(arguments: list[str]) -> dict[str, Command]:
    if arguments in ([], ["--all"]):
        return {**_linters(), **_type_checkers(), **_node_tests([]), "pytest": [*_PYTEST, *_ON_TWO_CORES, *arguments]}
    if arguments == ["--quick"]:
        quick = ["-q", "-m", "not slow", *(f"--ignore={path}" for path in _SLOW_PATHS)]
        return {**_linters(), **_node_tests([]), "pytest": [*_PYTEST, *_ON_TWO_CORES, *quick]}
    if all(any(map((ROOT / argument).is_relative_to, _NODE_TESTS)) for argument in arguments):
        return _node_tests([ROOT / argument for argument in arguments if argument.endswith(".js")])
    return {"pytest": [*_PYTEST, *arguments]}


def _linters() -> dict[str, Command]:
    return {
        "ruff": [*_PYTHON, "ruff", "check"],
        "ruff format": [*_PYTHON, "ruff", "format", "--check"],
        "Biome": [node(), MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
        "import rules": [Path(sys.executable).with_name("lint-imports"), "--no-cache"],
    }


def _type_checkers() -> dict[str, Command]:
    tsc: Command = [node(), MODULES / "typescript/bin/tsc", "--project"]
    return {
        "mypy": [*_PYTHON, "mypy"],
        "tsc, page": [*tsc, WEB],
        "tsc, service worker": [*tsc, WEB / "tools/tsconfig.service-worker.json"],
        "tsc, build": [*tsc, WEB / "tools/tsconfig.json"],
    }


def _node_tests(files: list[Path]) -> dict[str, Command]:
    """With no files, all of them."""
    files = files or sorted(file for folder in _NODE_TESTS for file in folder.rglob("*.test.js"))
    return {"Node's tests": [node(), "--test", "--test-reporter=dot", "--test-timeout=120000", *files]}
