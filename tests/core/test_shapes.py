from typing import Annotated, Literal, NamedTuple, NotRequired, TypedDict

import pytest

from dicecup.core.errors import BadRecord
from dicecup.core.shapes import between, fits, read


class Row(NamedTuple):
    score: Annotated[int, between(0, 375)]
    faces: tuple[int, ...] = ()


class Board(TypedDict):
    kind: Literal["week"]
    rows: list[Row]
    counts: NotRequired[dict[str, int]]


def test_nested_shapes_are_built_and_defaults_stand_in_for_null():
    data = {"kind": "week", "rows": [{"score": 1, "faces": [2]}, {"score": 375, "faces": None}], "unknown": 1}
    assert read(data, Board) == {"kind": "week", "rows": [Row(1, (2,)), Row(375)]}


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"kind": None}, "missing_key"),
        ({"counts": None}, "missing_key"),
        ({"kind": ["week"]}, "bad_key"),
        *(({"rows": [row]}, "bad_key") for row in ({"score": 376}, {"score": True}, {"score": "1"}, {}, [1], None)),
        ({"counts": {"a": 1.5}}, "bad_key"),
    ],
)
def test_a_misfit_is_refused_by_its_key(change, code):
    data = {"kind": "week", "rows": []} | change
    with pytest.raises(BadRecord) as refusal:
        read(data, Board)
    assert (refusal.value.code, [refusal.value.values["key"]], fits(data, Board)) == (code, list(change), False)
