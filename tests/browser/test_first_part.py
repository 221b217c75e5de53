"""Play before the rest of Python is in, mostly on a site whose first part lacks a function that a typed name needs."""

import pytest
from playwright.sync_api import expect

from dicecup.site.export import export
from sitebuild import packing
from sitebuild.bench.server_rig import Server
from sitebuild.site import build_site
from sitebuild.split import first_part, profiled_functions, write_runtime
from tests.browser.hosts import PATIENT_WITH_THE_SERVER, button, dice, hosting, roll
from tests.browser.player import control, notice, press, visit

NORMALIZE = 6847  # `unicodedata.normalize` calls this only for text that is not normal yet
PY_INIT_JSON = 5807
HAS_THE_REST = """() => JSON.parse(document.getElementById("config").text).files.rest.every(
  ({ url }) => performance.getEntriesByName(new URL(url, location).href).length)"""
NAME = "Жанна ① 🎲"


def site_with(functions, folder):
    write_runtime(folder, first_part(functions))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(packing, "first_runtime", lambda: folder)
        build_site(folder / "site")
    return folder / "site"


@pytest.fixture(scope="module")
def lacking_site(tmp_path_factory):
    return site_with(profiled_functions() - {NORMALIZE}, tmp_path_factory.mktemp("lacking"))


@pytest.fixture
def lacking(lacking_site, context):
    context.add_init_script("delete Navigator.prototype.serviceWorker")  # as on a portal
    with hosting(lacking_site) as host:
        yield host


def marks(page):
    names = page.evaluate("performance.getEntriesByType('mark').map(({ name }) => name)")
    return [name for name in names if name in ("dicecup:missing-function", "dicecup:handed-over")]


def roll_and_type_a_name(page):
    thrown = roll(page)
    press(page, "Menu", "Drop Dead")
    control(page, "add-player").click()
    assert marks(page) == []
    control(page, "name-0").fill(NAME)
    control(page, "name-0").blur()
    return thrown


def expect_nothing_lost(page, thrown):
    control(page, "start").click()
    expect(page.get_by_test_id("seat-total")).to_have_count(3)
    expect(page.get_by_text(NAME).first).to_be_visible()
    expect(notice(page).filter(has_text="restarted")).to_have_count(0)
    expect(page.locator("#loading progress")).to_have_count(0)
    assert marks(page) == ["dicecup:missing-function", "dicecup:handed-over"]
    press(page, "Menu", "Five Dice")
    assert dice(page) == thrown


@pytest.mark.parametrize("before", ["", "delete window.Worker"], ids=["in a worker", "on the main thread"])
def test_the_tap_waits_for_the_rest_and_is_carried_out(page, lacking, before):
    page.add_init_script(before)
    lacking.spoil("rest-", "hold")
    thrown = roll_and_type_a_name(visit(page, lacking.url))
    expect(page.get_by_role("progressbar", name="Loading the game")).to_be_visible()
    lacking.released.set()
    expect_nothing_lost(page, thrown)


def test_once_the_rest_is_in_the_network_is_not_needed(page, lacking):
    visit(page, lacking.url)
    page.wait_for_function(HAS_THE_REST)
    lacking.spoil(r"\.bin", "drop")
    expect_nothing_lost(page, roll_and_type_a_name(page))


def test_with_the_network_gone_it_says_so_and_resumes_when_it_is_back(page, lacking):
    lacking.spoil("rest-", "drop")
    thrown = roll_and_type_a_name(visit(page, lacking.url))
    message = page.get_by_role("alert").filter(has_text="has not arrived yet")
    expect(message).to_be_visible()
    asked = len(lacking.requests)
    button(page, "Retry").click()
    expect(message).to_be_visible()
    assert len(lacking.requests) > asked
    lacking.faults.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_nothing_lost(page, thrown)


def test_a_first_part_that_cannot_start_gives_way_to_the_whole(page, tmp_path):
    with hosting(site_with(profiled_functions() - {PY_INIT_JSON}, tmp_path)) as host:
        assert len(roll(visit(page, host.url))) == 5
        assert page.workers == []


def test_a_verified_throw_does_not_wait_for_the_rest(page, site_folder, tmp_path):
    (tmp_path / "empty").mkdir()
    page.add_init_script(PATIENT_WITH_THE_SERVER)
    with Server(f"sqlite:///{tmp_path}/scores.db", tmp_path / "empty") as server, hosting(tmp_path / "site") as host:
        export(host.folder, server.url, source=site_folder)
        host.spoil("rest-", "stall")
        visit(page, host.url)
        with page.expect_response(f"{server.url}/v1/throws") as throw:
            thrown = roll(page)
        assert list(map(int, thrown)) == throw.value.json()["faces"]
        assert any("rest-" in path for path in host.requests)
        assert not page.evaluate(HAS_THE_REST)
