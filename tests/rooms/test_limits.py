"""Rooms, guesses and watchers are limited, and held requests are answered."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicecup.rooms import follower
from tests.rooms.phones import Phone, Refused


def hold(pool, phone):
    """A request to follow, once the server is holding it."""
    hub = phone.catch_up().server.app.state.rooms
    before, held = hub.followers, pool.submit(phone.send, follower.FOLLOW, phone.to_follow())
    while hub.followers == before and not held.done():
        time.sleep(0.002)
    return held


@pytest.mark.parametrize("settings", [{"room_limit": "2/hour"}, {"most_rooms": 2}])
def test_only_so_many_rooms_are_opened(start, settings):
    server = start(**settings)
    first, _ = (Phone.opening(server, "five-dice", "Ann") for _ in range(2))
    with pytest.raises(Refused, match="too_many_rooms"):
        Phone.opening(server, "five-dice", "Ann")
    assert Phone.opening(server, "five-dice", "Ann", first.secret).code == first.code


def test_after_too_many_wrong_codes_a_right_one_looks_the_same_but_seats_play_on(start):
    server = start(guess_limit="3/hour")
    ann = Phone.opening(server, "five-dice", "Ann")

    def guess(code):
        phone = Phone(server, code)
        return phone.post(follower.FOLLOW, phone.to_follow()).json().get("code")

    assert [guess(code) for code in (ann.code, "BBBBBB", "CCCCCC", ann.code, "FFFFFF")] == [
        *(ann.code, "wrong_code", "wrong_code", ann.code, "wrong_code")
    ]
    assert guess("GGGGGG") == guess(ann.code) == "too_many_guesses"
    assert ann.catch_up().names == ["Ann"]


def test_watchers_are_limited_and_never_crowd_out_a_player(start):
    server = start(room_watchers=2)
    ann = Phone.opening(server, "drop-dead", "Ann")
    with ThreadPoolExecutor(4) as pool:
        held = [hold(pool, Phone(server, ann.code)) for _ in range(2)]
        with pytest.raises(Refused, match="too_many_watchers"):
            hold(pool, Phone(server, ann.code)).result()
        held.append(hold(pool, ann))
        Phone(server, ann.code).join("Bo")
        assert [[entry["number"] for entry in each.result()["entries"]] for each in held] == [[2]] * 3


def test_a_held_request_is_answered_when_its_time_is_up_or_the_server_stops(server):
    ann = Phone.opening(server, "drop-dead", "Ann")
    assert ann.send(follower.FOLLOW, ann.to_follow(wait=0.01))["entries"] == []
    with ThreadPoolExecutor(1) as pool:
        held = hold(pool, ann)
        server.http.portal.call(server.app.state.rooms.release_followers)
        assert held.result(timeout=20)["entries"] == []


def test_a_phone_that_is_ahead_of_the_log_is_told_so(server):
    ann = Phone.opening(server, "drop-dead", "Ann")
    with pytest.raises(Refused, match="ahead"):
        ann.send(follower.FOLLOW, ann.to_follow() | {"after": 2})


def test_a_process_that_missed_a_change_still_decides_on_the_newest_room(start):
    """Two servers on one SQLite file hear nothing of each other."""
    one, other = start(), start()
    ann = Phone.opening(one, "drop-dead", "Ann")
    Phone(other, ann.code).join("Bo")
    assert ann.ask("start").names == ["Ann", "Bo"]  # alone, she would have been refused
    twin = Phone(other, ann.code, ann.secret)
    twin.send(follower.MOVES, ann.to_move("roll"))
    assert len(ann.move("roll").moves) == 1


@pytest.mark.postgres
def test_a_held_request_hears_of_another_process_even_after_the_line_was_cut(start, new_postgres_database):
    url = new_postgres_database()
    one, other = start(url), start(url)
    ann = Phone.opening(one, "drop-dead", "Ann")
    listeners = "pg_stat_activity WHERE datname = current_database() AND query ~ '^LISTEN'"
    with ThreadPoolExecutor(1) as pool:
        for name in ("Bo", "Cy", "Di"):
            held = hold(pool, ann)
            if name == "Cy":
                with one.database.statements() as connection:
                    assert connection.exec_driver_sql(f"SELECT pg_terminate_backend(pid) FROM {listeners}").all()
            Phone(other, ann.code).join(name)
            held.result(timeout=15)  # sooner than the room would be read again for its age
            assert ann.names[-1] == name
