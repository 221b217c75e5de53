"""Inviting, joining and arranging a room, as the page does it."""

import json
import subprocess
import sys
from urllib.parse import quote

import pytest

from dicecup.app.kit.language import Language
from dicecup.app.kit.words import speak
from dicecup.app.rooms import words
from dicecup.progress.weeks import DAY
from dicecup.rooms.refusals import Why
from sitebuild.languages.packs import catalogues_for_python
from sitebuild.languages.pseudo import PSEUDO, accented
from tests.app.driver import Page
from tests.app.rooms.phone import PhonePage, pass_time
from tests.rooms.phones import Phone


def test_without_a_server_nothing_offers_a_room():
    page = Page(link="drop-dead")
    assert "invite" not in page.controls
    assert "together" not in page.press("menu").controls
    assert "no server" in Page(link="room=BKXRMF").notice


def test_a_site_with_a_server_loads_no_room_code_until_one_is_wanted():
    opening = {"now": 0, "intent": {"type": "open", "stored": {}, "link": "drop-dead", "leaderboard": "https://x.test"}}
    script = f"import sys, dicecup.app.bridge as b; b.handle({json.dumps(opening)!r}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], env={"PYTHONPATH": "py"}, text=True).split()
    assert sorted(name for name in loaded if "rooms" in name) == ["dicecup.app.rooms", "dicecup.app.rooms.feature"]


def test_invite_and_join_are_all_that_it_takes(server):
    host = PhonePage(server, link="drop-dead").press("invite")
    assert not host.can("start")
    guest = PhonePage(server, link=host.link).press("join")
    pass_time([host, guest])
    assert host.seats == guest.seats == ["Player 1", "Player 2"]
    assert "Player 2 has joined." in host.said
    assert (guest.can("start"), guest.table["problem"]) == (False, "Waiting for Player 1 to start.")
    pass_time([host.press("start"), guest])
    assert (host.can("roll"), guest.can("roll"), guest.line) == (True, False, "Player 1 is playing")


def test_a_code_can_be_typed_as_it_is_read_aloud(server, lobby):
    [ann] = lobby("five-dice")
    bo = PhonePage(server).press("menu", "together")
    assert "No room has that code" in bo.press("room-code", value="BANANA").words
    bo.press("room-code", value=ann.blocks("invite")[0]["code"].lower()).press("room-enter", "join")
    assert (bo.seats, bo.table["title"]) == (["Ann", "Player 2"], "Five Dice")


def test_the_host_arranges_the_table_and_all_see_it(lobby):
    ann, bo, cy = phones = lobby("drop-dead", "Bo", "Cy")
    assert not {"rules", "add-computer", "remove-1", "up-2", "rename-1"} & set(bo.controls)
    ann.press("add-computer", "add-person").press("seat-name", value="Gran").press("save-name")
    ann.press("up-2", "remove-3", "rules", "teams", "use-rules")
    bo.press("rename-2").press("seat-name", value="Bob").press("save-name")
    pass_time(phones)
    assert ann.seats == bo.seats == ["Bob", "Ann", "Computer", "Gran"]
    assert "Team Play" in bo.words
    assert (cy.table["problem"], cy.can("join")) == ("The host has removed you from this room.", False)
    assert not ann.press("remove-4").can("start")
    assert "4, 6 or 8" in ann.table["problem"]


@pytest.mark.parametrize(
    "options",
    [
        {"rounds": 5},
        {"rounds": 3, "banking": "stake"},
        {"target": 1000, "poison": 6},
        {"target": 120, "teams": True},
        {"knockout": "lowest", "banking": "safe"},
        {"knockout": "floor", "floor_step": 9},
    ],
)
def test_a_guest_who_becomes_host_starts_from_the_rooms_rules(server, options):
    host = Phone.opening(server, "drop-dead", "Ann", **options)
    bo = PhonePage(server, link=f"room={host.code}").press("join")
    host.ask("leave")
    bo.wait(2000).press("rules", "use-rules")
    assert host.catch_up().changes[-1].after.seating.options == options
    assert [change.entry["type"] for change in host.changes] == ["lobby"] * 3  # the same rules are no change


