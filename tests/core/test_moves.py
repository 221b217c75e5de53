import pytest

from dicecup import MalformedMove
from dicecup.core.moves import parse_move


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        ("Roll 3, 3, 5, 1, 6", "roll 33516"),
        ("  ROLL\t3 3\u00a0516\r\n", "roll 33516"),
        ("roll 3,3,5,1,6,", "roll 33516"),
        ("Hold 5, 1", "hold 15"),
        ("hold ", "hold"),
        ("score full house", "score full_house"),
        ("Score  Three-Alike", "score three_alike"),
        ("score Small straight", "score short_run"),
        ("enter Yatzy 50", "enter five_alike 50"),
        ("BANK ", "bank"),
    ],
)
def test_moves_as_people_type_them(typed, spelled):
    assert parse_move(typed) == parse_move(spelled)
    assert str(parse_move(typed)) == spelled


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "a move is roll"),
        ("throw 12345", "a move is roll"),
        ("bank 7", "a move is roll"),
        ("roll", "lists the faces"),
        ("roll 12340", "1 to 6, not '0'"),
        ("roll 12347", "1 to 6, not '7'"),
        ("roll -1", "1 to 6, not '-'"),
        ("roll 1234²", "1 to 6, not '²'"),
        ("hold 6", "1 to 5, not '6'"),
        ("hold 0", "1 to 5, not '0'"),
        ("hold 33", "each position once"),
        ("score", "names its box"),
        pytest.param("roll " + "1" * 10**6, "short text", id="endless"),
        (12345, "short text"),
        (None, "short text"),
    ],
)
def test_what_is_not_a_move_is_refused_with_its_cause(text, cause):
    with pytest.raises(MalformedMove, match=cause):
        parse_move(text)
