"""The real server application, in this process, with a clock that tests can set."""

from datetime import UTC, datetime

from fastapi.testclient import TestClient

from dicecup.core.chance import daily_seed
from dicecup.server.application import create_app
from dicecup.server.settings import Settings
from sitebuild.bench.server_players import SimulatedGame

HOUR = 3_600_000


def at(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp() * 1000)


def offline_game(seed=None):
    table = SimulatedGame(seed=seed and f"{seed:032x}")
    table.finish_offline()
    return table


def offline_games_scoring(*totals):
    """Games with different seeds that end on these totals. Those from 140 to 180 are quick to find."""
    games, seed = [None] * len(totals), 0
    while None in games:
        seed += 1
        table = offline_game(seed)
        if free := [n for n, total in enumerate(totals) if total == table.state.total and games[n] is None]:
            games[free[0]] = table
    return games


def daily_game(day="2027-03-10", throws_a_turn=2, **details):
    table = SimulatedGame(throws_a_turn, seed=daily_seed(day))
    table.details |= {"mode": "daily", "day": day, "attempt": 1} | details
    table.finish_offline()
    return table


class Leaderboard:
    def __init__(self, database, site=None, **settings):
        self.now = at("2027-03-10 12:00")
        self.url = database
        self.app = create_app(Settings(database=database, **settings), site, lambda: self.now)
        self.database = self.app.state.services.database
        self.http = TestClient(self.app, client=("127.0.0.1", 1))

    def __enter__(self):
        self.http.__enter__()
        return self

    def __exit__(self, *_):
        self.http.__exit__(None, None, None)

    def restart(self):
        """Which sweeps away what is old."""
        self.__exit__()
        self.__enter__()

    def join(self, name=None):
        player = Player(self, **self.http.post("/v1/players").json())
        if name:
            player.name = player.ask("PATCH", "/v1/me", {"name": name}).json()["name"]
        return player

    def board(self, **query):
        return self.http.get("/v1/boards/weekly", params=query).json()

    def day(self, day="2027-03-10"):
        return self.http.get(f"/v1/days/{day}").json()

    def rows(self, *fields, **query):
        return [tuple(entry[field] for field in fields) for entry in self.board(**query)["entries"]]


class Player:
    def __init__(self, server, token, name, account=None):
        self.server, self.token, self.name, self.account = server, token, name, account
        self.headers = {"Authorization": f"Bearer {token}"}

    def ask(self, method, path, body=None):
        return self.server.http.request(method, path, json=body, headers=self.headers)

    def get(self, path):
        return self.ask("GET", path).json()

    def games(self):
        """Every record that the server holds for the player, in the order received."""
        records, page = [], {"bookmark": "", "more": True}
        while page["more"]:
            page = self.get(f"/v1/me/changes?since={page['bookmark']}")
            records += page["games"]
        return records

    def start(self, throws=0, throws_a_turn=2):
        """A verified game, played up to this many throws."""
        table = SimulatedGame(throws_a_turn)
        table.dealt_by(self.ask("POST", "/v1/deals", {"game": table.details["id"]}).json()["commit"])
        return self.play(table, throws)

    def play(self, table, throws=39):
        for _ in range(throws):
            if not table.state.finished:
                table.take(self.throw(table).json()["faces"])
        return table

    def dealt_game(self):
        """Played to the end, but not yet uploaded."""
        return self.start(13, throws_a_turn=1)

    def throw(self, table, **changes):
        return self.ask("POST", "/v1/throws", table.request | changes)

    def upload(self, table, **changes):
        return self.ask("POST", "/v1/games", table.record(self.server.now) | changes)

    def keep(self, *tables):
        records = [table.record(self.server.now) for table in tables]
        return self.ask("POST", "/v1/me/games", {"games": records}).json()["problems"]

    def merge(self, other):
        return self.ask("POST", "/v1/me/merges", {"token": other.token})
