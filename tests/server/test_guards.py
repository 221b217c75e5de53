"""Bad requests, other origins, rate limits and the static site."""

import json

import pytest
from fastapi.testclient import TestClient
from hypothesis import given, settings
from hypothesis import strategies as st

from dicecup.server import players
from sitebuild.bench import server_rig
from tests.server.harness import Leaderboard, offline_game

ROUTES = (
    ("POST", "/v1/me/merges"),
    ("POST", "/v1/me/games"),
    ("POST", "/v1/withdrawals"),
    ("PATCH", "/v1/me"),
    ("POST", "/v1/deals"),
    ("POST", "/v1/throws"),
    ("POST", "/v1/games"),
)
BODIES = {
    "/v1/me/sharing": {"on": True},
    "/v1/me/merges/preview": {"token": "A"},
    "/v1/me/merges": {"token": "A"},
    "/v1/me/games": {"games": []},
    "/v1/withdrawals": {"game": "g"},
    "/v1/deals": {"game": "g"},
    "/v1/throws": {"game": "g", "number": 1, "nonce": "0" * 32},
}
ODD_TEXT = st.text() | st.sampled_from(["\0", "\ud800", "x" * 300])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ODD_TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ODD_TEXT, inner, max_size=3),
    max_leaves=4,
)


def send(player, method, path, content, kind="application/json"):
    return player.server.http.request(method, path, content=content, headers=player.headers | {"Content-Type": kind})


def test_unreadable_bodies_get_a_clear_refusal(ann):
    for content, status, cause in (
        (b"[" * 30_000, 400, "nested too deeply"),
        (b" " * 40_000, 413, "limit of 32 kB"),
        (b"{", 400, "not valid JSON"),
        (b"\xff\xfe\xff", 400, "UTF-8"),
        (b'{"a": NaN}', 400, "not a usable number"),
        (b'{"a": ' + b"9" * 5000 + b"}", 400, "too long"),
        (b"[]", 422, "JSON object"),
        (b"", 422, "JSON object"),
    ):
        for method, path in ROUTES:
            answer = send(ann, method, path, content)
            assert (answer.status_code, cause in answer.json()["error"]) == (status, True), (path, content[:9])
    assert send(ann, "POST", "/v1/games", (b" " * 1000 for _ in range(40))).status_code == 413
    assert "application/json" in send(ann, "POST", "/v1/games", b"{}", "text/plain").json()["error"]


def test_bad_queries_get_a_clear_refusal(ann):
    for query in ("scores=mine", "week=soon", "week=9999-12-31", "week=%00", "limit=0", "limit=101"):
        answer = ann.ask("GET", f"/v1/boards/weekly?{query}")
        assert (answer.status_code, query.partition("=")[0] in answer.json()["error"]) == (422, True)
    assert ann.ask("GET", f"/v1/me/changes?since={10**100}").status_code == 422


def test_no_value_in_any_field_causes_a_500(server, ann):
    dealt = ann.start(3)
    request = dealt.request
    dealt.finish_offline()
    bodies = (
        {"token": "A"},
        {"games": []},
        {"game": "g"},
        {"name": "Bo"},
        {"game": "g"},
        request,
        dealt.record(server.now),
        offline_game().record(server.now),
    )

    @settings(max_examples=120, derandomize=True, deadline=None, database=None)
    @given(st.sampled_from(list(zip((*ROUTES, ROUTES[-1]), bodies, strict=True))), st.data())
    def check(case, data):
        (method, path), body = case
        key = data.draw(st.sampled_from([*body, "total", "local_from"]) | ODD_TEXT)
        answer = send(ann, method, path, json.dumps(body | {key: data.draw(ANY_JSON)}))
        assert answer.status_code in (200, 204) or (answer.status_code < 500 and answer.json()["error"])

    check()


def test_any_origin_may_call_and_read_refusals(start):
    http, origin = start(address_limit="1/minute").http, {"Origin": "null"}
    asked = {"Access-Control-Request-Method": "PATCH", "Access-Control-Request-Headers": "authorization,content-type"}
    assert http.options("/v1/me", headers=origin | asked).status_code == 200
    for status in (401, 429):
        answer = http.get("/v1/me", headers=origin)
        assert (answer.status_code, answer.headers["Access-Control-Allow-Origin"]) == (status, "*")
    assert answer.headers["Access-Control-Expose-Headers"] == "Retry-After"


