"""Three phones play a whole game of each kind, through the proxy of the hosting recipe. A television watches."""

import pytest
from playwright.sync_api import expect

from dicecup.site.export import export
from dicecup.site.settings import OWN_ORIGIN
from sitebuild.bench.server_rig import Server, nginx
from sitebuild.browser_saves import write_saves
from tests.browser import room_scenes, saves
from tests.browser.hosts import COUNT_SOUNDS, finish_game
from tests.browser.layout import layout_faults
from tests.browser.player import PHONE, control, reload, swap, visit
from tests.browser.with_server import give_server
from tests.rooms.phones import play_out

# Rolls whenever it may, until the result.
KEEP_ROLLING = """() => {
  const timer = setInterval(() => {
    if (document.querySelector("[data-testid=winner]")) clearInterval(timer);
    else document.querySelector("[data-control=roll]:enabled")?.click();
  }, 50);
}"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
  window.sounds = 0;
}"""
HAS_ROOM_SCRIPT = "performance.getEntriesByType('resource').some(({ name }) => name.includes('room-parts'))"


@pytest.fixture
def address(site_folder, tmp_path):
    export(tmp_path / "site", OWN_ORIGIN, source=site_folder)
    database = f"sqlite:///{tmp_path}/rooms.db"
    with Server(database, tmp_path / "site", DICECUP_TRUSTED_PROXIES="127.0.0.1") as server, nginx(server.port) as url:
        yield url + "/"


def tap(page, *names):
    for name in names:
        control(page, name).click()


def join(page, name):
    control(page, "room-name").fill(name)
    tap(page, "join")
    expect(control(page, "start")).to_be_disabled()


def expect_one_verdict(phones):
    for phone in phones:
        expect(phone.get_by_test_id("winner")).to_be_visible(timeout=60_000)
    assert len({phone.get_by_test_id("winner").inner_text() for phone in phones}) == 1


def invite_by_link(ann, bo, cy, address):
    ann.goto(address + "licences.txt")
    write_saves(ann, saves.setup(names=["Ann", ""], ending="rounds", numbers={"rounds": "1"}))
    assert not visit(ann, address + "#drop-dead").evaluate(HAS_ROOM_SCRIPT)
    tap(ann, "invite")
    link = ann.get_by_test_id("room-link").inner_text()
    expect(ann.get_by_role("img", name="QR code").locator("path")).to_be_attached()
    assert ann.evaluate(HAS_ROOM_SCRIPT)
    join(visit(bo, link), "Bo")
    join(visit(cy, link), "<b>Cy</b>")
    expect(ann.get_by_test_id("room-seat")).to_have_text(["Ann", "Bo", "<b>Cy</b>"])


def play_drop_dead(ann, bo, cy):
    """Bo's tab goes into the background and is reloaded, and Cy loses the network."""
    tap(ann, "start")
    expect(bo.get_by_test_id("room-line")).to_have_text("Ann is playing")
    expect(control(bo, "roll")).to_be_disabled()
    tap(bo, "react", "react-clap")
    expect(ann.locator("[aria-live]").filter(has_text="Well played")).to_be_attached()
    bo.evaluate(HIDE)
    cy.context.set_offline(True)
    ann.evaluate(KEEP_ROLLING)
    bo.wait_for_function("() => document.title.startsWith('Your turn') && sounds > 0", polling=50, timeout=60_000)
    reload(bo)
    bo.evaluate(KEEP_ROLLING)
    cy.context.set_offline(False)
    cy.evaluate(KEEP_ROLLING)


def invite_by_code(host, *guests):
    tap(host, "menu", "together", "invite-five-dice")
    code = host.get_by_test_id("room-code").inner_text()
    for guest in guests:
        tap(guest, "menu", "together")
        control(guest, "room-code").fill(code.lower())
        tap(guest, "room-enter", "join")
    expect(host.get_by_test_id("room-seat")).to_have_count(3)


def play_five_dice(ann, bo, cy):
    """Bo finishes before the others begin, and they are not told his total."""
    tap(bo, "start")
    for phone in (ann, bo, cy):
        expect(control(phone, "roll")).to_be_enabled()
    finish_game(bo)
    expect(bo.get_by_text("Waiting for")).to_be_visible()
    tap(ann, "room")
    expect(ann.get_by_text("13 turns played")).to_be_visible()
    tap(ann, "close")
    expect(ann.get_by_test_id("rival-total")).to_have_text(["0", "0"])
    finish_game(ann)
    finish_game(cy)


def shared_history(page):
    for _ in range(300):
        if len(history := saves.history(page)) == 2:
            break
        page.wait_for_timeout(50)
    drop_dead, five_dice = history
    return drop_dead["id"], drop_dead["moves"], drop_dead["seed"], five_dice["room"], five_dice["seed"]


@pytest.mark.nginx
def test_three_phones_play_both_games_through_the_proxy(new_context, address):
    options = {"ignore_https_errors": True, "service_workers": "block", "reduced_motion": "reduce", **PHONE}
    ann, bo, cy = phones = [new_context(**options).new_page() for _ in range(3)]
    bo.add_init_script(COUNT_SOUNDS)
    invite_by_link(*phones, address)
    play_drop_dead(*phones)
    expect_one_verdict(phones)
    invite_by_code(bo, ann, cy)
    play_five_dice(*phones)
    expect_one_verdict(phones)
    assert shared_history(ann) == shared_history(bo) == shared_history(cy)


def test_a_television_shows_each_throw_large_and_no_dead_button(launch):
    page = launch(viewport={"width": 1920, "height": 1080})
    screen, phones = room_scenes.big_screen(give_server(page), "yatzy")
    swap(page, *room_scenes.seen_from(screen))
    tap(page, "start")
    expect(page.get_by_test_id("seat-total")).to_have_count(3)
    faces = phones[0].play(1).moves[0].removeprefix("roll ")
    for position, face in enumerate(faces, 1):
        expect(control(page, f"die-{position}")).to_have_accessible_name(f"Die {position} showing {face}")
    assert control(page, "die-1").bounding_box()["width"] > 140
    assert page.get_by_role("img", name="QR code").bounding_box()["width"] > 220
    expect(page.locator("button:disabled")).to_have_count(0)
    play_out(*phones)
    expect(page.get_by_test_id("winner")).to_be_visible(timeout=60_000)


def test_play_again_is_in_view_on_a_short_phone(launch):
    page = launch(reduced_motion="reduce")
    swap(page, *room_scenes.cards_finished(give_server(page)))
    expect(page.get_by_text("Ready for another")).to_be_visible()
    assert layout_faults(page, [(390, height) for height in range(660, 860, 20)]) == []
