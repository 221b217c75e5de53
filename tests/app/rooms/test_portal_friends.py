"""What a portal needs to list the game for playing with friends."""

from tests.app.driver import Page
from tests.app.rooms.phone import PhonePage, pass_time


class PortalPage(PhonePage):
    def send(self, intent, rev=None):
        self.answers["portal-address"] = lambda effect: f"https://portal.example/?link={effect['link']}"
        super().send(intent, rev)


def in_a_portal(server, name, *, invite=False, **situation):
    page = PortalPage(server, portal=True, **situation)
    page.event("portal", name=name, invite=invite)
    return page


def test_a_party_meets_under_its_portal_names_in_a_room_that_can_be_joined_until_it_starts(server):
    host = in_a_portal(server, "SingingCheese.TLNU", invite=True)
    pass_time([host])
    room = host.table["portal_room"]
    assert room == {"code": room["code"], "link": f"room={room['code']}", "joinable": True}

    guest = in_a_portal(server, "Bo_99", link=room["link"]).press("join")
    pass_time([host, guest])
    assert host.seats == ["SingingCheese.TLNU", "Bo_99"]
    pass_time([host.press("start"), guest])
    assert host.table["portal_room"] == guest.table["portal_room"] == room | {"joinable": False}


def test_a_full_room_cannot_be_joined_and_one_that_is_left_is_not_reported(server):
    host = in_a_portal(server, None, invite=True, link="drop-dead")
    for _ in range(7):
        pass_time([host.press("add-computer")])
        if host.panel:
            pass_time([host.press(next(name for name in host.controls if name.startswith("computer-")))])
    assert (len(host.seats), host.table["portal_room"]["joinable"]) == (8, False)
    assert "portal_room" not in host.press("room-leave").table


def test_a_reload_stays_in_its_room_though_the_portal_asks_for_one_again(server):
    host = in_a_portal(server, "Ann", invite=True)
    pass_time([host])
    room = host.table["portal_room"]
    pass_time([host, in_a_portal(server, "Bo", link=room["link"]).press("join")])
    again = host.reload()
    again.event("portal", name="Ann", invite=True)
    pass_time([again])
    assert (again.table["portal_room"], again.seats) == (room, ["Ann", "Bo"])


def test_with_no_server_the_game_opens_as_usual():
    page = Page(portal=True)
    page.event("portal", name="Ann", invite=True)
    assert page.can("roll")
