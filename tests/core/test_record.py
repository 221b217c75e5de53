import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicecup import BadRecord, DicecupError, MalformedMove, Record, replay

DATA = {
    "format": 1,
    "game": "drop-dead",
    "players": ["Zoë", "李"],
    "options": {"rounds": 1, "banking": "stake"},
    "moves": ["roll 15264", "roll 341", "bank"],
    "note": {"kept": [1.5, '[[{"\\' * 40]},
}
TEXT = json.dumps(DATA, indent=2, ensure_ascii=False)


def changed(**fields):
    return json.dumps(DATA | fields)


def test_a_record_keeps_everything_that_it_was_given():
    assert json.loads(Record.from_json(TEXT).to_json()) == DATA


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "marked"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_how_a_file_was_saved_changes_nothing(encoding, mark, line_end):
    assert Record.from_json((mark + TEXT.replace("\n", line_end)).encode(encoding)) == Record.from_dict(DATA)


def test_whole_numbers_may_be_written_with_a_point():
    written = changed(format=1.0, options={"rounds": 1.0, "banking": "stake"})
    assert replay(Record.from_json(written)) == replay(Record.from_dict(DATA))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (TEXT.replace("李", "Bo").encode("latin-1"), "not UTF-8"),
        (TEXT[:40], "not valid JSON.* line 4"),
        ("[]", "not a JSON object"),
        ("[" * 100_000, "nested too deeply"),
        ('{"format": 1, "format": 1}', "'format' twice"),
        ('{"format": NaN}', "not a usable number"),
        ('{"format": 1e999}', "not a usable number"),
        ('{"format": ' + "9" * 5000 + "}", "too long"),
        ("{}", 'no "format"'),
        (changed(format=True), "whole number"),
        (changed(format=1.5), "whole number"),
        (changed(format=2), "newer version"),
        (changed(game=None), '"game" .* missing'),
        (changed(game="chess"), "not 'chess'"),
        (changed(moves="bank"), '"moves" is a list'),
        (changed(players=["Ann", 2]), '"players" is a list of names'),
        (changed(options=[]), '"options" is an object'),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_damaged_record_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadRecord, match=cause):
        Record.from_json(data)


def test_a_move_that_is_not_text_is_named_by_its_number():
    with pytest.raises(MalformedMove, match=r"move 2: .* not 341"):
        Record.from_json(changed(moves=["roll 15264", 341]))


def test_a_record_may_have_4_mb_and_no_more():
    full = changed().encode().ljust(4 * 1024 * 1024)
    assert Record.from_json(full) == Record.from_dict(DATA)
    with pytest.raises(BadRecord, match="limit of 4 MB"):
        Record.from_json(full + b" ")


def test_a_record_may_have_200000_moves_and_no_more():
    assert len(Record.from_json(changed(moves=["bank"] * 200_000)).moves) == 200_000
    with pytest.raises(BadRecord, match="limit is 200,000"):
        Record.from_json(changed(moves=["bank"] * 200_001))


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(DATA["moves"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["rounds", "banking", "teams", "poison"]), inner),
    max_leaves=5,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.sampled_from(list(DATA)), VALUES)
@pytest.mark.slow
def test_any_value_in_any_field_replays_or_gets_a_short_printable_refusal(field, value):
    try:
        assert not replay(Record.from_json(changed(**{field: value}))).finished
    except DicecupError as error:
        assert str(error).isprintable()
        assert 0 < len(str(error)) < 250
