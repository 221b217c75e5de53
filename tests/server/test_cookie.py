"""The cookie that brings an account back, with a client that keeps cookies as a browser does."""

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from tests.server.harness import Leaderboard


@pytest.fixture
def server(sqlite_url):
    with Leaderboard(sqlite_url) as server:
        yield server


def browser(server, origin="http://127.0.0.1:8000", folder=""):
    proxy = FastAPI()
    proxy.mount(folder, server.app)
    return TestClient(proxy, base_url=origin + folder, headers={"Origin": origin})


def flags(answer):
    return set(answer.headers["Set-Cookie"].split("; ")[1:])


@pytest.mark.parametrize("folder", ["", "/games/dice"])
def test_an_account_comes_back_until_it_is_deleted(server, ann, folder):
    page = browser(server, folder=folder)
    nothing = page.post("/v1/recoveries")
    assert (nothing.status_code, nothing.content) == (204, b"")
    as_typed = {"Authorization": f"Bearer {ann.token.lower().replace('-', '')}"}
    assert flags(page.post("/v1/cookie", headers=as_typed)) == {"HttpOnly", "Max-Age=34560000", "SameSite=strict"}
    assert [cookie.path for cookie in page.cookies.jar] == [f"{folder}/v1"]
    ann.ask("POST", "/v1/me/sharing", {"on": False})
    expected = {"token": ann.token, "name": "Ann", "account": ann.account, "sharing": False}
    assert page.post("/v1/recoveries").json() == expected
    assert page.get("/v1/me").status_code == 401  # it is no bearer token
    page.delete("/v1/me", headers=ann.headers)
    assert len(page.cookies) == 0


def test_it_goes_when_asked_or_when_another_device_has_deleted_the_account(server, ann):
    one, other = browser(server), browser(server)
    for page in (one, other):
        page.post("/v1/cookie", headers=ann.headers)
    assert (one.delete("/v1/cookie").status_code, len(one.cookies), len(other.cookies)) == (204, 0, 1)
    ann.ask("DELETE", "/v1/me")
    assert (other.post("/v1/recoveries").status_code, len(other.cookies)) == (204, 0)


def test_it_stays_while_the_server_merely_does_not_know_the_account(server, ann, tmp_path):
    page = browser(server)
    page.post("/v1/cookie", headers=ann.headers)
    with Leaderboard(f"sqlite:///{tmp_path}/wrong.db") as wrong:
        same_browser = browser(wrong)
        same_browser.cookies = page.cookies
        assert (same_browser.post("/v1/recoveries").status_code, len(same_browser.cookies)) == (204, 1)
        assert same_browser.post("/v1/cookie", headers=ann.headers).status_code == 401


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://127.0.0.1:9000"},
        {"Origin": "null"},
        {"Origin": ""},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_no_other_origin_can_read_replace_or_remove_it(server, ann, headers):
    page = browser(server)
    page.post("/v1/cookie", headers=ann.headers)
    headers = headers | server.join().headers
    for method, path in (("POST", "/v1/recoveries"), ("POST", "/v1/cookie"), ("DELETE", "/v1/cookie")):
        answer = page.request(method, path, headers=headers)
        assert (answer.status_code, "own origin" in answer.json()["error"]) == (403, True)
        assert "Access-Control-Allow-Credentials" not in answer.headers
    assert page.delete("/v1/me", headers=headers).status_code == 204
    assert page.post("/v1/recoveries").json()["token"] == ann.token


def test_it_is_secure_on_https_behind_a_proxy_that_names_another_host(server, ann):
    headers = ann.headers | {"Origin": "https://dice.example", "Sec-Fetch-Site": "same-origin"}
    assert "Secure" in flags(server.http.post("/v1/cookie", headers=headers))


def test_two_servers_on_one_machine_keep_a_cookie_each(server, ann):
    one, other = browser(server), browser(server, "http://127.0.0.1:8001")
    one.post("/v1/cookie", headers=ann.headers)
    other.cookies = one.cookies
    other.post("/v1/cookie", headers=server.join().headers)
    one.cookies = other.cookies
    assert one.post("/v1/recoveries").json()["name"] == "Ann"
