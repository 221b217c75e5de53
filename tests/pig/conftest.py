import pytest

from dicecup.core import record
from dicecup.games import GAMES, add_game
from tests.app.rooms.conftest import server  # noqa: F401
from tests.pig.rules import PIG


@pytest.fixture(autouse=True)
def with_pig(monkeypatch):
    monkeypatch.setattr(record, "_known_games", record._known_games.copy())
    add_game(PIG)
    yield
    GAMES.remove(PIG)
