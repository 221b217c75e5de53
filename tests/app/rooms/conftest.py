import pytest

from tests.app.rooms.phone import PhonePage, pass_time
from tests.server.harness import Leaderboard


@pytest.fixture
def server(tmp_path):
    with Leaderboard(f"sqlite:///{tmp_path}/leaderboard.db") as server:
        yield server


@pytest.fixture
def lobby(server):
    """Ann has invited, and the guests have joined. Drop Dead lasts as many rounds as given."""

    def lobby(game, *guests, rounds=1, banking="off"):
        setup = f'{{"format":1,"ending":"rounds","numbers":{{"rounds":"{rounds}"}},"banking":"{banking}"}}'
        host = PhonePage(server, {"setup": setup, "own-name": '{"format":1,"name":"Ann"}'})
        phones = [host.press("menu", "together", f"invite-{game}")]
        for name in guests:
            phones.append(PhonePage(server, link=host.link).press("room-name", value=name).press("join"))
        pass_time(phones)
        return phones

    return lobby


@pytest.fixture
def started(lobby):
    def started(*arguments, **rules):
        phones = lobby(*arguments, **rules)
        phones[0].press("start")
        pass_time(phones)
        return phones

    return started
