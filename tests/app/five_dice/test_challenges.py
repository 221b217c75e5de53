"""Challenges between two devices that share nothing but links."""

import json
import random
from itertools import count

import pytest

from dicecup.app.five_dice.challenge import codes
from dicecup.app.table import share_links
from dicecup.cards.card import SIMPLE
from tests.app.driver import ADDRESS, NOON, Page
from tests.app.play import GREAT_GAME, export, finish_five_dice, go, import_file, shared_link

# A link of this release, which must open for ever.
ANNS_LINK = (
    "dice=AABI26fLJ7n5IUVZJt0p-WYS6A1bzfOAVlf7j3LFXX9baSYKhpkDCoJ6V30Fs6g33hBxM63i_TKUuZ4sMVFXUAABourfuGAAAAAAAAAD_wf_"
    "C_8P_xP_F_8b_x__I_8n_yv_L_8z_0FubjJbPg"
)
_MINUTES = count(1)


def phone(link=""):
    """No two clocks agree to the millisecond."""
    return Page(now=NOON + next(_MINUTES) * 60_000, link=link)


def signed_link(page, name):
    return shared_link(page.press("share").press("own-name", value=name).press("close"))


def play_badly(page):
    """Fills the card from the bottom."""
    for box in reversed(SIMPLE.boxes):
        page.press("roll", f"box-{box}")
    return page.wait(1000)


def standings(page):
    return [(each["name"], each["total"]) for each in page.table["rivals"]]


def rivalries(page):
    rows = go(page, "history").controls
    page.press("close")
    return {row["label"]: row["value"] for name, row in rows.items() if name.startswith("rivalry-")}


@pytest.fixture
def ann():
    return finish_five_dice(phone(), GREAT_GAME)


def test_a_released_link_opens():
    assert Page(link=ANNS_LINK).table["status"]["text"] == "Ann scored 333. Can you beat it?"


def test_the_senders_score_unfolds_a_turn_at_a_time_and_never_ahead(ann):
    bo = phone(signed_link(ann, "Ann"))
    assert standings(bo.press("roll")) == [("You", 0), ("Ann", 0)]
    assert standings(bo.press("box-chance")) == [("You", 8), ("Ann", 0)]  # the box can still be taken back
    assert standings(bo.press("undo")) == [("You", 0), ("Ann", 0)]
    assert not any("Ann had" in words for words in bo.said)
    assert standings(bo.press("box-chance", "roll")) == [("You", 8), ("Ann", 3)]
    assert "Ann had 3." in bo.said[-1]
    assert standings(bo.reload().press("box-twos")) == [("You", 14), ("Ann", 3)]
    assert standings(bo.press("roll")) == [("You", 14), ("Ann", 9)]


def test_the_end_says_who_won_and_compares_cards_and_choices(ann):
    bo = play_badly(phone(signed_link(ann, "Ann")))
    total = bo.table["total"]
    assert bo.table["result"]["headline"] == f"Ann wins by {333 - total}"
    assert bo.table["result"]["lines"] == ["Ann leads you 1–0 in games"]
    summary, cards = (grid["rows"] for grid in bo.press("compare").blocks("grid"))
    assert summary[0] == ["Total", str(total), "333"]
    assert float(summary[1][1]) > float(summary[1][2]) > 0
    assert [sum(int(row[column]) for row in cards) for column in (1, 2)] == [total, 333]


def test_a_link_back_tells_the_sender_once_and_a_rematch_goes_round_again(ann):
    first = signed_link(ann, "Ann")
    bo = play_badly(phone(first))
    answer, xp = signed_link(bo, "Bo"), ann.table["result"]["standing"]
    for _ in range(2):
        assert ann.reload(answer).panel["title"] == f"You win by {333 - bo.table['total']}!"
        assert bo.reload(first).panel["title"].startswith("Ann wins")
    assert (rivalries(ann), rivalries(bo)) == ({"Bo": "1–0"}, {"Ann": "0–1"})
    assert (len(ann.stored("history/")), ann.table["result"]["standing"]) == (1, xp)

    finish_five_dice(bo.press("rematch"), GREAT_GAME)
    assert (bo.table["result"]["standing"], bo.controls["share"]["tone"]) == ("Rematch: not ranked", "primary")
    play_badly(ann.reload(shared_link(bo)))
    assert "You and Ann are level, 1–1 in games" in bo.reload(shared_link(ann)).words
    assert rivalries(import_file(phone(), export(ann))) == {"Bo": "1–1"}


