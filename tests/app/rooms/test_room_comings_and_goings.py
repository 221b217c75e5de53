"""People who are away, leave, are removed or come late; a class behind one address; and a restored database."""

import sqlite3
from contextlib import closing

import pytest

from dicecup.core.kind import WithFriends
from dicecup.games import GAMES
from dicecup.rooms.codes import LETTERS
from dicecup.server.rooms.hosting import AWAY_AFTER
from dicecup.server.settings import Settings
from tests.app.driver import seeded
from tests.app.play import go
from tests.app.rooms.phone import PhonePage, next_move, pass_time, play_out
from tests.rooms.phones import Phone
from tests.server.harness import Leaderboard

every_game = pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.name)


def link_of(phone):
    return "room=" + next(iter(phone.stored("room/"))).removeprefix("room/")


def seats_on_server(server, link):
    return Phone(server, link.removeprefix("room=")).catch_up().room.seating.seats


# Playing again.


def test_play_again_seats_only_those_who_ask_and_others_join_until_the_start(server, started):
    ann, bo, cy = phones = started("drop-dead", "Bo", "Cy")
    play_out(phones)
    winner = ann.result["headline"].split()[0]
    pass_time([bo.press("again"), ann.press("again"), cy, bo])
    di = PhonePage(server, link=ann.link).press("room-name", value="Di").press("join")
    pass_time([*phones, di])
    assert (bo.seats, bo.table["main"]["label"]) == (["Bo", "Ann", "Di"], "Start without them")
    assert "Waiting for Cy" in bo.words and not di.can("start")
    pass_time([bo.press("start"), ann, cy, di])
    assert cy.result["again"]["label"] == "Watch the rematch"
    play_out([ann, bo, cy.press("again"), di])
    assert (ann.games[1]["players"], len(cy.games)) == (["Bo", "Ann", "Di"], 1)
    assert "stand_ins" not in ann.games[1] and ann.games[1]["emblems"] == [1, 0, 3]

    wins = {seat.name: seat.wins for seat in seats_on_server(server, cy.press("again").link)}
    assert wins == {"Cy": int(winner == "Cy")}


def test_a_latecomer_to_a_finished_game_joins_the_next(server, started):
    ann, bo = phones = started("five-dice", "Bo")
    play_out(phones)
    late = PhonePage(server, {"own-name": '{"format":1,"name":"Cy"}'}, link_of(ann))
    assert late.result["again"]["label"] == "Join the next game"
    assert (late.press("again").seats, late.can("start")) == (["Cy"], False)
    pass_time([ann.wait(2000).press("again"), bo.wait(2000).press("again"), late, ann])
    assert [phone.can("roll") for phone in (ann, bo, late)] == [True] * 3


def test_the_room_changes_its_game_between_matches_and_keeps_its_wins(started):
    ann, bo = phones = started("drop-dead", "Bo")
    play_out(phones)
    pass_time([ann.press("setup", "add-computer", "game-five-dice"), bo])
    assert bo.result["again"]["label"] == "Go to the next game"
    pass_time([bo.press("again"), ann])
    assert (bo.table["title"], bo.seats, "1 win" in bo.words) == ("Five Dice", ["Ann", "Bo"], True)
    pass_time([ann.press("start"), bo])
    assert bo.table["title"] == "Turn 1/13"


def test_a_race_cannot_start_with_two_people_on_one_phone(lobby):
    ann, _ = lobby("drop-dead", "Bo")
    ann.press("add-person", "save-name", "game-five-dice")
    assert (ann.can("start"), ann.table["problem"]) == (False, "In this game, each player needs a phone of their own.")


# A computer's part.


@every_game
def test_a_computers_part_is_named_everywhere_and_earns_the_person_nothing(server, started, kind):
    with seeded(1):  # on these dice the computer beats Ann in every game
        ann, bo = started(kind.name, "Bo")
    play_out([ann], until=lambda: not next_move(ann) and (ann.result or "Bo is" in ann.line))
    ann.wait(120_000).press("stand-in-2")
    play_out([ann])
    ann.wait(60_000)
    play_out([bo.wait(2000)])
    turns = max(bo.games[0]["stand_ins"])
    assert turns == 13 or kind.name == "drop-dead"
    part = f"a computer played {turns} turn"
    for phone in (ann, bo):
        assert phone.result["headline"] == "Bo (with a computer) wins" and part in phone.words
        assert "Bo (with a computer) wins" in " ".join(phone.said) and "Bo wins" not in " ".join(phone.said)
        row = go(phone, "history").controls[next(name for name in phone.controls if name.startswith("game-"))]
        assert "with a computer" in row["detail"] or part in row["detail"]
        phone.press(row["id"])
        if "review-seat" in phone.controls:
            phone.press("review-seat", value="1")
        assert part in phone.words and "flawless" not in phone.words
    assert (bo.result["unlocked"], "Unlocked" in " ".join(bo.said)) == ([], False)
    assert [seat.wins for seat in seats_on_server(server, link_of(ann))] == [0, 0]
    if bo.can("own-review"):
        assert "flawless" not in bo.press("own-review").words and part in bo.words


