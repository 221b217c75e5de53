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
from dicecup.cli.games import reports_for
from dicecup.games import kind_named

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


EXPORT = Path(__file__).parents[1] / "fixtures" / "export-1.0.0.json"


@pytest.mark.parametrize("command", ["replay", "advise", "review"])
def test_an_export_gives_the_line_of_each_of_its_games(command, tmp_path, capsys):
    games = json.loads(EXPORT.read_bytes())["games"]
    paths = [tmp_path / f"{number}.json" for number in range(len(games))]
    for path, game in zip(paths, games, strict=True):
        path.write_text(json.dumps(game))
    assert main([command, *map(str, paths), "--json"]) == 0
    one_by_one = capsys.readouterr().out
    assert main([command, str(EXPORT), "--json"]) == 0
    assert capsys.readouterr().out == one_by_one


def test_a_bad_game_in_an_export_is_named_and_the_rest_are_read(tmp_path, capsys):
    path = tmp_path / "export.json"
    games = [json.loads(BAD[0][0]), json.loads(GOOD)]
    path.write_text(json.dumps({"format": 1, "kind": "dicecup-export", "games": games}) + " " * 2**22)
    assert main(["replay", str(path)]) == 1
    out, err = capsys.readouterr()
    assert err.startswith(f"{path}, game 1: move 2:")
    assert out.startswith(f"{path}, game 2\nFive Dice")


@pytest.mark.parametrize(
    ("fields", "status", "message"),
    [({"games": []}, 0, "holds no games"), ({}, 1, "not a whole"), ({"format": 99, "games": []}, 1, "newer version")],
)
def test_an_export_without_games_to_read_says_why(fields, status, message, tmp_path, capsys):
    path = tmp_path / "export.json"
    path.write_text(json.dumps({"format": 1, "kind": "dicecup-export"} | fields))
    assert main(["replay", str(path)]) == status
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(("key", "meant"), [("round", "rounds"), ("Team", "teams"), ("tagret", "target")])
def test_a_misspelt_option_is_named_and_the_game_is_still_read(key, meant, tmp_path, capsys):
    path = tmp_path / "game.json"
    game = {"format": 1, "game": "drop-dead", "players": ["Ann", "Bo"], "moves": [], "note": "Friday"}
    path.write_text(json.dumps(game | {key: 1}))
    assert main(["replay", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["totals"] == [0, 0]
    assert err == f"{path}: '{key}' was not used. Did you mean '{meant}'?\n"


def test_a_game_with_no_reports_of_its_own_is_only_replayed(monkeypatch, run):
    monkeypatch.setattr("dicecup.games.GAMES", [kind_named("five-dice")._replace(reports=None)])
    assert run("replay", "roll 33516") == ({"finished": False, "moves": 1}, ["five-dice, unfinished", "Moves: 1"])
    with pytest.raises(dicecup.BadRecord, match="can only replay"):
        reports_for("five-dice").advise(dicecup.Record("five-dice"))


def test_an_option_beside_those_of_a_stored_game_is_named_and_changes_nothing(tmp_path, capsys):
    path = tmp_path / "game.json"
    game = {"format": 1, "game": "drop-dead", "players": ["Ann", "Bo"], "moves": [], "rounds": 1}
    path.write_text(json.dumps(game | {"id": "a", "mode": "real", "started_at": 0}))
    assert main(["replay", str(path)]) == 0
    assert capsys.readouterr().err == f"{path}: 'rounds' was not used. Put it inside \"options\".\n"


@pytest.mark.parametrize("command", ["replay", "advise", "review"])
@pytest.mark.parametrize("game", ["drop-dead", "yatzy"])
def test_names_cannot_reorder_or_break_a_terminals_lines(command, game, tmp_path, capsys):
    path = tmp_path / "a\u202eb.json"
    players = ["A\u202eB\u2028C\u2066\u200b", "می\u200cشود"]
    path.write_text(json.dumps({"format": 1, "game": game, "players": players, "moves": []}))
    assert main([command, str(path), f"{path}\x1b"]) == 1
    out, err = capsys.readouterr()
    assert r"A\u202eB\u2028C\u2066\u200b" in out
    assert not set("\u202e\u2028\u2066\u200b\x1b") & set(out + err)
    assert r"\u200c" not in out
