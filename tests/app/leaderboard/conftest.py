import pytest

from tests.app.leaderboard.tab import OnlineTab
from tests.server.harness import Leaderboard


@pytest.fixture
def server(tmp_path):
    with Leaderboard(f"sqlite:///{tmp_path}/leaderboard.db") as server:
        yield server


@pytest.fixture
def tab(server):
    return OnlineTab(server)


@pytest.fixture
def other_server(tmp_path):
    with Leaderboard(f"sqlite:///{tmp_path}/other.db") as server:
        yield server