def test_players_and_sign_ups_are_limited_apart(start):
    server = start(player_limit="2/minute", signup_limit="2/hour")
    ann, bo = server.join(), server.join()
    answers = [ann.ask("GET", "/v1/me") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert 1 <= int(answers[-1].headers["Retry-After"]) <= 60
    assert bo.ask("GET", "/v1/me").status_code == 200
    assert server.http.post("/v1/players").status_code == 429


@pytest.mark.parametrize(
    ("proxies", "forwarded", "second"),
    [
        ({}, ("192.0.2.1", "192.0.2.2"), 200),
        ({}, ("192.0.2.8, 192.0.2.1", "192.0.2.9, 192.0.2.1"), 429),
        ({"trusted_proxies": "none"}, ("192.0.2.1", "192.0.2.2"), 429),
        ({"trusted_proxies": "192.0.2.200"}, ("192.0.2.1", "192.0.2.2"), 429),
        ({"trusted_proxies": "127.0.0.0/8"}, ("192.0.2.1", "192.0.2.2"), 200),
        ({"trusted_proxies": "127.0.0.1"}, ("192.0.2.8, 192.0.2.1", "192.0.2.9, 192.0.2.1"), 429),
        ({"trusted_proxies": "127.0.0.1"}, ("2001:db8::1", "2001:db8::2"), 429),
    ],
)
def test_only_a_trusted_proxy_says_who_is_calling(sqlite_url, proxies, forwarded, second):
    with Leaderboard(sqlite_url, address_limit="1/minute", **proxies) as server:
        answers = [server.http.get("/v1/boards/weekly", headers={"X-Forwarded-For": each}) for each in forwarded]
    assert [answer.status_code for answer in answers] == [200, second]


@pytest.mark.parametrize(("caller", "second"), [("::1", 200), ("192.0.2.7", 429)])
def test_by_default_only_this_machine_is_believed(sqlite_url, caller, second):
    with Leaderboard(sqlite_url, address_limit="1/minute") as server:
        http = TestClient(server.app, client=(caller, 1))
        answers = [http.get("/v1/boards/weekly", headers={"X-Forwarded-For": f"192.0.2.{last}"}) for last in (1, 2)]
    assert [answer.status_code for answer in answers] == [200, second]


@pytest.mark.redis
def test_processes_share_limits_through_redis_and_outlive_it(start):
    with server_rig.redis() as url:
        one, two = (start(redis=url, address_limit="2/minute").http for _ in range(2))
        answers = [http.get("/v1/boards/weekly") for http in (one, two, one, two)]
        assert [answer.status_code for answer in answers] == [200, 200, 429, 429]
        assert 1 <= int(answers[-1].headers["Retry-After"]) <= 60
    assert [one.get("/v1/boards/weekly").status_code for _ in range(3)] == [200, 200, 429]


def test_it_starts_while_redis_is_down(sqlite_url, caplog):
    with Leaderboard(sqlite_url, redis=f"redis://127.0.0.1:{server_rig.free_port()}", address_limit="1/hour") as server:
        assert [server.http.get("/v1/boards/weekly").status_code for _ in range(2)] == [200, 429]
    assert "Redis does not answer" in caplog.text


def test_the_servers_own_mistake_is_json_that_a_page_can_read(sqlite_url, monkeypatch):
    monkeypatch.setattr(players, "create", lambda *_: 1 / 0)
    with Leaderboard(sqlite_url) as server:
        answer = TestClient(server.app, raise_server_exceptions=False).post("/v1/players")
    assert (answer.status_code, answer.headers["Access-Control-Allow-Origin"]) == (500, "*")
    assert "mistake" in answer.json()["error"]


def test_the_openapi_says_which_routes_need_a_token(sqlite_url):
    with Leaderboard(sqlite_url, metrics_token="secret") as server:
        for path, methods in server.http.get("/openapi.json").json()["paths"].items():
            for method, route in methods.items() if "/rooms" not in path else ():
                body = {"name": "Bo"} if method == "patch" else BODIES.get(path, {})
                refused = server.http.request(method, path, json=body).status_code == 401
                assert refused == all(route.get("security", [{}])), (method, path)


def test_the_site_is_served_as_the_manual_asks(sqlite_url, tmp_path):
    site = tmp_path / "site"
    (site / "assets").mkdir(parents=True)
    kinds = {"index.html": "text/html", "sw.js": "text/javascript", "assets/a.wasm": "application/wasm"}
    for name in kinds:
        (site / name).write_text(name * 10_000)
    with Leaderboard(sqlite_url, site) as server:
        for name, kind in kinds.items():
            answer = server.http.get(f"/{name}")
            headers = answer.headers
            assert (headers["Content-Type"].split(";")[0], headers["Access-Control-Allow-Origin"]) == (kind, "*")
            assert (headers["Content-Encoding"], answer.text) == ("gzip", name * 10_000)
            assert headers["Cache-Control"] == ("max-age=31536000, immutable" if "assets" in name else "no-cache")
            assert server.http.get(f"/{name}", headers={"If-None-Match": headers["ETag"]}).status_code == 304
        plain = server.http.get("/", headers={"Accept-Encoding": "gzip;q=0"})
        assert ("Content-Encoding" in plain.headers, plain.text) == (False, "index.html" * 10_000)
        assert [server.http.head("/").status_code, server.http.get("/v1/throws").status_code] == [200, 405]
        for path in ("/docs", "/redoc", "/%2e%2e/leaderboard.db", "/%00"):
            assert server.http.get(path).status_code == 404
