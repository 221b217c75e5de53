import pytest

from tests.app.driver import Page
from tests.app.play import ALL_DEAD, go, set_up, turn


@pytest.mark.parametrize(
    ("presses", "typed", "options"),
    [
        ("ending-target", {}, {"target": 500}),
        ("ending-target poison", {"poison_face": 6}, {"target": 1000, "poison": 6}),
        ("ending-rounds", {"rounds": " 100 "}, {"rounds": 100}),
        ("ending-target", {"target": "5,000"}, {"target": 5000}),
        *(("ending-target", {"target": typed}, {"target": 1000}) for typed in ("1.000", "1\u202f000", "１，０００")),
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
        ("ending-target", {"target": "2,5"}, "The target must be a whole number from 1 to 5,000."),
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
        if len(thrown[first]) > 1:
            ties += 1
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


def emblems(page):
    return [block["emblem"]["picture"] for block in page.blocks("player")]


@pytest.mark.parametrize(
    ("preset", "options"),
    [("quick", {"rounds": 5}), ("luck", {"rounds": 5, "banking": "stake"}), ("standard", {"target": 500})],
)
def test_a_preset_replaces_the_ending_and_the_banking(page, preset, options):
    set_up(page, "ending-lowest", "banking", "bank-safe", f"preset-{preset}").reload()
    assert [tile["id"] for tile in page.blocks("menu")[-1]["controls"] if tile["pressed"]] == [f"preset-{preset}"]
    assert page.press("start").record.options == options


def test_house_rules_repeat_no_preset_and_show_the_one_in_force(page):
    [ways] = set_up(page, "preset-standard").blocks("pick-one")
    pressed = {way["label"]: way["pressed"] for way in ways["controls"]}
    assert pressed == {"Rounds": False, "Target": True, "Lowest out": False, "Rising floor": False}
    assert page.controls["target"]["placeholder"] == "500"
    assert page.press("target", value="300").blocks("fold")[0]["note"] == "Target 300"
    assert page.press("ending-rounds").controls["preset-quick"]["pressed"]
    assert page.press("preset-standard").controls["target"]["typed"] == ""


def test_the_fold_names_each_rule_that_the_presets_do_not_show(page):
    assert set_up(page, "preset-luck").blocks("fold")[0]["note"] == ""
    page.press("ending-lowest", "poison", "teams").press("poison-face", value="3")
    assert page.blocks("fold")[0]["note"] == "Lowest out · Banking · Poison 3 · Team Play"


def test_typing_a_name_into_the_computers_seat_makes_it_a_person():
    page = Page(link="drop-dead").press("name-1", value=" ")
    assert emblems(page) == ["cat", "sharp"]
    assert emblems(page.press("name-1", value="Bo")) == ["cat", "fish"]
    assert page.press("start").record.extra["bots"] == [None, None]


@pytest.mark.parametrize(
    ("names", "problem"),
    [
        (("Sam", "Sam"), "Two players are named Sam. Add an initial to one."),
        (("Sam", " sAM\u200b "), "Two players are named Sam. Add an initial to one."),
        (("Zoë", "Zoe\u0308"), "Two players are named Zoë. Add an initial to one."),
        (("Player 2", ""), "Two players are named Player 2. Add an initial to one."),
        (("Ann", "\u3164"), "Player 2’s name has nothing that can be seen. Type it again."),
        (("\u200d\u0301\u2800", "Bo"), "Player 1’s name has nothing that can be seen. Type it again."),
        (("Ann", "\u202eBo"), "Player 2’s name has a hidden character that turns text round. Type it again."),
        (("👨\u200d👩\u200d👧", "می\u200cنا"), None),
    ],
)
def test_players_must_be_told_apart_by_their_names(page, names, problem):
    assert set_up(page, name_0=names[0], name_1=names[1]).table["problem"] == problem
    assert page.can("start") == (problem is None)


def test_a_stored_game_with_names_that_setup_refuses_still_opens(page):
    set_up(page, people=4, name_0="A", name_1="B", name_2="C", name_3="D").press("start")
    stored = page.storage["table/drop-dead"]
    page.storage["table/drop-dead"] = stored.replace('"A","B","C","D"', '"Sam","Sam","\\u3164","\\u202eBo"')
    assert page.reload().press("roll").record.players == ("Sam", "Sam", "\u3164", "\u202eBo")


@pytest.mark.parametrize("second", ["remove-1", "add-player"])
def test_a_second_tap_after_removing_a_player_does_nothing(page, second):
    set_up(page, people=5).press("remove-1").wait(250).press(second)
    assert emblems(page) == ["cat", "heart", "star", "moon"]
    assert len(emblems(page.wait(300).press("remove-1"))) == 3


def test_an_emblem_is_picked_by_tapping_and_follows_its_player_into_the_game(page):
    assert emblems(set_up(page, "emblem-0", first=1).reload()) == ["heart", "fish"]
    assert page.press("start").record.extra["emblems"] == [1, 2]


def test_at_a_full_table_emblems_are_swapped(page):
    assert emblems(set_up(page, "emblem-0", people=8))[:3] == ["fish", "cat", "heart"]


def test_a_setup_whose_seats_an_earlier_release_changed_gets_emblems_by_seat():
    stored = '{"format":1,"names":["","",""],"seats":["person","person","bold"],"emblems":[4,5],"earlier":{"A":9}}'
    page = Page({"setup": stored}, link="drop-dead")
    assert (emblems(page), page.can("earlier-0"), page.notice) == (["cat", "fish", "bold"], False, None)


def test_earlier_players_are_offered_again_with_their_emblems(page):
    go(set_up(page, people=4, name_0="Ann", name_2="Cy", name_3="Di").press("start"), "new")
    page.press("remove-3").wait(500).press("remove-2").wait(500).reload()
    assert [chip["label"] for chip in page.blocks("menu")[0]["controls"]] == ["Add player", "Add Cy", "Add Di"]
    assert emblems(page.press("earlier-2", "earlier-1")) == ["cat", "star", "heart"]
    assert page.press("start").record.players == ("Ann", "Di", "Cy")
