"""A pytest plugin. The tests and the server run as usual, but every stand-in page talks to an engine in Pyodide."""

import json
import subprocess
from itertools import count
from pathlib import Path

import pytest

from sitebuild.image import pack_image
from sitebuild.node import node
from sitebuild.split import first_runtime

_bridges, _requests = count(), count()


class RemoteBridge:
    def __init__(self, process):
        self._process, self._name = process, next(_bridges)

    def handle(self, request):
        next(_requests)
        print(json.dumps([self._name, request]), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline())
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer["reply"]

    def __getattr__(self, name):
        pytest.skip("it looks inside the engine")


@pytest.fixture(scope="session")
def pyodide():
    image = pack_image()
    command = [node(), Path(__file__).with_suffix(".js"), first_runtime(), image.stdlib, image.engine, image.library]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        yield process


@pytest.fixture(autouse=True)
def bridge_in_pyodide(pyodide, monkeypatch):
    def rig(page, *throws):
        if throws:
            pytest.skip("it rigs the dice")
        return page

    monkeypatch.setattr("tests.app.driver.Bridge", lambda *_: RemoteBridge(pyodide))
    monkeypatch.setattr("tests.app.driver.Page.rig", rig)


def pytest_terminal_summary(terminalreporter):
    terminalreporter.write_line(f"{next(_requests)} requests went to Pyodide")