def test_in_a_group_every_answer_can_be_compared(ann):
    link = signed_link(ann, "Ann")
    bo, cy = play_badly(phone(link)), finish_five_dice(phone(link))
    from_bo, from_cy = signed_link(bo, "Bo"), signed_link(cy, "Cy")
    assert ann.reload(from_bo).reload(from_cy).panel["title"] == "A tie!"
    assert ann.press("rival-0").panel["title"].startswith("You win")
    assert rivalries(bo.reload(from_cy)) == {"Ann": "0–1", "Cy": "0–1"}


def test_an_answer_sent_again_with_a_name_gains_it(ann):
    bo = play_badly(phone(signed_link(ann, "Ann")))
    nameless, signed = shared_link(bo), signed_link(bo, "Bo")
    assert rivalries(ann.reload(nameless).reload(signed).reload(nameless).press("close")) == {"Bo": "1–0"}


def test_a_challenge_sent_again_with_a_name_gains_it_in_mid_game(ann):
    bo = phone(shared_link(ann)).press("roll", "box-chance", "roll")
    assert standings(bo.reload(signed_link(ann, "Ann")).reload()) == [("You", 8), ("Ann", 3)]


def test_an_answer_to_a_game_that_is_not_here_is_no_challenge(ann):
    tablet = phone(signed_link(play_badly(phone(signed_link(ann, "Ann"))), "Bo"))
    assert "answers a game that is not on this device" in tablet.words
    assert rivalries(play_badly(tablet.press("yes"))) == {}


def test_a_friends_game_counts_once_though_two_devices_answered_it(ann):
    link = signed_link(ann, "Ann")
    bo, tablet = play_badly(phone(link)), play_badly(phone(link))
    assert rivalries(import_file(bo, export(tablet))) == {"Ann": "0–1"}


def test_nobody_plays_against_themselves_or_keeps_score_with_the_nameless(ann):
    link = shared_link(ann)
    assert "rivals" not in ann.reload(link).table
    bo = play_badly(phone(link))
    assert bo.table["result"]["headline"].startswith("Friend wins")
    assert rivalries(bo) == {}


def test_help_from_the_coach_is_declared():
    hinted = finish_five_dice(phone().press("roll", "hint", "yes"))
    assert "Ann played with the coach’s help." in play_badly(phone(signed_link(hinted, "Ann"))).press("compare").words


@pytest.mark.slow
def test_any_game_survives_its_link_and_the_longest_name_fits():
    choose = random.Random(1)
    for _ in range(5):
        page = phone()
        while "result" not in page.table:
            kinds = choose.choices([("roll",), ("die-",), ("box-",)], [3, 6, 1])[0]
            page.tap(choose.choice([name for name in page.controls if name.startswith(kinds)]))
        link = signed_link(page.wait(4000), "𝒜" * 40)
        sender = codes.read(link.removeprefix("dice=")).sender
        assert [move for move in sender.game.moves if "hold" not in move] == [
            move for move in page.record.moves if "hold" not in move
        ]
        assert len(ADDRESS + "#" + link) <= 270


@pytest.mark.parametrize(("typed", "seen"), [(" Ann\u202e  Lee\n", "Ann Lee"), ("\u3164", "Friend"), ("<b>", "<b>")])
def test_a_name_is_only_text_that_can_be_seen(ann, typed, seen):
    assert standings(phone(signed_link(ann, typed)))[1][0] == seen


def test_a_link_is_replayed_before_it_is_believed(ann, page):
    data = share_links.unpack(shared_link(ann).removeprefix("dice="))
    same_box_twice, no_such_box = data[:79] + data[77:79] + data[81:], data[:77] + b"\xff\xff" + data[79:]
    for forged in (same_box_twice, no_such_box, data[:-1], data[:64] + b"\x02" + data[65:]):
        assert page.event("link", link=f"dice={share_links.pack(forged)}").notice.startswith(
            "That link cannot be played."
        )
        page.wait(20_000)
    assert page.storage == {}


@pytest.mark.parametrize("rivals", [7, [None], [{"name": "Bo", "finished_at": 1, "hinted": False, "moves": ["bank"]}]])
def test_a_stored_rival_that_does_not_replay_costs_no_game(ann, rivals):
    game = json.dumps(ann.record.to_dict() | {"rivals": rivals})
    page = import_file(phone(), game)
    assert (len(page.stored("history/")), rivalries(page)) == (1, {})


def test_beating_a_friend_is_celebrated_and_so_is_a_bonus_won_by_the_last_box():
    friend = phone(signed_link(play_badly(phone()), "Ann")).rig(*GREAT_GAME[:5], *GREAT_GAME[6:], GREAT_GAME[5])
    for box in (*SIMPLE.boxes[:5], *SIMPLE.boxes[6:]):
        friend.press("roll", f"box-{box}")
    friend.press("roll").cues.clear()
    friend.press("box-sixes")
    assert [cue["name"] for cue in friend.cues if cue["type"] == "moment"] == ["bonus", "win"]
