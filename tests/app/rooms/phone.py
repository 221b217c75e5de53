"""Pages on a pretend network that leads to the real server application. They share one clock."""

import json

from tests.app.driver import Page

ENDPOINT = "https://rooms.test"


class PhonePage(Page):
    """`network` is "up", "down" (nothing arrives) or "deaf" (answers are lost). No request is held: a page that
    hears nothing new asks again after a second."""

    def __init__(self, server, storage=None, link="", **situation):
        self.server, self.network = server, "up"
        super().__init__(storage, now=server.now, link=link, leaderboard=ENDPOINT, **situation)

    @property
    def now(self):
        return self.server.now

    @now.setter
    def now(self, moment):
        self.server.now = max(self.server.now, moment)

    def send(self, intent, rev=None):
        self.answers["fetch"] = self._fetch
        super().send(intent, rev)

    def _fetch(self, effect):
        path, body = effect["url"].removeprefix(ENDPOINT), json.loads(effect["body"] or "{}")
        if self.network == "down" or not path.startswith("/v1/rooms"):
            return None
        answer = self.server.http.post(
            path, json=body | {"wait": 0} if "wait" in body else body, headers=effect["headers"]
        )
        if self.network == "deaf":
            return None
        return {"status": answer.status_code, "body": answer.text, "retryAfter": answer.headers.get("Retry-After", "")}

    @property
    def link(self):
        return self.blocks("invite")[0]["link"].partition("#")[2]

    @property
    def seats(self):
        return [seat["name"] for seat in self.blocks("seat")]

    @property
    def line(self):
        return self.table["room"]["line"]

    @property
    def result(self):
        return self.table.get("result")

    @property
    def games(self):
        return [json.loads(text) for text in self.stored("history/").values()]

    def score(self):
        return self.press(next(box["id"] for box in self.table["boxes"] if box["enabled"]))

    def play_turns(self, turns):
        for _ in range(turns):
            self.press("roll").score()
        return self


def pass_time(phones, seconds=2):
    for _ in range(seconds):
        phones[0].server.now += 1000
        for phone in phones:
            phone.wait(0)


def next_move(page):
    """The control that ends the turn soonest, in any game."""
    names = ["bank", *(name for name in page.controls if name.startswith("box-")), "roll"]
    return next((name for name in names if page.can(name)), None)


def play_out(phones, until=lambda: False):
    """Whoever can move does, until all have the result's buttons."""
    for _ in range(600):
        if until() or all(phone.result and phone.can("result-room") for phone in phones):
            return
        for phone in phones:
            while (move := next_move(phone)) and not until():
                phone.press(move)
        pass_time(phones, 1)
    raise AssertionError("the game does not end")
