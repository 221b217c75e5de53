"""Backups, restores, and what devices make of a restore."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from dicecup.cli import main
from sitebuild.bench.server_players import Caller
from sitebuild.bench.server_rig import Server, postgres_folder
from tests.server.harness import Leaderboard, Player, daily_game, offline_game


@pytest.fixture
def admin(sqlite_url):
    return lambda action, file, url=sqlite_url: main(["admin", action, str(file), "--database", url])


@pytest.fixture
def backup(admin, sqlite_url, tmp_path):
    """Of a database with Ann in it, to which Bo was added afterwards."""
    with Leaderboard(sqlite_url) as server:
        server.join("Ann")
        admin("backup", tmp_path / "backup.db")
        server.join("Bo")
    return tmp_path / "backup.db"


def names_in(file):
    with closing(sqlite3.connect(file)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [name for (name,) in database.execute("SELECT name FROM players ORDER BY id")]


@pytest.fixture(params=["admin", "copied file", pytest.param("pg_restore", marks=pytest.mark.postgres)])
def way(request, admin, sqlite_url, tmp_path):
    """A database's URL, a way to back it up, and a way to restore it."""
    file = tmp_path / "backup"
    if request.param == "admin":
        return sqlite_url, lambda: admin("backup", file), lambda: admin("restore", file)
    if request.param == "copied file":
        return sqlite_url, lambda: admin("backup", file), lambda: shutil.copy(file, tmp_path / "leaderboard.db")
    url = request.getfixturevalue("new_postgres_database")()

    def run(program, *arguments):
        subprocess.run([postgres_folder() / program, f"--dbname={url}", *arguments], check=True)

    return (
        url,
        lambda: run("pg_dump", "--format=custom", f"--file={file}"),
        lambda: run("pg_restore", "--clean", "--if-exists", "--single-transaction", file),
    )


def test_devices_notice_a_restore_even_once_its_numbers_are_used_again(way):
    url, back_up, restore = way
    tables = [daily_game(), *(offline_game() for _ in range(8))]
    with Leaderboard(url) as server:
        ann, bookmarks = server.join("Ann"), {}
        for count, table in enumerate(tables, 1):
            ann.keep(table) if count == 1 else ann.upload(table)
            bookmarks[count] = ann.get("/v1/me/changes")["bookmark"]
            if count == 4:
                back_up()
                then = server.board(scores="all"), server.day()
        late = server.join()
    restore()
    with Leaderboard(url) as server:
        ann, late = Player(server, ann.token, "Ann"), Player(server, late.token, "")

        def start_again():
            return [count for count, at in bookmarks.items() if ann.get(f"/v1/me/changes?since={at}")["from_start"]]

        assert ((server.board(scores="all"), server.day()), start_again()) == (then, [5, 6, 7, 8, 9])
        assert "code" not in late.get("/v1/me")  # unknown, not deleted
        ann.keep(*(offline_game() for _ in range(5)))
        assert start_again() == [5, 6, 7, 8, 9]
        assert [ann.upload(table).status_code for table in tables[4:]] == [200] * 5
        assert (server.rows("games", scores="all"), ann.get("/v1/me")["games"]) == ([(8,)], 14)


def test_a_restore_after_a_crash_is_whole_and_keeps_what_it_replaced(admin, sqlite_url, tmp_path):
    database, backup = tmp_path / "leaderboard.db", tmp_path / "my backup?.db"
    (tmp_path / "site").mkdir()
    with Server(sqlite_url, tmp_path / "site") as server, closing(Caller(server.port)) as caller:
        first = caller.insist("POST", "/v1/players")["name"]
        admin("backup", backup)
        second = caller.insist("POST", "/v1/players")["name"]
        with pytest.raises(SystemExit, match=r"another process is serving .*stop it first"):
            admin("restore", backup)
    assert Path(f"{database}-wal").stat().st_size > 0
    admin("restore", backup)
    [kept] = tmp_path.glob("*.before-restore-*")
    assert (names_in(database), names_in(kept)) == ([first], [first, second])
    assert ([*tmp_path.glob("my*")], {file.stat().st_mode & 0o007 for file in (database, backup, kept)}) == (
        [backup],
        {0},
    )


@pytest.mark.parametrize("harm", [Path.unlink, lambda file: file.write_bytes(b"Not a database. " * 99)])
def test_a_lost_or_ruined_database_is_restored_whatever_lies_beside_it(admin, sqlite_url, backup, tmp_path, harm):
    database = tmp_path / "leaderboard.db"
    with Leaderboard(sqlite_url) as server:
        server.join("Cy")
        log = Path(f"{database}-wal").read_bytes()
    Path(f"{database}-wal").write_bytes(log)
    harm(database)
    admin("restore", backup)
    assert names_in(database) == ["Ann"]


def test_a_restore_makes_a_new_machines_database_and_keeps_an_old_ones_owner(admin, backup, tmp_path):
    database = tmp_path / "new/board.db"
    admin("restore", backup, f"sqlite:///{database}")
    owner = 4321 if os.geteuid() == 0 else os.geteuid()
    os.chown(database, owner, -1)
    database.chmod(0o660)
    admin("restore", backup, f"sqlite:///{database}")
    assert {(file.stat().st_uid, file.stat().st_mode & 0o777) for file in database.parent.iterdir()} == {(owner, 0o660)}
    assert names_in(database) == ["Ann"]


def test_a_bad_backup_is_refused_by_name_and_changes_nothing(admin, backup, tmp_path):
    whole = backup.read_bytes()
    for name, contents in {
        "text": b"Notes. " * 99,
        "cut": whole[: len(whole) // 2],
        "empty": b"",
        "newer": whole,
    }.items():
        (tmp_path / name).write_bytes(contents)
    with closing(sqlite3.connect(tmp_path / "newer")) as newer:
        newer.executescript("UPDATE alembic_version SET version_num = '999'")
    causes = {
        "text": "not a database",
        "cut": "malformed",
        "empty": "no leaderboard",
        "newer": "newer",
        "no": "no file",
    }
    for name, cause in causes.items():
        with pytest.raises(SystemExit, match=cause):
            admin("restore", tmp_path / name)
    with closing(sqlite3.connect(tmp_path / "leaderboard.db")) as older_server:
        older_server.execute("SELECT * FROM players").fetchall()
        with pytest.raises(SystemExit, match="another program has"):
            admin("restore", backup)
    assert (names_in(tmp_path / "leaderboard.db"), [*tmp_path.glob("*restore*")]) == (["Ann", "Bo"], [])


def test_a_backup_replaces_no_file_and_says_what_is_amiss(admin, backup, tmp_path):
    for arguments, cause in (
        ([backup], "exists already"),
        ([tmp_path / "leaderboard.db"], "exists already"),
        ([tmp_path / "typo/new.db"], "no folder"),
        ([tmp_path / "new.db", f"sqlite:///{tmp_path}/typo.db"], "no file"),
        ([tmp_path / "new.db", "postgresql://127.0.0.1/x"], "use pg_dump"),
    ):
        with pytest.raises(SystemExit, match=cause):
            admin("backup", *arguments)
    assert (names_in(backup), sorted(os.listdir(tmp_path))) == (["Ann"], ["backup.db", "leaderboard.db"])
