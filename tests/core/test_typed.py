"""Slips that people make when they type a record: each is understood, or refused with what to type."""

import json

import pytest

from dicecup import DicecupError, Record, replay
from dicecup.drop_dead.options import NAMES

GAME = {"format": 1, "game": "drop-dead", "players": ["Ann", "Bo"], "moves": ["roll 11111", *["roll 22222"] * 2]}
MEANT = Record.from_dict(GAME | {"options": {"rounds": 1, "floor_step": 9}})
TEXT = json.dumps(GAME | {"options": {"rounds": 1}})
DETAILS = {"id": "a", "mode": "real", "started_at": 0}


@pytest.mark.parametrize(
    "fields",
    [
        {"rounds": 1, "floor_step": 9},
        {"Rounds": 1, "Floor step": 9, "options": None},
        {"rounds": 1, "options": {"floor_step": 9}},
        {"rounds": 1, "options": {"rounds": 1, "floor_step": 9}},
        {"Options": {"rounds": 1, "floor_step": 9}},
        {"options": {"Rounds": 1, "Floor step": 9}},
        {"game": "Drop Dead", "rounds": 1, "floor_step": 9},
        {" OPTIONS": {"rounds": 1}, "floorStep": 9},
    ],
)
def test_misplaced_options_are_understood(fields):
    assert Record.from_dict(GAME | fields) == MEANT


@pytest.mark.parametrize("name", NAMES)
def test_every_option_is_understood_beside_the_options(name):
    assert Record.from_dict(GAME | {name: 1}).options == {name: 1}


def test_every_key_is_understood_in_capitals():
    assert Record.from_dict({key.title(): value for key, value in MEANT.to_dict().items()}) == MEANT


@pytest.mark.parametrize("stray", [{"rounds": 1}, {"Options": {"rounds": 1}}, {"Moves": []}])
def test_a_game_that_the_app_stored_opens_as_it_was_played(stray):
    record = Record.from_dict(GAME | DETAILS | stray)
    assert (record.options, record.extra) == ({}, DETAILS | stray)
    assert not replay(record).finished


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (TEXT.replace('"options"', '"rounds": 2, "options"'), "keep only the one inside"),
        (TEXT.replace('"options"', '"Options": {"rounds": 2}, "options"'), "gives 'options' twice"),
        (TEXT.replace('"options"', '"option"'), 'type "options" in its place'),
        (TEXT.replace('"options": {"rounds"', '"rules": {"Rounds"'), 'type "options" in its place'),
        (TEXT.replace('"rounds"', '"round"'), "the options are target, rounds"),
        (TEXT.replace('"rounds": 1', '"rounds": "1"'), 'type "rounds": 1, without quotation marks'),
        (TEXT.replace('"rounds": 1', '"teams": "True"'), 'type "teams": true, without quotation marks'),
        (TEXT.replace('"format": 1', '"format": "1"'), 'type "format": 1, without quotation marks'),
        (TEXT.replace('"format"', "“format”"), "type straight double quotation marks"),
        (TEXT.replace('"Ann"', '"Ann”'), "type straight double quotation marks"),
        (TEXT.replace('"rounds"', '"rounds”'), "type straight double quotation marks"),
        (TEXT.replace('"', "'"), "type straight double quotation marks"),
        (TEXT.replace('"Bo"]', '"Bo",\n]'), "remove the trailing comma at line 1, column 59"),
        (TEXT.replace("1}}", "1},}"), "remove the trailing comma"),
        (f"// Friday\n{TEXT}", "remove the comment at line 1"),
        (f"```json\n{TEXT}\n```", "remove the ``` marks at line 1"),
        (TEXT.replace('"rounds": 1', '"teams": True'), "type true in small letters"),
        (TEXT.replace('"Ann", "Bo"]', '"“Ann”", "Bo"'), "expecting ',' delimiter"),
    ],
    ids=lambda value: "" if "{" in value else value,
)
def test_a_slip_is_refused_with_what_to_type(text, advice):
    with pytest.raises(DicecupError, match=advice):
        replay(Record.from_json(text))
