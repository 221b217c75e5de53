"""A page on a pretend network, which leads to the real server application. They share one clock."""

import json

from dicecup.app.leaderboard.deals import GLANCE_MS
from tests.app.driver import Page
from tests.app.play import go

ENDPOINT = "https://scores.test"
TIMEOUT = 10_000


class OnlineTab(Page):
    """`network` is "up", "down" (the server is), "offline" (the device is),
    "silent" (nothing arrives) or "deaf" (answers are lost).

    `tamper(path, status, body)` may return another (status, body) for the page to see.
    """

    def __init__(self, server, storage=None, network="up", endpoint=ENDPOINT, **situation):
        self.server, self.network, self.endpoint = server, network, endpoint
        self.tamper = lambda path, status, body: None
        self.clock_error = 0
        self.requests = []
        super().__init__(storage, now=server.now, leaderboard=endpoint, **situation)

    @property
    def now(self):
        return self.server.now + self.clock_error

    @now.setter
    def now(self, moment):
        self.server.now = moment - self.clock_error

    def send(self, intent, rev=None):
        self.answers["fetch"] = self._fetch
        self.delays["fetch"] = TIMEOUT if self.network in ("silent", "deaf") else 0
        super().send(intent, rev)

    def tap(self, name, value=None, rev=None):
        """A first throw that had to ask for its deal looks for it again a moment later."""
        asked = len(self.requests)
        super().tap(name, value, rev)
        paths = [path for _, path, _ in self.requests[asked:]]
        return self.wait(GLANCE_MS) if name == "roll" and "/v1/deals" in paths and "/v1/throws" not in paths else self

    def _fetch(self, effect):
        assert (effect["url"].startswith(self.endpoint), effect["timeout"]) == (True, TIMEOUT)
        path = effect["url"].removeprefix(self.endpoint)
        self.requests.append((effect["method"], path.partition("?")[0], json.loads(effect["body"] or "null")))
        if self.network in ("up", "deaf"):
            answer = self.server.http.request(effect["method"], path, content=effect["body"], headers=effect["headers"])
        if self.network == "offline":
            return {"status": 0, "body": "", "retryAfter": ""}
        if self.network != "up":
            return None
        status, body = self.tamper(path, answer.status_code, answer.text) or (answer.status_code, answer.text)
        return {"status": status, "body": body, "retryAfter": answer.headers.get("Retry-After", "")}

    def sent_to(self, path):
        return [body for _, other, body in self.requests if other == path]

    def reconnect(self):
        self.network = "up"
        self.event("online")

    def play_turns(self, turns, throws=1):
        for _ in range(turns):
            self.press("roll")
            for _ in range(throws - 1):
                self.press("die-1", "roll")
            self.score()

    def enter_code(self, code):
        go(self, "week", "you", "devices").press("code", value=code)
        return self.press("recover")

    @property
    def code(self):
        return self.saved("online/account")["token"]

    def score(self):
        self.press(next(box["id"] for box in self.table["boxes"] if box["enabled"]))

    def finish(self):
        """Plays on to the result, and gives the total."""
        while "result" not in self.table:
            self.score() if any(self.faces) else self.press("roll")
        return self.wait(1000).table["total"]

    @property
    def faces(self):
        return [die["face"] for die in self.table["dice"]]

    @property
    def standing(self):
        return self.table["result"]["standing"]

    @property
    def rows(self):
        return [row for grid in self.blocks("grid") for row in grid["rows"]]

    def saved(self, key):
        return json.loads(self.storage[key])

    def keys(self, prefix):
        return list(self.stored(prefix))
