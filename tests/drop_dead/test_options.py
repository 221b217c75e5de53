import pytest

from dicecup.core.errors import BadOptions
from dicecup.drop_dead.rules import DropDead
from tests.drop_dead.positions import start


def test_poison_changes_the_defaults():
    plain, poison = start().options, start(poison=4).options
    assert (plain.target, plain.floor_step, plain.deadly) == (500, 4, {2, 5})
    assert (poison.target, poison.floor_step, poison.deadly) == (1000, 15, {4})


@pytest.mark.parametrize("unset", [None, False, "off"])
@pytest.mark.parametrize("name", ["target", "rounds", "knockout", "floor_step", "banking", "poison", "teams"])
def test_null_false_and_off_mean_not_set(name, unset):
    assert start(**{name: unset}) == start()


@pytest.mark.parametrize("value", [3, None])
def test_an_unknown_option_is_refused_by_name(value):
    with pytest.raises(BadOptions, match="jokers"):
        start(jokers=value)


@pytest.mark.parametrize("left_out", ["target", "rounds", "knockout"])
def test_a_game_has_one_ending(left_out):
    endings = {"target": 50, "rounds": 5, "knockout": "lowest"}
    del endings[left_out]
    with pytest.raises(BadOptions, match=" and ".join(endings)):
        start(**endings)


@pytest.mark.parametrize(("name", "most"), [("target", 5000), ("rounds", 100), ("floor_step", 1000), ("poison", 6)])
def test_numbers_are_whole_and_within_their_limits(name, most):
    for value in (1, most):
        assert getattr(start(**{name: value}).options, name) == value
    for value in (0, -1, most + 1, 2.5, True, "3", [3]):
        with pytest.raises(BadOptions, match=f"{name} must be a whole number from 1 to {most:,}"):
            start(**{name: value})


@pytest.mark.parametrize(("name", "value"), [("banking", True), ("banking", []), ("knockout", "all"), ("teams", 1)])
def test_other_bad_values_are_refused_by_name(name, value):
    with pytest.raises(BadOptions, match=f"{name} must be"):
        start(4, **{name: value})


@pytest.mark.parametrize("seats", [0, 1, 9])
def test_two_to_eight_play(seats):
    with pytest.raises(BadOptions, match=f"2 to 8 players, not {seats}"):
        DropDead.start(["Ann"] * seats, {})


@pytest.mark.parametrize("seats", [2, 3, 5, 7])
def test_teams_need_two_pairs_or_more(seats):
    with pytest.raises(BadOptions, match="4, 6 or 8"):
        start(seats, teams=True)


@pytest.mark.parametrize("name", ["骰" * 24, "<b>Bo</b>", "ليلى"])
def test_names_in_any_script_are_kept_as_given(name):
    assert DropDead.start(["Ann", name], {}).players == ("Ann", name)


@pytest.mark.parametrize(
    ("name", "cause"), [("B" * 25, "longer than 24"), (" ", "needs a name"), ("B\no", "cannot be shown")]
)
def test_bad_names_are_refused(name, cause):
    with pytest.raises(BadOptions, match=cause):
        DropDead.start(["Ann", name], {})
