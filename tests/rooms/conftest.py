from contextlib import ExitStack

import pytest

from tests.rooms.phones import Phone
from tests.server.conftest import database_url, new_postgres_database, sqlite_url  # noqa: F401
from tests.server.harness import Leaderboard


@pytest.fixture
def start(sqlite_url):  # noqa: F811
    """Starts a server in this process with some settings, on SQLite unless given a database."""
    with ExitStack() as stack:
        yield lambda database=sqlite_url, **settings: stack.enter_context(Leaderboard(database, **settings))


@pytest.fixture
def server(start):
    return start()


@pytest.fixture
def gather(server):
    """A lobby of people on a phone each. The first is the host."""

    def gather(game, *names, **options):
        host = Phone.opening(server, game, names[0], **options)
        phones = [host, *(Phone(server, host.code).join(name) for name in names[1:])]
        return [phone.catch_up() for phone in phones]

    return gather
