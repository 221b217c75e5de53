"""Opening a room, joining it, and arranging it."""

import pytest

from dicecup.core.chance import new_seed
from dicecup.progress.weeks import DAY
from dicecup.rooms import follower
from dicecup.rooms.codes import in_halves, read_code
from tests.rooms.phones import Phone, Refused, begin, play_out


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("BKXRMF", "BKXRMF"),
        (" bkx-rmf\n", "BKXRMF"),
        (in_halves("BKXRMF"), "BKXRMF"),
        ("https://example.com/play/#room=BKXRMF", "BKXRMF"),
        ("https://example.com/game?room=BKXRMF&from=x", "BKXRMF"),
        ("ＢＫＸ\u3000ｒｍｆ", "BKXRMF"),
        ("bkx\u2013rmf", "BKXRMF"),
        ("BKXRM", None),
        ("BAXRMF", None),
        ("", None),
    ],
)
def test_a_code_is_read_as_people_type_it(typed, code):
    assert read_code(typed) == code


def test_the_host_sees_guests_arrive_and_arranges_the_table(gather):
    ann, bo, other = gather("drop-dead", "Ann", "Bo", "ann", rounds=5)
    ann.ask("add", name="Gran").ask("add", name="Computer", computer="bold")
    ann.ask("move_up", seat=ann.seat("Bo").id).ask("remove", seat=ann.seat("ann 2").id)
    ann.ask("rules", options={"knockout": "Lowest", "banking": "off", "poison": 6})
    with pytest.raises(Refused, match="not_your_seat"):
        ann.ask("rename", seat=ann.seat("Bo").id, name="Loser")
    ann.ask("rename", seat=ann.seat("Gran").id, name="GRAN")
    assert bo.catch_up().names == ["Bo", "Ann", "GRAN", "Computer"]
    assert bo.room.seating.options == {"knockout": "lowest", "poison": 6}
    assert (ann.places, bo.places, other.catch_up().places) == ((1, 2), (0,), ())
    with pytest.raises(Refused, match=r"^removed$"):
        other.join("Ann")


@pytest.mark.parametrize(
    ("kind", "details"),
    [
        ("start", {}),
        ("rules", {"options": {}}),
        ("remove", {"seat": 1}),
        ("move_up", {"seat": 2}),
        ("add", {"name": "Computer", "computer": "bold"}),
    ],
)
def test_only_the_host_arranges(gather, kind, details):
    ann, bo = gather("drop-dead", "Ann", "Bo")
    with pytest.raises(Refused, match="not_host"):
        bo.ask(kind, **details)
    with pytest.raises(Refused, match="not_your_seat"):
        Phone(ann.server, ann.code).ask(kind, **details)
    assert ann.catch_up().room.number == 2


def test_repeats_change_nothing_even_after_later_requests(server):
    secret = new_seed()
    ann = Phone.opening(server, "drop-dead", "Ann", secret)
    assert Phone.opening(server, "drop-dead", "Ann", secret).code == ann.code
    add = ann.to_request("add", name="Gran")
    for _ in range(2):
        ann.send(follower.REQUESTS, add)
    assert ann.names == ["Ann", "Gran"]
    ann.ask("remove", seat=ann.seat("Gran").id).send(follower.REQUESTS, add)
    assert ann.names == ["Ann"]


def test_the_next_guest_is_host_once_the_host_has_left(gather):
    ann, bo, cy = gather("drop-dead", "Ann", "Bo", "Cy")
    ann.ask("leave")
    assert bo.catch_up().ask("start").names == ["Bo", "Cy"]
    assert cy.catch_up().room.in_play


@pytest.mark.parametrize(
    ("game", "kind", "details", "code"),
    [
        ("drop-dead", "start", {}, "bad_rules"),
        ("five-dice", "start", {}, "bad_rules"),
        ("drop-dead", "rules", {"options": {"rounds": 0}}, "bad_rules"),
        ("drop-dead", "rules", {"options": {"jokers": True}}, "bad_rules"),
        ("five-dice", "rules", {"options": {"rounds": 1}}, "bad_rules"),
        ("five-dice", "add", {"name": "Gran"}, "bad_rules"),
        ("five-dice", "add", {"name": "Computer", "computer": "sharp"}, "bad_rules"),
        ("drop-dead", "add", {"computer": "steady"}, "bad_rules"),
        ("drop-dead", "rules", {"game": "chess", "options": {}}, "bad_rules"),
        ("drop-dead", "take_over", {}, "not_now"),
        ("drop-dead", "add", {"name": " "}, "bad_name"),
        ("drop-dead", "add", {"name": "x" * 25}, "bad_name"),
        ("drop-dead", "add", {"name": "a\u202eb"}, "bad_name"),
        ("drop-dead", "remove", {"seat": 9}, "not_now"),
        ("drop-dead", "rematch", {}, "not_now"),
        ("drop-dead", "react", {"reaction": "any words"}, "action"),
    ],
)
def test_what_cannot_be_done_is_refused_with_a_code(gather, game, kind, details, code):
    [ann] = gather(game, "Ann")
    with pytest.raises(Refused, match=code):
        ann.ask(kind, **details)
    assert ann.catch_up().room.number == 1


def test_a_wrong_full_started_finished_or_expired_code_says_so(server, gather):
    def refusal(code):
        phone = Phone(server, code)
        answer = phone.post(follower.REQUESTS, phone.to_request("join", name="Late")).json()
        assert answer["error"]
        return answer["code"]

    assert refusal("BBBBBB") == refusal("nonsense") == "wrong_code"
    assert refusal(gather("drop-dead", *"ABCDEFGH")[0].code) == "full"
    ann, bo = begin(gather("drop-dead", "Ann", "Bo", rounds=1))
    assert refusal(ann.code) == "started"
    play_out(ann, bo)
    ann.ask("leave")
    bo.ask("leave")
    assert refusal(ann.code) == "finished"
    server.now += 14 * DAY
    assert refusal(ann.code) == "expired"


def test_old_rooms_are_swept_and_a_slow_game_is_not(start, database_url):
    server = start(database_url)
    unused, ann = (Phone.opening(server, "drop-dead", "Ann") for _ in range(2))
    ann.ask("add", name="Bo").ask("start")

    def after(days):
        server.now += days * DAY
        server.app.state.rooms.storage.sweep(server.now)
        with server.database.statements() as connection:
            return set(connection.exec_driver_sql("SELECT room FROM room_entries").scalars())

    assert after(1) == {unused.code, ann.code}
    assert after(12) == {ann.code}
    with pytest.raises(Refused, match="expired"):
        unused.catch_up()
    ann.move("roll")
    assert after(13) == {ann.code}
    assert len(ann.move("roll").moves) == 2
    assert after(14) == set()
    with pytest.raises(Refused, match="wrong_code"):
        unused.catch_up()


def test_a_name_that_only_looks_the_same_is_told_apart_too(gather):
    _, other = gather("drop-dead", "Ann", "\u0410nn")
    assert other.seat("\u0410nn 2")
