"""Ranks, ties, neighbours and weeks."""

import random
from contextlib import suppress

from dicecup.server import boards, players
from tests.server.harness import at, offline_games_scoring


def test_an_empty_board_says_when_it_resets(server):
    server.now = at("2027-01-01 10:00")
    board = server.board()
    assert (board["week"], board["resets_at"], board["entries"]) == ("2026-12-28", "2027-01-04T00:00:00Z", [])
    assert (board["now"], board["first_view"], board["you"]) == (server.now, "verified", None)
    assert server.board(week="last")["week"] == "2026-12-21"


def test_equal_scores_share_a_rank_in_the_order_received(server, ann):
    bo, cy, di = (server.join(name) for name in ("Bo", "Cy", "Di"))
    turns = ((ann, 150), (cy, 160), (di, 150), (bo, 170), (ann, 160), (cy, 160), (bo, 150))
    for (player, _), table in zip(turns, offline_games_scoring(*(total for _, total in turns)), strict=True):
        player.upload(table)
    assert server.rows("rank", "name", "score", "games", scores="all") == [
        (1, "Bo", 170, 2),
        (2, "Cy", 160, 2),
        (2, "Ann", 160, 2),
        (4, "Di", 150, 1),
    ]
    server.now = at("2027-03-15 00:00")
    assert server.rows("name", scores="all") == []
    assert server.rows("name", scores="all", week="last", limit=1) == [("Bo",)]


def test_each_view_has_its_own_best(server, ann):
    tries, verified = 1, ann.dealt_game()
    while verified.state.total >= 175:  # the server's dice are its own
        tries, verified = tries + 1, ann.dealt_game()
    ann.upload(verified)
    ann.upload(*offline_games_scoring(175))
    assert server.rows("score", "verified", "games") == [(verified.state.total, True, tries)]
    assert server.rows("score", "verified", "games", scores="all") == [(175, False, 2)]


def test_ranks_and_neighbours_agree_with_plain_sorting(server):
    chance, best, crowd = random.Random(5), {}, [server.join() for _ in range(14)]
    with server.database.transaction() as connection:
        for received in range(30):
            player, total = chance.choice(crowd), chance.randrange(200, 206)
            number = players.named(connection, player.name)
            boards.enter(connection, number, [boards.Result("2027-03-08", total, True, received)])
            best[player] = min(best.get(player, (0, 0)), (-total, received))
    for player in crowd[:2]:
        player.ask("DELETE", "/v1/me")
        with suppress(KeyError):
            del best[player]

    order = sorted(best, key=best.get)
    expected = [(1 + sum(other[0] < best[player][0] for other in best.values()), player.name) for player in order]
    assert server.rows("rank", "name") == expected
    for place, player in enumerate(order):
        board = player.get("/v1/boards/weekly?limit=1")
        assert [(each["rank"], each["name"]) for each in board["around"]] == expected[max(0, place - 2) : place + 3]
        assert board["gap"] == (place > 3)
        assert (board["you"]["name"], board["players"]) == (player.name, len(order))
