"""The one call between the page and Python: JSON in, JSON out.

→ {"rev": 17, "now": …, "intent": {"type": "press", "control": "die-2"}}
← {"rev": 17, "view": {…}, "writes": {…}, "cues": […], "effects": […]}
"""

from __future__ import annotations

import json

from dicecup.app.actions import events
from dicecup.app.actions.tables import show
from dicecup.app.controls import Control, encode
from dicecup.app.saves import to_json
from dicecup.app.state import App, Site
from dicecup.app.views.screen import overlay, table
from dicecup.core.details import LAST_TIME
from dicecup.core.record import DROP_DEAD, FIVE_DICE


class Bridge:
    def __init__(self) -> None:
        self.app: App | None = None
        self._controls: dict[str, Control] = {}

    def handle(self, request: str) -> str:
        """Anything but an `open`, a known event or a press of a control on offer changes nothing."""
        message = json.loads(request)
        now, intent = min(max(0, int(message["now"])), LAST_TIME - 1), message.get("intent")
        match intent:
            case {"type": "open", "stored": dict(stored)}:
                self.app = events.launch(now, stored, intent, self.app)
        app = self.app
        if app is None:
            return to_json({"rev": 0, "view": None, "writes": {}, "cues": [], "effects": []})
        app.page.now = now
        match intent:
            case {"type": "press", "control": str(name)}:
                self._press(name, intent.get("value"), stale=message.get("rev") != app.rev)
            case {"type": "answer", "id": int(effect_id)}:
                app.page.answer(effect_id, intent.get("value"))
                if self._only_breathing(app):
                    return self._reply(app, "null")
            case dict():
                events.receive(app, intent)
        events.settle(app)
        return self._reply(app, self._draw(app))

    def _press(self, name: str, value: object, *, stale: bool) -> None:
        control = self._controls.get(name)
        if control and control.action and not (stale and control.once):
            control.action(value if isinstance(value, str) else "")

    @staticmethod
    def _only_breathing(app: App) -> bool:
        page = app.page
        return not page.writes and not page.cues and [effect["type"] for effect in page.effects] == ["breathe"]

    def _draw(self, app: App) -> str:
        """Only the controls that the player can see and reach are on offer."""
        below = table(app)
        (table_text, on_table), (rest, on_top) = encode(below), encode(overlay(app))
        reachable = {name: on_table[name] for name in ("sound", "pause")} if app.panels else on_table
        self._controls = reachable | on_top
        if app.page.writes and not app.paused:
            # The next launch draws this while Python starts.
            app.page.store("view/" + below["game"], table_text)
            app.page.store("view/last", below["game"])
        return f'{{"table":{table_text},{rest[1:]}'

    @staticmethod
    def _reply(app: App, view: str) -> str:
        page = app.page
        rest = to_json({"rev": app.rev, "writes": page.writes, "cues": page.cues, "effects": page.effects})
        page.writes, page.cues, page.effects = {}, [], []
        return f'{{"view":{view},{rest[1:]}'


def first_view() -> str:
    """Each game's table as a first visit sees it, for the build to put in the page."""
    tables = {}
    for game in (FIVE_DICE, DROP_DEAD):
        app = App(0, {}, Site())
        show(app, game)
        tables[game] = table(app)
    return encode(tables)[0]


handle = Bridge().handle
