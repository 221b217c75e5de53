"""Files in, lines out, and never a traceback."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import dicecup
from dicecup.cli import main

GOOD = '{"format": 1, "game": "five-dice", "moves": ["roll 33516"]}'
NAMED = '{"format": 1, "game": "drop-dead", "players": ["李", "Zoë"], "moves": []}'
COMMAND = [sys.executable, "-m", "dicecup"]
SOURCE = Path(dicecup.__file__).parents[1]
BAD = [
    (GOOD.replace('"]', '", "roll 1"]'), "5 dice are thrown", 2),
    (GOOD.replace("roll", "\\ud800"), "a move is roll", 1),
    (GOOD[:-9], "not valid JSON", None),
    (GOOD + " " * 2**22, "4 MB", None),
    (NAMED.replace("[]", '["bank"]'), "no banking", 1),
    (NAMED.replace("[]", '[], "options": {"jokers": true}'), "no option 'jokers'", None),
]


@pytest.mark.parametrize("command", ["replay", "advise", "review"])
def test_each_bad_file_gets_its_own_error_and_the_rest_are_read(command, tmp_path, capsys):
    paths = [tmp_path / f"{number}.json" for number in range(len(BAD) + 1)]
    for path, text in zip(paths, [*(text for text, _, _ in BAD), GOOD], strict=True):
        path.write_text(text, encoding="utf-8")
    arguments = [command, str(tmp_path / "missing.json"), str(tmp_path), *map(str, paths)]
    expected = [("cannot be read", None)] * 2 + [(cause, move) for _, cause, move in BAD]

    assert main([*arguments, "--json"]) == 1
    *errors, last = map(json.loads, capsys.readouterr().out.splitlines())
    assert "error" not in last
    for error, (cause, move) in zip(errors, expected, strict=True):
        assert cause in error["error"]
        assert error["move"] == move

    assert main(arguments) == 1
    out, err = capsys.readouterr()
    assert out.startswith(f"{paths[-1]}\nFive Dice")
    for line, path, (cause, _) in zip(err.splitlines(), arguments[1:-1], expected, strict=True):
        assert line.startswith(path)
        assert cause in line


def test_a_dash_reads_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(GOOD.encode("utf-16"))))
    assert main(["replay", "-"]) == 0
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["replay", "-"]) == 1
    assert "standard input is closed" in capsys.readouterr().err


def test_any_name_can_be_printed_on_an_ascii_terminal():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [*COMMAND, "replay", "-"], input=NAMED.encode(), capture_output=True, env=environment, cwd=SOURCE
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Zo\\xeb" in done.stdout


def test_a_reader_that_stops_early_causes_no_traceback():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "advise", "-"], cwd=SOURCE, **pipes) as process:
        process.stdout.close()
        process.stdin.write(GOOD.encode())
        process.stdin.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("arguments", [[], ["replay"], ["dance"]])
def test_wrong_arguments_get_the_usage(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert capsys.readouterr().err.startswith("usage: dicecup")
