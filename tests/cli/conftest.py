import json

import pytest

from dicecup.cli import main


@pytest.fixture
def run(tmp_path, capsys):
    """Run a command on one good record, and return its JSON and its text."""

    def run(command, *moves, **options):
        game = {"game": "drop-dead", "players": ["Ann", "Bo"], "options": options} if options else {"game": "five-dice"}
        path = tmp_path / "game.json"
        path.write_text(json.dumps({"format": 1, **game, "moves": moves}))
        assert main([command, str(path), "--json"]) == 0
        data = json.loads(capsys.readouterr().out)
        assert main([command, str(path)]) == 0
        return data, [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]

    return run
