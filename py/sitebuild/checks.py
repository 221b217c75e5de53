"""`python build.py test`: linters, type checkers, import rules and tests."""

import subprocess
import sys
from pathlib import Path

from sitebuild import ROOT, WEB
from sitebuild.node import MODULES, node


def run_checks(pytest_arguments: list[str]) -> int:
    """Runs every check, even after one fails. Given arguments, it runs pytest alone with them."""
    python = [sys.executable, "-m"]
    tsc: list[str | Path] = [node(), MODULES / "typescript/bin/tsc", "--project"]
    checks: dict[str, list[str | Path]] = {
        "ruff": [*python, "ruff", "check"],
        "ruff format": [*python, "ruff", "format", "--check"],
        "Biome": [node(), MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
        "mypy": [*python, "mypy"],
        "tsc, page": [*tsc, WEB],
        "tsc, service worker": [*tsc, WEB / "tools/tsconfig.service-worker.json"],
        "tsc, build": [*tsc, WEB / "tools/tsconfig.json"],
        "import rules": [Path(sys.executable).with_name("lint-imports"), "--no-cache"],
        "pytest": [*python, "pytest", "--numprocesses=2", "--dist=worksteal", "-rfER"],
    }
    if pytest_arguments:
        checks = {"pytest": [*python, "pytest", *pytest_arguments]}
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
    print(f"\nFailed: {'; '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0