# Hosts.


def test_a_guest_takes_over_a_lobby_whose_host_has_gone_and_all_are_told(server, lobby):
    ann, bo, cy = phones = lobby("drop-dead", "Bo", "Cy")
    for _ in range(8):  # a host who is there is heard from every 25 seconds
        server.now += 24_000
        pass_time([bo, ann], 1)
        assert "take-over" not in bo.controls
    ann.network = "down"
    server.now += AWAY_AFTER
    pass_time([bo.wait(0).press("take-over"), cy])
    assert (bo.notice, cy.notice, cy.seats) == ("You are now the host.", "Bo is now the host.", ["Bo", "Cy"])
    assert bo.can("start")
    ann.network = "up"
    assert ann.reload().notice == "Bo is now the host."
    pass_time([ann.press("join"), *phones])
    assert bo.seats == ["Bo", "Cy", "Ann"]


def test_all_are_told_once_when_the_host_leaves_a_game(started):
    ann, bo, cy = started("drop-dead", "Bo", "Cy", rounds=5)
    pass_time([ann.press("room", "room-leave", "yes"), bo, cy])
    assert (bo.notice, cy.notice) == ("You are now the host.", "Bo is now the host.")
    assert cy.reload().notice is None


@pytest.mark.parametrize(("game", "change"), [("drop-dead", "teams"), ("yatzy", "card-nordic")])
def test_a_rooms_rules_leave_the_hosts_own_setup_alone(server, lobby, game, change):
    ann, bo = lobby(game, "Bo")
    setups = {key: text for key, text in ann.storage.items() if "setup" in key}
    before = bo.words
    pass_time([ann.press("rules", change, "use-rules"), bo])
    assert bo.words != before
    assert {key: text for key, text in ann.storage.items() if "setup" in key} == setups
    assert not go(ann, game).controls[change]["pressed"]


@every_game
def test_a_host_may_be_a_big_screen_that_plays_no_seat(server, lobby, kind):
    screen, bo, cy = phones = lobby(kind.name, "Bo", "Cy")
    pass_time([screen.press("big-screen"), bo, cy])
    assert (bo.seats, bo.table["problem"]) == (["Bo", "Cy"], "Waiting for the host to start.")
    link = screen.link
    pass_time([screen.press("start"), bo, cy])
    for _ in range(3):
        for phone in (bo, cy):
            while (move := next_move(phone)) and not phone.press(move).can("undo"):
                pass
        pass_time(phones, 3)
    view = screen.reload().table
    assert (view["screen"], view["invite"]["link"].endswith(link), view["awake"]) == ("watch", True, True)
    assert [seat["name"] for seat in view["seats"]] == ["Bo", "Cy"] and len(view["dice"]) == 5
    assert (view["cards"] is None) == (kind.name == "drop-dead")
    assert [name for name in screen.controls if not screen.can(name)] == []

    play_out(phones)
    assert (screen.result["headline"], screen.games) == (bo.result["headline"], [])
    pass_time([bo.press("again"), screen, cy.press("again"), screen])
    assert (screen.table["screen"], screen.result) == ("watch", None)


# Leaving.


@pytest.mark.parametrize("in_play", [False, True])
def test_leave_with_no_network_is_told_to_the_room_after_a_reload(server, lobby, in_play):
    ann, bo = lobby("drop-dead", "Bo")
    link = ann.link
    if in_play:
        pass_time([ann.press("start"), bo])
    bo.network = "down"
    bo.press(*(["room", "room-leave", "yes"] if in_play else ["room-leave"])).reload()
    assert "room" not in bo.table and "Your rooms" not in bo.press("menu", "together").words
    bo.network = "up"
    bo.reload()
    assert [seat.name for seat in seats_on_server(server, link) if not seat.left] == ["Ann"]
    assert bo.stored("room") == {}


def test_following_the_link_again_takes_back_a_leave_that_was_never_heard(server, lobby):
    ann, bo = lobby("drop-dead", "Bo")
    bo.network = "down"
    bo.press("room-leave").event("link", link=ann.link)
    bo.network = "up"
    pass_time([ann, bo], 20)
    assert ann.seats == bo.seats == ["Ann", "Bo"] and not bo.stored("room-to-leave")


