import pytest

from dicecup import BadRecord
from dicecup.core.chance import DealtDice, SeededDice
from dicecup.core.details import Details

SEED = "ab" * 16
LEAST = {"id": "game-1", "mode": "standard", "started_at": 0}


def test_details_are_written_as_they_were_read_without_other_keys():
    data = LEAST | {"mode": "daily", "day": "2028-02-29", "attempt": 1, "seed": SEED, "bots": [None, "bold"]}
    assert Details.from_dict(data | {"note": "mine"}).to_dict() == data


def test_the_dice_come_from_the_deal_or_else_the_seed_or_else_the_table():
    assert Details.from_dict(LEAST | {"seed": SEED, "deal": "1" * 195}).dice == DealtDice("1" * 195)
    assert Details.from_dict(LEAST | {"seed": SEED}).dice == SeededDice(SEED)
    assert Details.from_dict(LEAST).dice is None


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"id": None}, "id"),
        ({"id": "../x"}, "id"),
        ({"mode": ["daily"]}, "mode"),
        ({"mode": "daily"}, "day"),
        ({"started_at": True}, "started_at"),
        ({"finished_at": 10**13}, "finished_at"),
        ({"seed": SEED + "\n"}, "seed"),
        ({"day": "2026-02-29"}, "day"),
        ({"deal": "7" * 195}, "deal"),
        ({"hinted": "no"}, "hinted"),
        ({"bots": [1]}, "bots"),
    ],
)
def test_a_bad_detail_is_refused_by_name(change, named):
    with pytest.raises(BadRecord, match=f'"{named}"'):
        Details.from_dict(LEAST | change)
