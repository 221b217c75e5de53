"""A whole game of each kind, with the network gone, in Chromium, Firefox and WebKit. Frames in WebKit."""

import threading

import pytest

from dicecup.cards.card import SIMPLE
from dicecup.site.export import export
from sitebuild.loopback import serving
from tests.browser.engines import FAULTS, enabled, find, in_chromium, in_firefox, in_webkit, numbers, press
from tests.browser.player import LAND_THE_DICE

LOADED = "performance.getEntriesByType('resource').map(({ name }) => name).join()"
LOADED_BEFORE_PLAY = """performance.getEntriesByType("resource")
  .filter(({ startTime }) => startTime < performance.getEntriesByName("dicecup:ready")[0].startTime)
  .map(({ name }) => name).join()"""
THROWS_WATCHED = 3  # enough to show that each browser draws a throw to its end; the rest are hurried
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's WebKit driver, about itself


@pytest.fixture(autouse=True)
def no_driver_downloads(monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")


def launch_offline(tab, host):
    """Throws once online, and finds that throw again with the host gone."""
    faces = "[...document.querySelectorAll('[data-control^=die-]')].map((die) => die.getAttribute('aria-label'))"
    host.spoil("styles-", "hold", times=1)  # slow styles are not missing ones, and are no cause to reload
    threading.Timer(2, host.released.set).start()
    tab.go(host.url)
    tab.wait_for("performance.getEntriesByName('dicecup:ready').length")
    assert tab.ask("performance.getEntriesByType('navigation')[0].type") == "navigate"
    assert "/rest-" not in tab.ask(LOADED_BEFORE_PLAY)  # as it would be if the first part had failed to start
    tab.wait_for("performance.getEntriesByName('dicecup:offline-ready').length")
    tab.wait_for("performance.getEntriesByName('dicecup:python-kept').length")
    press(tab, "roll")
    tab.wait_for(f"{faces}.every((label) => label.includes('showing'))")
    thrown = tab.ask(faces)
    host.spoil("", "drop")
    tab.go("about:blank")
    tab.go(host.url)
    tab.wait_for("performance.getEntriesByName('dicecup:ready').length")
    assert tab.ask(faces) == thrown
    assert "/wasm-" not in tab.ask(LOADED)  # it has started on the whole, which was kept unpacked


def play_five_dice(tab):
    for turn, box in enumerate(SIMPLE.boxes):
        if turn:
            tab.type(" ")
        if turn >= THROWS_WATCHED:
            tab.ask(LAND_THE_DICE)
        press(tab, f"box-{box}")
        tab.wait_for(find(f"[data-control=box-{box}]:disabled"))  # it looks filled before Python has answered
    tab.wait_for(find(".result"))
    points = numbers(tab, "[data-control^=box-] .points")
    assert numbers(tab, "[data-testid=total]") == [sum(points) + (35 if sum(points[:6]) >= 63 else 0)]
    press(tab, "review")
    tab.wait_for(f"{find('dialog[open]')}?.textContent.includes('245.9')")
    press(tab, "close")


def play_drop_dead(tab):
    press(tab, "menu", "drop-dead")
    tab.click("summary")
    press(tab, "ending-rounds", "rounds")
    tab.type("1")
    press(tab, "start", "speed")
    for _ in range(20):  # one turn, and one more for each tie
        if tab.ask(f"Boolean({find('[data-testid=winner]')})"):
            break
        press(tab, "auto")
        tab.wait_for(find("[data-control=roll]:disabled, [data-testid=winner]"))
        tab.wait_for(find(f"{enabled('roll')}, [data-testid=winner]"))
    first, second = numbers(tab, "[data-testid=seat-total]")
    assert first >= second
    leader = tab.ask(f"{find('.final bdi')}.textContent")
    assert tab.ask(f"{find('[data-testid=winner]')}.textContent") == f"{leader} wins"


@pytest.mark.parametrize(
    "engine",
    [
        pytest.param(in_chromium, marks=pytest.mark.exhaustive),  # every other test plays in it
        pytest.param(in_firefox, marks=pytest.mark.firefox),
        pytest.param(in_webkit, marks=pytest.mark.webkit),
    ],
)
def test_both_games_play_to_the_end_after_an_offline_launch(engine, host, request):
    with engine(request) as tab:
        launch_offline(tab, host)
        play_five_dice(tab)
        play_drop_dead(tab)
        assert tab.ask(FAULTS) == []


@pytest.mark.webkit
@pytest.mark.parametrize(
    ("attributes", "warning"),
    [('sandbox="allow-scripts"', "not being saved"), ("", "may forget your games")],
    ids=["sandboxed", "cross-site"],
)
def test_in_webkit_a_frame_on_another_site_plays_and_owns_up_about_saves(site_folder, tmp_path, attributes, warning):
    with serving(tmp_path) as origin, in_webkit(None) as tab:
        export(tmp_path / "game", address=f"{origin}game/", source=site_folder)
        frame = f'<iframe src="{origin}game/" width="390" height="640" {attributes}></iframe>'
        (tmp_path / "index.html").write_text(frame)
        tab.go(origin.replace("127.0.0.1", "localhost"))
        tab.enter_frame()
        tab.wait_for("performance.getEntriesByName('dicecup:ready').length")
        press(tab, "roll")
        tab.wait_for(find(enabled("die-1")))
        tab.wait_for(f"{find('.notice')}?.textContent.includes('{warning}')")
        assert tab.ask("'faults' in window")
        assert tab.ask(FAULTS) == []
