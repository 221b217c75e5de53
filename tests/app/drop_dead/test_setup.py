import pytest

from tests.app.play import ALL_DEAD, go, set_up, turn


@pytest.mark.parametrize(
    ("presses", "typed", "options"),
    [
        ("ending-standard", {}, {"target": 500}),
        ("ending-standard poison", {"poison_face": 6}, {"target": 1000, "poison": 6}),
        ("ending-rounds", {"rounds": " 100 "}, {"rounds": 100}),
        ("ending-target", {"target": "5,000"}, {"target": 5000}),
        ("ending-target", {"target": "٣٠٠"}, {"target": 300}),
        ("ending-lowest banking", {}, {"knockout": "lowest", "banking": "stake"}),
        ("banking bank-safe", {}, {"rounds": 5, "banking": "safe"}),
        ("banking banking poison poison teams teams", {}, {"rounds": 5}),
        ("ending-floor", {}, {"knockout": "floor", "floor_step": 4}),
        ("ending-floor teams", {}, {"knockout": "floor", "floor_step": 8, "teams": True}),
        ("ending-floor poison", {"poison_face": 1}, {"knockout": "floor", "floor_step": 15, "poison": 1}),
    ],
)
def test_choices_are_remembered_and_become_the_games_options(page, presses, typed, options):
    assert set_up(page, *presses.split(), people=4, **typed).reload().press("start").record.options == options


@pytest.mark.parametrize(
    ("press", "typed", "problem"),
    [
        ("teams", {}, "Teams need 4, 6 or 8 players."),
        ("ending-rounds", {"rounds": 101}, "The number of rounds must be a whole number from 1 to 100."),
        ("ending-target", {"target": 5001}, "The target must be a whole number from 1 to 5,000."),
        ("ending-target", {"target": "2.5"}, "The target must be a whole number from 1 to 5,000."),
        ("ending-floor", {"floor_step": 0}, "The floor step must be a whole number from 1 to 1,000."),
        ("banking", {"name_0": "x" * 25}, "A name can have 24 characters at most."),
        ("banking", {"name_0": "a\0"}, "A name has a character that cannot be shown."),
    ],
)
def test_an_impossible_game_says_why_and_does_not_start(page, press, typed, problem):
    assert set_up(page, press, **typed).tap("start").table["problem"] == problem
    assert page.reload().table["problem"] == problem
    assert page.record is None


def test_two_to_eight_players(page):
    assert not set_up(page).can("remove-0")
    assert not page.press(*["add-player"] * 6).can("add-player")
    assert len(page.press("start").table["seats"]) == 8


def test_names_in_any_script_stay_text(page):
    set_up(page, people=3, name_0="  <b>Zoë</b>  Ng ", name_1="さくら🎲", name_2="   ").press("start").reload()
    assert [seat["name"] for seat in page.table["seats"]] == ["<b>Zoë</b> Ng", "さくら🎲", "Player 3"]


def test_the_chosen_first_player_starts_and_partners_stay_opposite(page):
    set_up(page, "teams", people=4, name_0="A", name_1="B", name_2="C", name_3="D", seat_0="sharp", first=1)
    assert "A and C · B and D" in page.words
    assert page.press("start").record.players == ("B", "C", "D", "A")
    assert page.record.extra["bots"] == [None, None, None, "sharp"]


def test_removing_a_player_keeps_the_first_player(page):
    set_up(page, people=3, name_2="Cy", first=2).press("remove-0")
    assert page.press("start").record.players[0] == "Cy"


def test_the_high_die_roll_is_shown_and_ties_throw_again(page):
    set_up(page, people=8)
    ties = 0
    for _ in range(10):
        thrown = [dice["faces"] for _, dice in page.press("high-die").blocks("throws")[0]["items"]]
        first = int(page.controls["first"]["typed"])
        assert all(faces < thrown[first] for seat, faces in enumerate(thrown) if seat != first)
        assert page.said[-1] == f"Player {first + 1} threw highest, and goes first."
        ties += len(thrown[first]) > 1
    assert ties > 0
    assert page.press("start").record.players[0] == f"Player {first + 1}"


def test_the_poison_face_is_rolled_in_view_or_chosen_and_kills_alone(page):
    set_up(page, "poison")
    assert {page.press("poison-throw").blocks("dice")[0]["faces"][0] for _ in range(40)} == {1, 2, 3, 4, 5, 6}
    page.press("poison-face", value="3").press("poison-face", value="9").press("start")
    assert page.table["status"]["text"] == "3s drop dead"
    assert turn(page, ALL_DEAD, "33333").table["seats"][0]["total"] == 16


def test_a_new_game_goes_back_to_the_remembered_setup(page):
    go(set_up(page, name_0="Ann").press("start", "roll"), "new", "yes")
    assert page.reload().controls["name-0"]["typed"] == "Ann"
