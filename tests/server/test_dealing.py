"""Verified games: commit, throw, repeat, fall back, expire."""

from sqlalchemy import func, select

from dicecup.core.chance import SeededDice, commitment, mixed_seed
from dicecup.progress.fair_play import read_throws
from dicecup.server.schema import deals
from tests.server.harness import HOUR, at, offline_game


def test_a_verified_game_is_dealt_from_the_promised_seed_and_counts_once(server, ann):
    table = ann.start(39, throws_a_turn=3)
    receipt = ann.upload(table).json()
    assert commitment(receipt["server_seed"]) == table.details["commit"]
    dice = SeededDice(mixed_seed(receipt["server_seed"], table.nonce))
    assert all(each.faces == dice.faces(each.throw) for each in read_throws(table.moves)[0])
    assert (receipt["total"], receipt["verified"], receipt["week"]) == (table.state.total, True, "2027-03-08")

    server.now += HOUR  # the last answer was lost
    assert ann.upload(table).json() == receipt
    entry = {"rank": 1, "name": "Ann", "score": table.state.total, "verified": True, "games": 1}
    assert server.board()["entries"] == server.board(scores="all")["entries"] == [entry]


def test_no_throw_is_dealt_twice(ann):
    table = ann.start(1)
    assert ann.ask("POST", "/v1/deals", {"game": table.details["id"]}).json() == {"commit": table.details["commit"]}
    first = ann.throw(table, hold=[1, 2], score=None).json()
    assert len(first["faces"]) == 3
    assert ann.throw(table, hold=[2, 1], score=None).json() == first
    for other in ({"hold": [1]}, {"hold": [], "score": "chance"}, {"nonce": "0" * 32}, {"number": 4}):
        assert ann.throw(table, **{"hold": [1, 2], "score": None} | other).status_code == 409


def test_an_illegal_choice_is_named_and_deals_nothing(ann):
    table = ann.start()
    assert "first throw" in ann.throw(table, hold=[1]).json()["error"]
    assert "first throw" in ann.throw(table, score="ones").json()["error"]
    ann.play(table, 1)
    for change, cause in (
        ({"hold": [1, 2, 3, 4, 5]}, "all five dice are held"),
        ({"hold": [], "score": "yacht"}, "no box 'yacht'"),
        ({"hold": [1], "score": "ones"}, "cannot be held"),
    ):
        answer = ann.throw(table, **{"score": None} | change)
        assert (answer.status_code, cause in answer.json()["error"]) == (422, True)
    assert ann.upload(ann.play(table)).json()["verified"]


def test_dice_can_be_released_and_there_is_no_fourth_throw(ann):
    table = ann.start(1)
    ann.throw(table, number=2, hold=[1, 2], score=None)
    assert len(ann.throw(table, number=3, hold=[], score=None).json()["faces"]) == 5
    assert "only three throws" in ann.throw(table, number=4, hold=[], score=None).json()["error"]


def test_holds_that_changed_no_throw_do_not_matter(ann):
    table = ann.dealt_game()
    moves = [table.moves[0], "hold 12", "hold 3", *table.moves[1:]]
    assert ann.upload(table, moves=moves).json()["verified"]


def test_a_game_that_went_local_counts_unverified(server, ann):
    for seen, answer_was_lost in ((0, False), (0, True), (5, False), (5, True)):
        table = ann.start(seen)
        if answer_was_lost:
            ann.throw(table)
        table.finish_offline()
        receipt = ann.upload(table).json()
        assert (receipt["verified"], bool(receipt["server_seed"])) == (False, seen > 0)
    assert server.rows("name") == []
    assert server.rows("verified", "games", scores="all") == [(False, 4)]


def test_a_request_that_arrives_after_the_upload_deals_nothing(ann):
    table = ann.start(5)
    late = table.request
    table.finish_offline()
    ann.upload(table)
    assert ann.ask("POST", "/v1/throws", late).json()["error"] == "that game is finished"


