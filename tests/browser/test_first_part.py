"""Play before the rest of Python is in, mostly on a site whose first part lacks a function that a link needs."""

import pytest
from playwright.sync_api import expect

from dicecup.site.export import export
from sitebuild import packing
from sitebuild.bench.server_rig import Server
from sitebuild.chromium import wait_for_mark
from sitebuild.site import build_site
from sitebuild.split import first_part, profiled_functions, write_runtime
from tests.browser.faults import take_restarts
from tests.browser.hosts import PATIENT_WITH_THE_SERVER, button, dice, engine_worker, finish_game, hosting, roll
from tests.browser.player import notice, visit

B2A_BASE64 = 6445  # a link to a friend's dice is checked by writing its code again
PY_INIT_JSON = 5807
HAS_THE_REST = """() => JSON.parse(document.getElementById("config").text).files.rest.every(
  ({ url }) => performance.getEntriesByName(new URL(url, location).href).length)"""


def site_with(functions, folder):
    write_runtime(folder, first_part(functions))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(packing, "first_runtime", lambda: folder)
        build_site(folder / "site")
    return folder / "site"


@pytest.fixture(scope="module")
def lacking_site(tmp_path_factory):
    return site_with(profiled_functions() - {B2A_BASE64}, tmp_path_factory.mktemp("lacking"))


@pytest.fixture
def lacking(lacking_site, context):
    context.add_init_script("delete Navigator.prototype.serviceWorker")  # as on a portal
    with hosting(lacking_site) as host:
        yield host


@pytest.fixture
def server(tmp_path, page):
    (tmp_path / "empty").mkdir()
    page.add_init_script(PATIENT_WITH_THE_SERVER)
    with Server(f"sqlite:///{tmp_path}/scores.db", tmp_path / "empty") as server:
        yield server


def follow_a_link(page):
    page.evaluate("location.hash = 'table=cutshort'")


def expect_one_restart_on_the_whole(page, page_errors, thrown):
    expect(notice(page)).to_contain_text("restarted from your last move")
    expect(page.locator("#loading progress")).to_have_count(0)
    assert dice(page) == thrown
    follow_a_link(page)
    expect(notice(page)).to_contain_text("That link cannot be played")
    (restart,) = take_restarts(page_errors)
    assert "unreachable" in restart


@pytest.mark.parametrize("before", ["", "delete window.Worker"], ids=["in a worker", "on the main thread"])
def test_a_missing_function_waits_for_the_rest_and_restarts_from_the_save(page, page_errors, lacking, before):
    page.add_init_script(before)
    lacking.spoil("rest-", "hold")
    thrown = roll(visit(page, lacking.url))
    follow_a_link(page)
    expect(page.get_by_role("progressbar", name="Loading the game")).to_be_visible()
    lacking.released.set()
    expect_one_restart_on_the_whole(page, page_errors, thrown)


def test_once_the_rest_is_in_the_network_is_not_needed(page, page_errors, lacking):
    thrown = roll(visit(page, lacking.url))
    page.wait_for_function(HAS_THE_REST)
    lacking.spoil(r"\.bin", "drop")
    follow_a_link(page)
    expect_one_restart_on_the_whole(page, page_errors, thrown)


def test_with_the_network_gone_it_says_so_and_resumes_when_it_is_back(page, page_errors, lacking):
    lacking.spoil("rest-", "drop")
    thrown = roll(visit(page, lacking.url))
    follow_a_link(page)
    message = page.get_by_role("alert").filter(has_text="has not arrived yet")
    expect(message).to_be_visible()
    asked = len(lacking.requests)
    button(page, "Retry").click()
    expect(message).to_be_visible()
    assert len(lacking.requests) > asked
    lacking.faults.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_one_restart_on_the_whole(page, page_errors, thrown)


def test_a_throw_in_flight_keeps_its_verified_mark(page, page_errors, lacking_site, server, tmp_path):
    dealt = []

    def deal_but_lose_the_reply(route):
        dealt.append(list(map(str, route.fetch().json()["faces"])))
        if len(dealt) == 1:
            follow_a_link(page)

    with hosting(tmp_path / "site") as host:
        export(host.folder, server.url, source=lacking_site)
        host.spoil("rest-", "hold")
        page.route("**/v1/throws", deal_but_lose_the_reply)
        button(visit(page, host.url), "Roll").click()
        page.wait_for_function("() => performance.getEntriesByName('dicecup:restarting').length")
        page.unroute_all(behavior="ignoreErrors")
        host.released.set()
        expect_one_restart_on_the_whole(page, page_errors, dealt[0])
        finish_game(page)
        expect(page.get_by_text("Verified, #1 this week")).to_be_visible()


def test_a_first_part_that_cannot_start_gives_way_to_the_whole(page, tmp_path):
    with hosting(site_with(profiled_functions() - {PY_INIT_JSON}, tmp_path)) as host:
        assert len(roll(visit(page, host.url))) == 5
        wait_for_mark(page, "python-kept")
        if keeper := engine_worker(page):  # the one that kept Python may still be closing, but an engine's never would
            with keeper.expect_event("close"):
                pass
        assert engine_worker(page) is None


def test_a_verified_throw_does_not_wait_for_the_rest(page, site_folder, server, tmp_path):
    with hosting(tmp_path / "site") as host:
        export(host.folder, server.url, source=site_folder)
        host.spoil("rest-", "stall")
        visit(page, host.url)
        with page.expect_response(f"{server.url}/v1/throws") as throw:
            thrown = roll(page)
        assert list(map(int, thrown)) == throw.value.json()["faces"]
        assert any("rest-" in path for path in host.requests)
        assert not page.evaluate(HAS_THE_REST)
