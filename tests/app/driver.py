"""A stand-in for the page. It talks to the bridge as web/relay.js does, with a fake clock and a dict for storage.

page = Page()
page.rig("33516")
page.press("roll", "die-1", "box-threes")
assert page.reload().table["total"] == 6
"""

import base64
import json
import random
from collections import deque
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from dicecup import Record
from dicecup.app.bridge import Bridge
from dicecup.app.table.source import OwnDice
from dicecup.cards.card import CARDS
from dicecup.cards.installed import coach_path
from dicecup.core.moves import Roll

_STAMPS = count()
ADDRESS = "https://dice.example/"


@cache
def coach_file(card):
    return base64.b64encode(coach_path(CARDS[card]).read_bytes()).decode()


def at(utc):
    """Milliseconds since 1970."""
    return int(datetime.fromisoformat(utc + "Z").timestamp() * 1000)


NOON = at("2027-01-06 12:00")  # a Wednesday


@contextmanager
def seeded(seed):
    """Seeds and ids that repeat from run to run."""
    with patch("dicecup.core.chance.os", SimpleNamespace(urandom=random.Random(seed).randbytes)):
        yield


def parts(view):
    """Every object in a view."""
    if isinstance(view, dict):
        yield view
    for child in view.values() if isinstance(view, dict) else view:
        if isinstance(child, dict | list):
            yield from parts(child)


class Page:
    """Two pages given the same `storage` are two tabs. `situation` goes into the `open` event."""

    clock_is_fast_by = 0
    """Milliseconds. As in a browser, changing the clock makes no wait longer or shorter."""

    def __init__(self, storage=None, *, now=NOON, link="", **situation):
        self.storage = {} if storage is None else storage
        self.now = now
        self.situation = {"address": ADDRESS, **situation}
        self.answers = {
            "sleep": lambda effect: None,
            "breathe": lambda effect: None,
            "read": self._read,
            "coach-file": lambda effect: coach_file(effect["card"]),
            "has-stored": lambda effect: True,
            "share": lambda effect: "copied",
            "language": lambda effect: effect["code"],  # which says that it could not be fetched
            "copy": lambda effect: True,
        }
        """Effect type → what works out its answer, at the moment that it is asked."""
        self.delays = {}
        """Effect type → milliseconds until it is answered."""
        self.cues, self.effects, self._rigged = [], [], deque()
        self._searched, self._controls = None, {}
        self.reload(link)

    def reload(self, link=""):
        self._bridge, self.rev, self.view = Bridge(), 0, None
        self.pending = []
        """Answers on their way, as (when due, effect id, value)."""
        self._open(link=link)
        return self.wait(0)

    def catch_up(self):
        """What the page does when it regains focus."""
        if self.is_stale:
            self._open(reason="returned")
        return self.wait(0)

    def rig(self, *throws):
        """The next throws of the app's own dice, such as "33516". After them, the seed takes over again."""
        self._rigged += throws
        return self

    def press(self, *names, value=None):
        """Press each control in turn. It must be on screen and enabled."""
        for name in names:
            assert self.can(name), f"{name} is not on offer"
            self.tap(name, value)
        return self

    def tap(self, name, value=None, rev=None):
        """Send a press, on offer or not, aimed at revision `rev`."""
        return self.event("press", control=name, value=value, rev=rev)

    def event(self, kind, rev=None, **details):
        self.send({"type": kind, **details}, rev)
        return self.wait(0)

    def wait(self, milliseconds):
        """Let time pass, giving each answer as it falls due."""
        end = self.now + milliseconds
        while self.pending and (first := min(self.pending))[0] <= end:
            self.now = max(self.now, first[0])
            self.deliver(first)
        self.now = end
        return self

    def deliver(self, answer):
        self.pending.remove(answer)
        self.send({"type": "answer", "id": answer[1], "value": answer[2]})

    def send(self, intent, rev=None):
        """One request, with no effect answered."""
        now = self.now + self.clock_is_fast_by
        request = json.dumps({"rev": self.rev if rev is None else rev, "now": now, "intent": intent})
        fair = OwnDice.deal

        def deal(dealer, throw, land):
            return land(Roll(tuple(map(int, self._rigged.popleft())))) if self._rigged else fair(dealer, throw, land)

        OwnDice.deal = deal
        try:
            reply = json.loads(self._bridge.handle(request))
        finally:
            OwnDice.deal = fair
        if reply["writes"] and self.is_stale:
            self._open(reason="refused")
            return
        self._commit(reply["writes"])
        self.rev, self.view = reply["rev"], reply["view"] or self.view
        self.cues += reply["cues"]
        self.effects += reply["effects"]
        for effect in reply["effects"]:
            if effect["type"] == "abort":
                self.pending = [answer for answer in self.pending if answer[1] != effect["effect"]]
            elif "id" in effect:
                due = self.now + effect.get("ms", self.delays.get(effect["type"], 0))
                self.pending.append((due, effect["id"], self.answers[effect["type"]](effect)))

    def _open(self, **how):
        if how.get("reason") and self._stamp and "stamp" not in self.storage:
            how["cleared"] = True
        self._stamp = self.storage.get("stamp")
        stored = {key: text for key, text in self.storage.items() if not key.startswith("history/")}
        self.send({"type": "open", "stored": stored, "slot": self.view and self.frame["slot"], **self.situation, **how})

    def _commit(self, writes):
        if writes:
            self.storage["stamp"] = self._stamp = str(next(_STAMPS))
        for key, text in writes.items():
            if text is None:
                self.storage.pop(key, None)
            else:
                self.storage[key] = text

    def _read(self, effect):
        keys = [key for key in self.storage if effect["prefix"] <= key < (effect["before"] or effect["prefix"] + "~")]
        return {key: self.storage[key] for key in sorted(keys, reverse=True)[: effect["limit"]]}

    # What the player sees and hears.

    @property
    def table(self):
        return self.view["table"]

    @property
    def frame(self):
        return self.view["frame"]

    @property
    def panel(self):
        return self.view["panel"]

    @property
    def notice(self):
        return self.view["notice"] and self.view["notice"]["text"]

    @property
    def controls(self):
        if self._searched is not self.view:
            self._searched = self.view
            self._controls = {part["id"]: part for part in parts(self.view) if "enabled" in part}
        return self._controls

    def can(self, name):
        return self.controls.get(name, {}).get("enabled", False)

    def blocks(self, kind):
        """The blocks of that kind in the open panel, or else on the table."""
        return [part for part in parts(self.panel or self.table) if part.get("kind") == kind]

    @property
    def words(self):
        """All of the open panel, or else the table, as one text to search."""
        return json.dumps(self.panel or self.table, ensure_ascii=False)

    @property
    def said(self):
        return [cue["text"] for cue in self.cues if cue["type"] == "say"]

    def told(self, kind):
        return [effect for effect in self.effects if effect["type"] == kind]

    # What is stored.

    @property
    def record(self):
        """The saved record of the game on the table. None before its first save."""
        text = self.storage.get("table/" + self.frame["slot"])
        return text and Record.from_json(text)

    @property
    def is_stale(self):
        """Whether another tab has written since this one last read."""
        return self.storage.get("stamp") != self._stamp

    def stored(self, prefix):
        return {key: text for key, text in sorted(self.storage.items()) if key.startswith(prefix)}
