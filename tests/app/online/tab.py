"""A tab on a pretend network, which leads to the real server application. Time passes only when a test says so."""

import json

from dicecup.app.bridge import Bridge
from dicecup.core.record import Record

ENDPOINT = "https://scores.test"


class OnlineTab:
    """`network` is "up", "down" (fails at once), "silent" (nothing arrives) or "deaf" (answers are lost).

    `tamper(path, status, body)` may return another (status, body) for the page to see.
    """

    def __init__(self, server, stored=None, network="up", endpoint=ENDPOINT):
        self.server, self.network, self.endpoint = server, network, endpoint
        self.stored = {} if stored is None else stored
        self.tamper = lambda path, status, body: None
        self.clock_error = 0
        self.requests = []
        self.reload()

    def reload(self):
        self._bridge, self._timers, self._rev = Bridge(), [], 0
        self._open()

    def _open(self):
        current = {key: text for key, text in self.stored.items() if not key.startswith("history/")}
        self._stamp = self.stored.get("stamp", "")
        self.send({"type": "open", "stored": current, "leaderboard": self.endpoint})

    def send(self, intent):
        request = {"rev": self._rev, "now": self.server.now + self.clock_error, "intent": intent}
        reply = json.loads(self._bridge.handle(json.dumps(request)))
        if reply["writes"]:
            if self.stored.get("stamp", "") != self._stamp:  # as in web/platform/storage.js
                return self._open()
            self._stamp = str(int(self._stamp or 0) + 1)
            for key, text in (reply["writes"] | {"stamp": self._stamp}).items():
                self.stored.pop(key, None) if text is None else self.stored.update({key: text})
        self._rev, self.view = reply["rev"], reply["view"] or self.view
        for effect in reply["effects"]:
            if "id" in effect:
                delay, value = self._carry_out(effect)
                self._timers.append((self.server.now + delay, effect["id"], value))
        return self.wait(0)

    def wait(self, milliseconds):
        end = self.server.now + milliseconds
        while self._timers and min(self._timers)[0] <= end:
            self._timers.remove(timer := min(self._timers))
            self.server.now = max(self.server.now, timer[0])
            self.send({"type": "answer", "id": timer[1], "value": timer[2]})
        self.server.now = max(self.server.now, end)

    def _carry_out(self, effect):
        if effect["type"] == "read":
            return 0, {key: text for key, text in self.stored.items() if key.startswith(effect["prefix"])}
        if effect["type"] == "coach-table":
            return 0, None
        if effect["type"] != "fetch":
            return int(effect.get("ms", 0)), None
        assert effect["url"].startswith(self.endpoint)
        path = effect["url"].removeprefix(self.endpoint)
        self.requests.append((effect["method"], path.partition("?")[0], json.loads(effect["body"] or "null")))
        if self.network in ("up", "deaf"):
            answer = self.server.http.request(effect["method"], path, content=effect["body"], headers=effect["headers"])
        if self.network != "up":
            return 0 if self.network == "down" else effect["timeout"], None
        status, body = self.tamper(path, answer.status_code, answer.text) or (answer.status_code, answer.text)
        return 0, {"status": status, "body": body, "retryAfter": answer.headers.get("Retry-After", "")}

    def sent_to(self, path):
        return [body for _, other, body in self.requests if other == path]

    def reconnect(self):
        self.network = "up"
        self.send({"type": "online"})

    @property
    def controls(self):
        found = {}
        json.loads(json.dumps(self.view), object_hook=lambda each: found.update({each.get("id"): each}))
        return found

    def press(self, *names, value=None):
        for name in names:
            assert self.controls[name]["enabled"], name
            self.send({"type": "press", "control": name, "value": value})

    def play_turns(self, turns, throws=1):
        for _ in range(turns):
            self.press("roll")
            for _ in range(throws - 1):
                self.press("die-1", "roll")
            self.score()

    def score(self):
        self.press(next(box["id"] for box in self.view["table"]["boxes"] if box["enabled"]))

    def finish(self):
        """Plays on to the result, and gives the total."""
        while "result" not in self.view["table"]:
            self.score() if any(self.faces) else self.press("roll")
        self.wait(600)
        return self.view["table"]["total"]

    @property
    def faces(self):
        return [die["face"] for die in self.view["table"]["dice"]]

    @property
    def record(self):
        return Record.from_json(self.stored["table/five-dice"])

    @property
    def fate(self):
        return self.view["table"]["result"]["lines"][-1]

    @property
    def notice(self):
        return (self.view["notice"] or {}).get("text", "")

    @property
    def panel(self):
        """Everything on the open panel, as one text."""
        return json.dumps(self.view["panel"], ensure_ascii=False)

    @property
    def rows(self):
        return next((block["rows"] for block in self.view["panel"]["blocks"] if block["kind"] == "grid"), [])

    def saved(self, key):
        return json.loads(self.stored[key])

    def keys(self, prefix):
        return [key for key in self.stored if key.startswith(prefix)]
