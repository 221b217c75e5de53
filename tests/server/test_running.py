"""A server that is left running: connections, load, its log and its metrics, and the manual's proxy."""

import json
import socket
from contextlib import ExitStack, closing

import httpx
import pytest

from dicecup.server import load
from dicecup.server.settings import Settings
from sitebuild.bench.server_players import Caller, SimulatedGame, play_verified
from sitebuild.bench.server_rig import Server, nginx
from tests.server.harness import Leaderboard

HALF_SENT = (
    b"",
    b"GET /healthz HTT",
    b"POST /v1/games HTTP/1.1\r\nContent-Length: 9\r\n\r\n{",
    b"HEAD / HTTP/1.1\r\n\r\nGE",
)


def files_limited_to(soft, hard):
    return f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))"


def connect(stack, server, sent=b""):
    connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=20))
    connection.sendall(sent)
    return connection


def read_until_closed(connection):
    try:
        return b"".join(iter(lambda: connection.recv(4096), b""))
    except ConnectionResetError:
        return b""


def test_silent_and_half_sent_connections_are_closed(sqlite_url, tmp_path):
    prelude = f"dicecup.server.serving.SILENCE_SECONDS = 1; {files_limited_to(200, 1000)}"
    with Server(sqlite_url, tmp_path, prelude) as server, ExitStack() as stack:
        connections = [connect(stack, server, sent) for sent in HALF_SENT]
        assert [read_until_closed(each)[:8] for each in connections] == [b"", b"", b"", b"HTTP/1.1"]
        server.stop()
        assert ("room for 872 connections" in server.log, "Traceback" in server.log) == (True, False)


def test_a_full_server_says_so_and_then_makes_room(sqlite_url, tmp_path):
    # No connection is old enough to be closed for another, however slow this machine is.
    prelude = f"dicecup.server.connections._BRIEF_SECONDS = 60; {files_limited_to(200, 200)}"
    with Server(sqlite_url, tmp_path, prelude) as server, ExitStack() as stack:
        for _ in range(100):
            connect(stack, server)
        for _ in range(3):
            answer = read_until_closed(connect(stack, server, b"GET /healthz HTTP/1.1\r\n\r\n"))
            assert (answer[:12], b"retry-after" in answer, b'"error"' in answer) == (b"HTTP/1.1 503", True, True)
        server.stop()
        assert server.log.count("connections are in use") == 1

    with Server(sqlite_url, tmp_path, files_limited_to(200, 200)) as server, ExitStack() as stack:
        for _ in range(300):
            connect(stack, server)
        assert stack.enter_context(closing(Caller(server.port))).insist("GET", "/healthz") == {"status": "ok"}


def test_a_busy_server_turns_new_games_away_and_deals_those_under_way(sqlite_url, monkeypatch):
    with Leaderboard(sqlite_url) as server, ExitStack() as queue:
        ann, busy = server.join(), server.app.state.services.load
        under_way, new = ann.start(1), ann.start()
        monkeypatch.setattr(load, "_LONG_WAIT_SECONDS", 0)
        monkeypatch.setattr(load, "_HOPELESS_WAIT_SECONDS", 600)
        monkeypatch.setattr(load, "_SHUT_SECONDS", 600)
        queue.enter_context(busy.throwing())
        assert ann.ask("GET", "/v1/boards/weekly").status_code == 200
        for _ in range(40):
            queue.enter_context(busy.throwing())
        with monkeypatch.context() as patch:
            patch.setattr(load, "_HOPELESS_WAIT_SECONDS", 0)
            assert ann.throw(under_way).status_code == 503
        queue.close()
        for answer in (
            ann.throw(new),
            ann.ask("POST", "/v1/deals", {"game": "g"}),
            ann.ask("GET", "/v1/boards/weekly"),
        ):
            assert (answer.status_code, int(answer.headers["Retry-After"]) >= 10) == (503, True)
        assert ann.play(under_way).state.finished
        busy._busy_until = 0
        assert ann.upload(under_way).json()["verified"]


def test_metrics_answer_only_their_token(sqlite_url):
    with Leaderboard(sqlite_url) as server:
        assert server.http.get("/metrics", headers={"Authorization": "Bearer None"}).status_code == 404
    with Leaderboard(sqlite_url, metrics_token="secret") as server:
        ann = server.join()
        ann.start(3)
        assert [server.http.get("/metrics").status_code, ann.ask("GET", "/metrics").status_code] == [401, 401]
        text = server.http.get("/metrics", headers={"Authorization": "Bearer secret"}).text
        assert 'dicecup_requests_total{method="POST",route="/v1/throws",status="200"} 3.0' in text


@pytest.mark.parametrize(("proxies", "warnings"), [({"trusted_proxies": "192.0.2.200"}, 1), ({}, 0)])
def test_an_unnamed_proxy_is_warned_of_once(sqlite_url, caplog, proxies, warnings):
    with Leaderboard(sqlite_url, **proxies) as server:
        server.http.get("/healthz")
        assert caplog.text == ""
        for _ in range(2):
            server.http.get("/healthz", headers={"X-Forwarded-For": "192.0.2.1"})
    assert caplog.text.count("DICECUP_TRUSTED_PROXIES") == warnings


def test_the_variables_that_kubernetes_adds_are_no_mistake():
    added = {"DICECUP_SERVICE_HOST": "x", "DICECUP_PORT": "tcp://x:80", "DICECUP_DB_PORT_5432_TCP_ADDR": "x"}
    assert Settings.from_environment(None, added) == Settings()


@pytest.mark.nginx
def test_a_game_through_the_manuals_proxy_is_verified_and_logged(sqlite_url, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("page" * 100)
    variables = {"DICECUP_LOG_FORMAT": "json", "DICECUP_SIGNUP_LIMIT": "1/hour"}
    with Server(sqlite_url, tmp_path / "site", **variables) as server, nginx(server.port) as url, ExitStack() as stack:
        home, next_door = (
            stack.enter_context(
                httpx.Client(base_url=url, transport=httpx.HTTPTransport(verify=False, local_address=address))
            )
            for address in ("127.0.0.2", "127.0.0.3")
        )
        assert home.get("/").headers["Content-Encoding"] == "gzip"
        token = home.post("/v1/players").json()["token"]
        assert home.post("/v1/players", headers={"X-Forwarded-For": "127.0.0.9"}).status_code == 429
        assert next_door.post("/v1/players").status_code == 201
        home.headers["Authorization"] = f"Bearer {token}"
        assert play_verified(lambda path, body: home.post(path, json=body).json(), SimulatedGame(1))["verified"]
        home.get(f"/{token}?code={token}")
        server.stop()
        log = server.log
    lines = [json.loads(line) for line in log.splitlines()]
    assert {(line["level"], line["time"][-1]) for line in lines} == {("info", "Z")}
    assert [line["status"] for line in lines if line.get("route") == "/v1/throws"] == [200] * 13
    assert (token in log, "127.0.0.2" in log) == (False, False)


def test_only_this_machine_is_told_the_address_for_phones(sqlite_url):
    with Leaderboard(sqlite_url) as server:
        assert server.http.get("/address.json").json() == {"address": None}
        server.app.state.address_for_phones = lambda: "http://192.0.2.7:8000/"
        assert server.http.get("/address.json").json() == {"address": "http://192.0.2.7:8000/"}
        assert server.http.get("/address.json", headers={"X-Forwarded-For": "192.0.2.1"}).json() == {"address": None}
