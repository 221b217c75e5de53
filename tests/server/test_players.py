"""Tokens, names, leaving, and the operator's commands."""

import sys

import pytest
from sqlalchemy import select

from dicecup.cli import main
from dicecup.server import admin as admin_commands
from dicecup.server import names
from dicecup.server.errors import Refusal
from dicecup.server.schema import metadata
from dicecup.server.settings import Settings
from tests.server.harness import HOUR, Player, offline_game


def everything_in(server):
    with server.database.statements() as connection:
        return {name: connection.execute(select(table)).all() for name, table in metadata.tables.items()}


def test_a_token_is_stored_hashed_and_may_be_typed_loosely(server, ann):
    assert ann.token[:9] not in str(everything_in(server))
    typed = ann.token.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    assert Player(server, typed, "").get("/v1/me")["name"] == "Ann"
    assert Player(server, "WRONG", "").ask("GET", "/v1/me").status_code == 401
    assert server.http.get("/v1/me").headers["WWW-Authenticate"] == "Bearer"


def test_names_are_normalised_unique_and_stay_text(server, ann):
    for typed, shown in (("  Zoe\u0308   Ｂ ", "Zoë B"), ("李小龍", "李小龍"), ("<b>'; DROP--", "<b>'; DROP--")):
        assert ann.ask("PATCH", "/v1/me", {"name": typed}).json()["name"] == shown
    assert server.join().ask("PATCH", "/v1/me", {"name": "<B>'; drop--"}).status_code == 409
    ann.upload(offline_game())
    assert server.rows("name", scores="all") == [("<b>'; DROP--",)]


def test_made_up_names_never_run_out(server, monkeypatch):
    monkeypatch.setattr(names, "made_up", lambda digits: f"Otter {'1' * digits}")
    assert [server.join().name for _ in range(3)] == ["Otter 11", "Otter 111", "Otter 1111"]


@pytest.mark.parametrize("name", ["", "   ", "x" * 25, "a\0b", "a\u202eb", "a\u200bb", "\ud800", "\u2800", "ﷺﷺ"])
def test_names_that_cannot_be_shown_are_refused(name):
    with pytest.raises(Refusal):
        names.normalised(name)


@pytest.mark.parametrize(
    "name",
    ["Alice\u2800", "Bob (you)", "Bob (Yоu) ", "Bob ［you］", "Zoe" + "\u0301" * 3, "a\u0300\u0301\u0302\u0303\u0304"],
)
def test_names_made_to_mislead_are_refused(name):
    with pytest.raises(Refusal):
        names.normalised(name)


def test_real_names_and_emoji_are_kept_as_typed(ann):
    family = "👨\u200d👩\u200d👧\u200d👦"
    for name in (
        "Ann ❤️",
        family,
        f"☺ Ng {family} 1️⃣",
        "🇳🇿 Kiri 👍🏽",
        "Pornchai",
        "พรชัย",
        "Nguyễn",
        "Вова",
        "مریم",
        "Pom",
    ):
        assert ann.ask("PATCH", "/v1/me", {"name": name}).json().get("name") == name


def test_a_name_cannot_look_like_another_players(server):
    alice, other = server.join("Alice Moss"), server.join()
    for name in ("Аlice Moss", "AIice Moss", "ΑLICE ΜOSS", "A1ice M0ss", "Alice\u00a0rnoss"):
        assert other.ask("PATCH", "/v1/me", {"name": name}).status_code == 409, name
    assert other.ask("PATCH", "/v1/me", {"name": "Alíce Moss"}).status_code == 200
    assert alice.ask("PATCH", "/v1/me", {"name": "ALICE MOSS"}).status_code == 200


def test_the_shipped_list_sees_through_disguises_but_spares_places():
    blocked = names.BlockedNames(Settings().blocked_names)
    for name in ("Admin", "4dm1n", "The Ädmin", "admin42", "A d m i n", "xXDicecupXx", "аdmin", "АDМІN", "Porn King"):
        with pytest.raises(Refusal):
            blocked.check(name)
    for name in ("Scunthorpe", "Badminton", "Grape Ape", *(names.made_up(4) for _ in range(50))):
        blocked.check(name)


def test_the_operators_list_is_read_afresh(start, tmp_path):
    listed = tmp_path / "names.txt"
    listed.write_text("# nobody yet\n")
    player = start(blocked_names=listed).join()
    assert player.ask("PATCH", "/v1/me", {"name": "Snake Eyes"}).status_code == 200
    listed.write_text("\ufeffSnake*\r\n")
    assert player.ask("PATCH", "/v1/me", {"name": "Snakes"}).json()["error"] == "that name is not allowed here"
    listed.unlink()
    assert player.ask("PATCH", "/v1/me", {"name": "Snakes"}).status_code == 422


def test_leaving_deletes_everything_but_hashes(server, ann):
    ann.upload(ann.dealt_game())
    unfinished = ann.start(1)
    ann.merge(server.join())
    assert ann.ask("DELETE", "/v1/me").status_code == 204
    left = {name for name, rows in everything_in(server).items() if rows}
    assert left == {"spent_seeds", "deleted_tokens", "tallies", "health"}
    assert server.board()["players"] == 0
    assert ann.throw(unfinished).status_code == 401


def test_an_operator_hides_shows_renames_and_deletes(server, ann, capsys):
    def admin(*arguments):
        assert main(["admin", *arguments, "--database", server.url]) == 0
        return capsys.readouterr().out

    tables = [ann.dealt_game(), offline_game()]
    ann.upload(tables[0])
    assert admin("hide", "ann") == "ann is hidden from the boards.\n"
    ann.upload(tables[1])
    assert (server.board(scores="all")["players"], ann.get("/v1/me")["games"]) == (0, 2)
    for _ in range(2):
        admin("show", "Ann")
        assert server.rows("score", "games", scores="all") == [(max(table.state.total for table in tables), 2)]
    admin("rename", "Ann", "Bo")
    made_up = admin("rename", "Bo").removeprefix("Bo is now ").removesuffix(".\n")
    assert server.rows("name") == [(made_up,)]
    admin("delete", made_up)
    with pytest.raises(SystemExit, match="no player is called 'Ann'"):
        admin("delete", "Ann")
    assert server.rows("name") == []


def test_stats_give_players_games_and_who_came_back(server, capsys, monkeypatch):
    ann, bo, cy = (server.join() for _ in range(3))
    for players in ((ann, ann, bo), (ann, cy), (ann,)):
        server.now += 24 * HOUR
        for player in players:
            player.upload(offline_game())
    monkeypatch.setattr(admin_commands, "wall_clock", lambda: server.now)
    assert main(["admin", "stats", "--days", "4", "--database", server.url]) == 0
    assert capsys.readouterr().out.splitlines() == [
        " Day (UTC)  Players  New  Games  Back next day  New, back next day",
        "2027-03-10        0    0      0              -                   -",
        "2027-03-11        2    2      3           50 %                50 %",
        "2027-03-12        2    1      2           50 %                 0 %",
        "2027-03-13        1    0      1              -                   -",
    ]


def test_admin_makes_no_database(tmp_path):
    (tmp_path / "empty.db").touch()
    for name, cause in (("typo/board.db", "no such file"), ("empty.db", "holds no leaderboard")):
        with pytest.raises(SystemExit, match=cause):
            main(["admin", "stats", "--database", f"sqlite:///{tmp_path}/{name}"])
    assert not (tmp_path / "typo").exists()


def test_admin_without_the_extra_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "dicecup.server.admin", None)
    assert main(["admin", "hide", "Ann"]) == 1
    assert ".[server]" in capsys.readouterr().err
