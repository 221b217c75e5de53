"""The one call between the page and Python: a `Request` in and a `Reply` out, both as JSON.

→ {"rev": 17, "now": …, "intent": {"type": "press", "control": "die-2"}}
← {"rev": 17, "view": {…}, "writes": {…}, "cues": […], "effects": […]}
"""

from __future__ import annotations

import json

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, encode
from dicecup.app.kit.intents import OpenIntent, PressIntent, Request
from dicecup.app.kit.page import Page
from dicecup.app.shell.app import App
from dicecup.app.shell.frame import framed_table
from dicecup.core.details import LAST_TIME
from dicecup.core.shapes import fits
from dicecup.games import GAMES


class Bridge:
    def __init__(self) -> None:
        self._app: App | None = None
        self._on_offer: dict[str, Control] = {}

    def handle(self, message: str) -> str:
        """A request that does not keep to its type, or presses a control that is not on offer, changes nothing."""
        request = json.loads(message)
        if not fits(request, Request):
            return self._reply(redraw=False)
        now, intent = min(max(0, request["now"]), LAST_TIME - 1), request["intent"]
        if intent["type"] == "open":
            self._app = App(now, intent, before=self._app)
        app = self._app
        if app is None:
            return self._reply(redraw=False)
        page = app.device.page
        page.now = now
        if intent["type"] == "press":
            self._press(intent, outdated=request.get("rev") != page.revision)
        elif intent["type"] == "answer":
            page.answer(intent["id"], intent.get("value"))
            if app.storage_checks.erased is not None:
                self._app = app = app.afresh()
            elif page.is_only_breathing:
                return self._reply(redraw=False)
        elif intent["type"] != "open":
            app.receive(intent)
        app.after_request()
        return self._reply(redraw=True)

    def _press(self, press: PressIntent, *, outdated: bool) -> None:
        control = self._on_offer.get(press["control"])
        if control and control.action and not (outdated and control.once):
            control.action(press.get("value") or "")

    def _reply(self, *, redraw: bool) -> str:
        if self._app is None:
            return encode(Page(0).take_reply(None))[0]
        view = self._draw(self._app) if redraw else None
        text, controls = encode(self._app.device.page.take_reply(view))
        if view:
            self._on_offer = _reachable_over_a_sheet(view) if view["panel"] else controls
        return text

    @staticmethod
    def _draw(app: App) -> wire.View:
        page, overlay = app.device.page, app.device.overlay
        table = framed_table(app)
        view: wire.View = {**table, "panel": overlay.panel(), "cover": overlay.cover(), "notice": overlay.notice}
        if page.has_writes and not overlay.paused:
            # The next launch draws this while Python starts.
            page.store("view/" + table["frame"]["game"], encode(table)[0])
            page.store("view/last", table["frame"]["game"])
        return view


def _reachable_over_a_sheet(view: wire.View) -> dict[str, Control]:
    """The controls that work while a sheet covers the table: its own, the notice, sound and pause."""
    frame = view["frame"]
    return encode([frame["sound"], frame["pause"], view["panel"], view["cover"], view["notice"]])[1]


def first_views(language: str = "en", catalogue: str | None = None) -> str:
    """Each game's table as a first visit sees it, for the build to put in the page."""
    views = {}
    for kind in GAMES:
        opening: OpenIntent = {
            "type": "open",
            "stored": {},
            "link": kind.name,
            "language": language,
            "catalogue": catalogue,
        }
        views[kind.name] = framed_table(App(0, opening))
    return encode(views)[0]


handle = Bridge().handle
