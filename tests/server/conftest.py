from contextlib import ExitStack

import pytest

from sitebuild.bench import server_rig
from tests.server.harness import Leaderboard


@pytest.fixture(scope="session")
def new_postgres_database():
    with server_rig.postgres(fsync=False) as new_database:
        yield new_database


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/leaderboard.db"


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def database_url(request, sqlite_url):
    return sqlite_url if request.param == "sqlite" else request.getfixturevalue("new_postgres_database")()


@pytest.fixture
def start(database_url):
    """Starts a server with some settings, on each database in turn."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(Leaderboard(database_url, **settings))


@pytest.fixture
def server(start):
    return start()


@pytest.fixture
def ann(server):
    return server.join("Ann")
