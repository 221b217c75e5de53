"""Gives a launched page a server, or takes it away, for the screens that need one. The server runs in this process."""

from contextlib import ExitStack
from tempfile import TemporaryDirectory
from time import time
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

from sitebuild.bench.server_rig import NO_LIMITS
from sitebuild.browser_saves import write_saves
from tests.browser.player import reload
from tests.server.harness import Leaderboard

NOT_SHARING = {"online/sharing": '{"format": 1, "on": false}'}
# The page reads its settings once the document is parsed.
_NAME_THE_SERVER = """document.addEventListener("readystatechange", () => {
  const config = document.getElementById("config");
  if (config && sessionStorage.server) config.text = JSON.stringify({ ...JSON.parse(config.text), leaderboard: "." });
}, { once: true })"""
_servers = WeakKeyDictionary()


def give_server(page):
    """The page's one server, with its clock set to now. It holds no request, so a room asks once a second."""
    if page not in _servers:
        _servers[page] = _start(page)
    _servers[page].now = int(time() * 1000)
    _switch(page, "on")
    return _servers[page]


def take_server(page):
    if page in _servers:
        _switch(page, "")


def _switch(page, state):
    if page.evaluate("sessionStorage.server ?? ''") != state:
        page.evaluate("state => { sessionStorage.server = state; }", state)
        write_saves(page, NOT_SHARING)  # or it would sign up, and write over the next saves
        reload(page)


def _start(page):
    stack = ExitStack()
    limits = {name.removeprefix("DICECUP_").lower(): rate for name, rate in NO_LIMITS.items()}
    server = stack.enter_context(Leaderboard(f"sqlite:///{stack.enter_context(TemporaryDirectory())}/db", **limits))

    def answer(route):
        request = route.request
        address, body = urlsplit(request.url), request.post_data_json
        headers = {name: value for name, value in request.headers.items() if name == "authorization"}
        if body and "wait" in body:
            body["wait"] = 0
        reply = server.http.request(request.method, f"{address.path}?{address.query}", json=body, headers=headers)
        route.fulfill(status=reply.status_code, body=reply.content, content_type="application/json")

    page.add_init_script(_NAME_THE_SERVER)
    page.route("**/v1/**", answer)
    page.on("close", lambda _: stack.close())
    return server
