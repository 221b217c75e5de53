"""A page on a pretend network, which leads to the real server application. They share one clock."""

import json
from http.cookies import SimpleCookie

from dicecup.app.leaderboard.deals import GLANCE_MS
from tests.app.driver import ADDRESS, Page
from tests.app.play import go
from tests.server.harness import Player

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
        self.cookies = {}
        self.requests = []
        super().__init__(storage, now=server.now, leaderboard=endpoint, **situation)

    @property
    def now(self):
        return self.server.now

    @now.setter
    def now(self, moment):
        self.server.now = max(self.server.now, moment)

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
        path, body = effect["url"].removeprefix(self.endpoint), json.loads(effect["body"] or "null")
        assert path.startswith("/v1/rooms") or (path.startswith("/v1/") and effect["timeout"] == TIMEOUT)
        self.requests.append((effect["method"], path.partition("?")[0], body))
        if self.network in ("up", "deaf"):
            answer = self._pass_on(effect["method"], path, body, effect["headers"])
        if self.network == "offline":
            return {"status": 0, "body": "", "retryAfter": ""}
        if self.network != "up":
            return None
        status, body = self.tamper(path, answer.status_code, answer.text) or (answer.status_code, answer.text)
        return {"status": status, "body": body, "retryAfter": answer.headers.get("Retry-After", "")}

    def _pass_on(self, method, path, body, headers):
        """As a browser does, with its own cookies. No request is held: a room that has no news is asked again."""
        origin = ADDRESS.rstrip("/")
        headers = headers | {"Origin": origin, "Sec-Fetch-Site": "cross-site"}
        if self.endpoint == origin:
            cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
            headers |= {"Sec-Fetch-Site": "same-origin", "Cookie": cookies}
        answer = self.server.http.request(
            method, path, json=body | {"wait": 0} if body and "wait" in body else body, headers=headers
        )
        self.server.http.cookies.clear()
        assert answer.status_code != 500, answer.text
        if self.endpoint == origin and self.network == "up":
            sent = {name: each.value for name, each in SimpleCookie(answer.headers.get("Set-Cookie", "")).items()}
            self.cookies = {name: value for name, value in (self.cookies | sent).items() if value}
        return answer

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


def on_server(tab):
    return Player(tab.server, tab.code, "").get("/v1/me")


def play(tab, link="five-dice"):
    """A whole game, from wherever the tab is. Gives its total."""
    if tab.panel:
        tab.press("close")
    tab.event("link", link=link)
    if "result" in tab.table:
        tab.press("again")
    return tab.finish()