def test_going_local_cannot_take_back_what_was_sent(ann):
    other_holds, two_throws, disowned = ann.start(1), ann.start(1), ann.start(3)
    ann.throw(other_holds, score=None, hold=[] if other_holds.request["hold"] else [1])
    ann.throw(two_throws)
    ann.throw(two_throws, number=3, hold=[], score="ones" if two_throws.request["hold"] else None)
    for table in (other_holds, two_throws):
        table.finish_offline()
        assert ann.upload(table).status_code == 409
    assert ann.upload(offline_game(), id=disowned.details["id"]).status_code == 409


def test_a_last_throw_that_turned_out_badly_cannot_be_left_out(ann):
    table = ann.dealt_game()
    assert ann.throw(table, score=None).status_code == 200
    assert ann.upload(table).status_code == 409


def test_a_record_must_have_the_servers_faces(ann):
    table = ann.dealt_game()
    faces = "66666" if table.moves[0] != "roll 66666" else "11111"
    assert ann.upload(table, moves=[f"roll {faces}", *table.moves[1:]]).status_code == 409
    assert ann.upload(table, nonce="0" * 32).status_code == 409
    assert ann.upload(table, id="never-dealt").status_code == 410
    assert ann.upload(table).json()["verified"]


def test_a_game_belongs_to_its_player(server, ann):
    bo, table = server.join(), ann.start(1)
    assert bo.throw(table).status_code == 403
    assert bo.ask("POST", "/v1/deals", {"game": table.details["id"]}).status_code == 403
    assert bo.upload(ann.play(table)).status_code == 403
    assert ann.upload(table).status_code == 200
    assert bo.upload(table).json()["error"] == "that game is somebody else's"


def test_revealed_seeds_cannot_deal_an_offline_game(ann):
    table = ann.dealt_game()
    revealed = ann.upload(table).json()["server_seed"]
    for seed in (revealed, mixed_seed(revealed, table.nonce)):
        assert ann.upload(offline_game(int(seed, 16))).status_code == 409


def test_verified_starts_are_capped_for_each_day(start):
    server = start(daily_starts=2)
    ann, server.now = server.join(), at("2027-03-10 23:00")
    first, _ = ann.start(), ann.start()
    third = ann.ask("POST", "/v1/deals", {"game": "third"})
    assert (third.status_code, third.headers["Retry-After"]) == (429, "3601")
    assert ann.ask("POST", "/v1/deals", {"game": first.details["id"]}).status_code == 200
    assert ann.upload(offline_game()).status_code == 200
    server.now += HOUR
    assert ann.ask("POST", "/v1/deals", {"game": "third"}).status_code == 200


def test_an_abandoned_game_expires_but_can_be_finished_unverified(server, ann):
    waiting, begun, ended = ann.start(), ann.start(3), ann.dealt_game()
    server.now += 25 * HOUR
    assert ann.throw(waiting).status_code == 200
    assert ann.throw(begun).status_code == 410
    begun.finish_offline()
    assert [ann.upload(table).json()["verified"] for table in (begun, ended)] == [False, False]


def test_a_game_cannot_be_kept_alive(server, ann):
    table = ann.start(1)
    server.now += 23 * HOUR
    ann.play(table, 1)
    server.now += 2 * HOUR
    assert ann.throw(table).json()["error"] == "that game was begun more than a day ago"


def test_the_verified_board_counts_every_try(server, ann):
    _never_thrown, _abandoned, gone_local = ann.start(), ann.start(1), ann.start(3)
    gone_local.finish_offline()
    for table in (gone_local, ann.dealt_game(), offline_game(), offline_game()):
        ann.upload(table)
    ann.throw(gone_local, number=1, hold=[], score=None)  # a repeat
    assert (server.rows("games"), server.rows("games", scores="all")) == ([(3,)], [(4,)])
    server.now += 40 * 24 * HOUR
    ann.upload(ann.dealt_game())
    server.restart()
    assert (server.rows("games"), server.rows("games", week="2027-03-10")) == ([(1,)], [(3,)])


def test_old_deals_are_cleared_away_at_start(server, ann):
    finished, _ = ann.dealt_game(), ann.start(2)
    receipt = ann.upload(finished).json()
    server.now += 31 * 24 * HOUR
    ann.start(1)
    server.restart()
    with server.database.statements() as connection:
        assert connection.scalar(select(func.count()).select_from(deals)) == 1
    assert ann.upload(finished).json() == receipt