def test_unnamed_seats_are_numbers_in_the_log_and_words_in_each_phones_language(server):
    host = PhonePage(server, link="drop-dead").press("invite", "add-computer")
    english, link = host.seats, host.link
    try:
        guest = PhonePage(server, link=link, language=PSEUDO, catalogue=catalogues_for_python()[PSEUDO])
        seats = guest.press("join").seats
        assert seats == [accented(name) for name in ("Player 1", "Computer", "Player 3")]
    finally:
        speak(Language())
    assert english == ["Player 1", "Computer"] != seats[:2]
    assert Phone(server, link.removeprefix("room=")).catch_up().names == ["#1", "#2", "#3"]


def test_a_typed_name_that_an_unnamed_seat_would_have_had_stays_its_own(server):
    host = PhonePage(server, link="drop-dead").press("invite")
    guest = PhonePage(server, link=host.link).press("room-name", value="player 1").press("join")
    assert guest.seats == ["#1", "player 1"]


def test_the_name_from_the_setup_goes_into_every_later_room(server, lobby):
    [ann] = lobby("five-dice")
    bo = PhonePage(server, {"setup": '{"format":1,"names":["Bo",""]}'}, "drop-dead").press("invite", "room-leave")
    assert bo.event("link", link=ann.link).press("join").seats == ["Ann", "Bo"]


def test_a_portal_gives_the_link_that_invites(server):
    host = PhonePage(server, link="drop-dead", portal=True)
    host.answers["portal-address"] = lambda effect: f"https://portal.example/dice?link={quote(effect['link'])}&a=1"
    [invite] = host.press("invite").blocks("invite")
    assert invite["link"] == f"https://portal.example/dice?link=room%3D{invite['code'].replace(' ', '')}&a=1"
    guest = PhonePage(server).press("menu", "together").press("room-code", value=invite["link"])
    assert guest.press("room-enter", "join").seats == ["Player 1", "Player 2"]


def test_a_wrong_code_can_be_corrected_where_it_is_refused(server, lobby):
    [ann] = lobby("five-dice")
    bo = PhonePage(server, link="room=BBBBBB").press("room-code", value=ann.blocks("invite")[0]["code"])
    assert "Ann has invited you" in bo.press("room-enter").words


def test_a_name_that_the_server_refuses_can_be_changed(server, lobby):
    [ann] = lobby("drop-dead")
    bo = PhonePage(server, link=ann.link).press("room-name", value="?!").press("join")
    assert "That name cannot be used" in bo.notice
    assert bo.press("room-name", value="Bo").press("join").seats == ["Ann", "Bo"]


def test_a_remembered_name_that_is_refused_does_not_stop_an_invitation(server):
    host = PhonePage(server, {"own-name": '{"format":1,"name":"?!"}'}, "drop-dead").press("invite")
    assert host.seats == ["Player 1"]


def test_a_wrong_full_or_expired_code_gets_a_plain_message(server, lobby):
    assert "No room has that code" in PhonePage(server, link="room=BBBBBB").words
    assert "No room has that code" in PhonePage(server, link="room=x").notice
    [ann] = lobby("drop-dead")
    link = ann.press(*["add-computer"] * 7).link
    late = PhonePage(server, link=link)
    assert (late.table["problem"], late.can("join")) == ("This room is full. You can stay and watch.", False)
    server.now += 3 * DAY
    assert "has expired" in ann.reload().words
    assert ann.press("room-out").table["screen"] == "five-dice"
    assert (ann.stored("room/"), ann.stored("room-to")) == ({}, {})


@pytest.mark.parametrize("why", Why)
def test_every_refusal_has_words(why):
    assert words.refusal(why).endswith(".")


def test_a_room_disturbs_no_game_on_the_phone(server, lobby):
    [ann] = lobby("five-dice")
    bo = PhonePage(server, {"online/sharing": '{"format":1,"on":false}'})
    bo.press("roll").wait(3000)
    before = bo.stored("table/")
    bo.event("link", link=ann.link).press("join")
    pass_time([ann, bo])
    pass_time([ann.press("start"), bo])
    bo.play_turns(2).press("room", "room-leave", "yes")
    assert bo.stored("table/") == before != {}
    assert (bo.table["title"], bo.reload().table["title"]) == ("Turn 1/13", "Turn 1/13")


def test_a_damaged_ticket_is_set_aside(lobby):
    [ann] = lobby("drop-dead")
    [key] = ann.stored("room/")
    ann.storage[key] = ann.storage[key].replace('"resume_at":1', '"resume_at":"1"')
    assert ann.reload().table["screen"] == "five-dice"
    assert len(ann.stored("aside/")) == 1