@pytest.mark.parametrize("has_heard", [True, False])
def test_a_removed_player_stays_out_after_leave_and_the_link(lobby, has_heard):
    ann, bo = lobby("drop-dead", "Bo")
    ann.press("remove-2")
    bo.wait(2000 if has_heard else 0).press("room-leave").reload(ann.link)
    assert (bo.table["problem"], bo.can("join")) == ("The host has removed you from this room.", False)


def test_leave_with_a_full_card_says_what_is_lost_and_the_score_stands(started):
    ann, bo = started("five-dice", "Bo")
    total = ann.play_turns(13).table["total"]
    assert "computer" not in ann.press("room", "room-leave").words and "Your score stands" in ann.words
    ann.press("yes")
    play_out([bo])
    assert f"Ann scored {total}" in go(bo, "history").words and "computer" not in bo.words


def test_each_return_to_the_tab_ends_the_last_long_poll(lobby):
    [ann] = lobby("drop-dead")
    ann.delays["fetch"] = 25_000
    ann.wait(2000).effects.clear()
    for _ in range(6):
        ann.event("visible", visible=False).event("visible", visible=True)
    kinds = [effect["type"] for effect in ann.effects]
    assert kinds.count("fetch") == kinds.count("abort") == 6


# One address for many.


def test_a_class_of_forty_gets_in_with_their_typos_under_the_default_limits(server):
    hosts = [Phone.opening(server, "five-dice", "Host") for _ in range(40)]
    for pupil in range(40):
        for typo in range(5):
            phone = Phone(server, "BBB" + LETTERS[pupil // 16] + LETTERS[pupil % 16] + LETTERS[typo])
            assert phone.post("/v1/rooms/follow", phone.to_follow(0)).json()["code"] == "wrong_code"
        assert Phone(server, hosts[pupil].code).join("Pupil").places == (1,)
    assert int(Settings().guess_limit.removesuffix("/hour")) <= 10 * 60


def test_a_guest_who_has_found_the_room_joins_though_the_guesses_are_used_up(tmp_path):
    with Leaderboard(f"sqlite:///{tmp_path}/few.db", guess_limit="2/hour") as server:
        link = PhonePage(server, link="drop-dead").press("invite").link
        guest = PhonePage(server, link=link)
        for _ in range(3):
            PhonePage(server, link="room=BBBBBB")
        assert "Too many wrong codes" in PhonePage(server, link=link).words
        assert guest.wait(3000).reload().press("join").seats == ["Player 1", "Player 2"]


def test_invite_uses_the_phones_empty_room_again(server):
    ann = PhonePage(server, link="drop-dead").press("invite")
    link = ann.link
    for way_out, kind in zip([["room-leave"], ["menu", "five-dice"], []], GAMES * 3, strict=False):
        ann.press(*way_out).reload().press("menu", "together", f"invite-{kind.name}")
        assert (ann.link, ann.view["frame"]["game"], ann.seats) == (link, kind.name, ["Player 1"])
        assert ann.can("add-computer") == (kind.with_friends is WithFriends.IN_TURNS)

    go(ann, "drop-dead")
    Phone(server, link.removeprefix("room=")).join("Bo")
    second = ann.press("invite").link
    server.now += 3 * 86_400_000
    assert len({link, second, go(ann, "drop-dead").press("invite").link}) == 3


# A restored backup.


@every_game
@pytest.mark.parametrize("others_play_on", [False, True])
def test_a_phone_that_is_ahead_of_a_restored_room_reads_it_again(server, started, tmp_path, kind, others_play_on):
    ann, bo = phones = started(kind.name, "Bo", rounds=3)
    ann.press("roll")
    with closing(sqlite3.connect(tmp_path / "leaderboard.db")) as database, closing(sqlite3.connect("")) as backup:
        database.backup(backup)
        pass_time([bo.press("react", "react-wow"), ann], 3)
        if ann.can("roll"):
            ann.press("roll")
        backup.backup(database)
    server.app.state.rooms._live.clear()  # as the restart does
    if others_play_on:  # the log grows to the length that Ann knows, with other entries
        ann.network = "down"
        for _ in range(3):
            pass_time([bo], 3)
            bo.press("react", "react-clap")
        ann.network = "up"
    pass_time(phones, 10)
    play_out(phones)
    assert ann.result["headline"] == bo.result["headline"] and ann.games[0]["id"] == bo.games[0]["id"]
    assert "promised" not in ann.words and "moved on" not in " ".join(ann.said)


def test_a_turn_in_progress_that_the_server_has_lost_is_read_again(server, started, tmp_path):
    ann, _ = started("five-dice", "Bo")
    with closing(sqlite3.connect(tmp_path / "leaderboard.db")) as database, closing(sqlite3.connect("")) as backup:
        database.backup(backup)
        first = ann.press("roll").table["dice"]
        backup.backup(database)
    server.app.state.rooms._live.clear()
    assert ann.press("roll").press("roll").table["dice"] == first
