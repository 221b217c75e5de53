"""Yatzy's table in a room, which it knows only as its source of moves."""

from tests.app.rooms.phone import pass_time


def test_the_other_phone_sees_the_holds_and_the_box_and_nobody_has_undo_or_hints(started):
    phones = started("yatzy", "Bo")
    thrower, other = sorted(phones, key=lambda phone: not phone.can("roll"))
    thrower.press("roll", "die-1", "die-2", "roll")
    pass_time(phones, 5)
    assert [(die["face"], die["pressed"]) for die in other.table["dice"]] == [
        (die["face"], die["pressed"]) for die in thrower.table["dice"]
    ]
    assert not any(other.can(name) for name in ("roll", "die-3", "box-chance", "hint", "hurry"))
    assert not thrower.can("hint")
    points = thrower.controls["box-chance"]["points"]
    assert not thrower.press("box-chance").can("undo")
    pass_time(phones, 6)
    assert other.table["status"]["detail"].endswith(f": {points} points in Chance")
    assert (thrower.table["total"], other.table["total"]) == (points, 0)
    assert (thrower.can("roll"), other.can("roll"), other.can("undo")) == (False, True, False)
