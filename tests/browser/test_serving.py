"""The README's first command, and what only a real browser shows of the server: its cookie, and its invitations."""

import os
import re
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect

from dicecup.site.export import export
from dicecup.site.settings import OWN_ORIGIN
from sitebuild.bench.server_rig import Server
from tests.browser.player import control, visit

ASK = """async ([method, url, token]) => {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const answer = await fetch(url, { method, headers, credentials: "include" }).catch(() => null);
  return answer?.status === 204 ? "nothing" : await answer?.json();
}"""


def test_the_cookie_is_out_of_reach_of_scripts_and_of_other_origins(page, tmp_path):
    (tmp_path / "site/v1").mkdir(parents=True)
    (tmp_path / "site/v1/page.html").write_text("<title>Where the cookie would show</title>")
    with Server(f"sqlite:///{tmp_path}/board.db", tmp_path / "site") as server:
        own, recover = f"{server.url}/v1/page.html", ["POST", f"{server.url}/v1/recoveries"]
        page.goto(own)
        token = page.evaluate(ASK, ["POST", "players"])["token"]
        page.evaluate(ASK, ["POST", "cookie", token])
        assert (page.evaluate("document.cookie"), page.evaluate(ASK, recover)["token"]) == ("", token)
        page.goto(own.replace("127.0.0.1", "localhost"))
        assert page.evaluate(ASK, recover) is None
        page.goto(own)
        page.evaluate(ASK, ["DELETE", "me", token])
        assert page.context.cookies() == []


def test_an_invitation_made_on_localhost_carries_the_address_for_phones(new_context, site_folder, tmp_path):
    export(tmp_path / "site", OWN_ORIGIN, source=site_folder)
    stand_in = "dicecup.server.serving.address_for_phones = lambda host, port: f'http://phones.localhost:{port}/'"
    with Server(f"sqlite:///{tmp_path}/board.db", tmp_path / "site", stand_in) as server:
        host = visit(new_context().new_page(), f"{server.url}/#drop-dead")
        control(host, "invite").click()
        link = host.get_by_test_id("room-link").inner_text()
        assert link.startswith(f"http://phones.localhost:{server.port}/#room=")
        control(visit(new_context().new_page(), link), "join").click()
        expect(host.get_by_test_id("room-seat")).to_have_count(2)


@pytest.mark.parametrize(("options", "leaderboard", "status"), [([], '"."', 200), (["--static"], "null", 404)])
def test_the_first_command_serves_the_leaderboard_and_rooms_unless_static(
    site_folder, tmp_path, options, leaderboard, status
):
    already_built = "import sitebuild.commands, sitebuild.site; sitebuild.site.build_site = lambda *_, **__: None"
    command = [sys.executable, "-uc", f"{already_built}; sitebuild.commands.main()", "serve", "--port=0", *options]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DICECUP_")}
    environment |= {"DICECUP_IN_VENV": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    environment["DICECUP_DATABASE"] = f"sqlite:///{tmp_path}/board.db"
    with subprocess.Popen(
        [*command, f"--out={site_folder}"], env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            address = next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
            with httpx.Client(base_url=address, trust_env=False, timeout=30) as http:
                assert f'"leaderboard":{leaderboard}' in http.get("/").text
                assert http.get("/v1/boards/weekly").status_code == status
                assert ("/v1/rooms" in http.get("/openapi.json").text) == (status == 200)
        finally:
            process.terminate()
    assert '"leaderboard":null' in (site_folder / "index.html").read_text("utf-8")  # which may be uploaded next
