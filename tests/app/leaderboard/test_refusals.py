"""What the server refuses reaches a player in the catalogue's words, never in the server's."""

import json
import re
from pathlib import Path

import pytest

import dicecup.server
from dicecup.app.kit.server import Failure, Refused
from dicecup.app.leaderboard.client import explain
from dicecup.app.leaderboard.problems import Problem, in_words
from tests.app.play import go

SOURCES = "".join(path.read_text("utf-8") for path in Path(dicecup.server.__file__).parent.glob("*.py"))
ENGLISH = "the server's own words"


def sentences_for(code):
    return explain(Refused(ENGLISH, code)), explain(Failure(503, code)), in_words(Problem(ENGLISH, 1, code))


def test_each_of_the_servers_codes_has_a_sentence_of_its_own():
    codes = set(re.findall(r'\bcode="(\w+)"', SOURCES))
    assert codes >= {"name_taken", "not_yours", "busy"}
    assert [code for code in codes if sentences_for(code) == sentences_for("unheard_of")] == []


@pytest.mark.parametrize("status", [400, 401, 403, 404, 409, 410, 413, 422, 429, 500, 503])
def test_no_screen_shows_the_servers_words(tab, status):
    def refuse(*paths):
        body = json.dumps({"error": ENGLISH, "move": None, "code": "unheard_of"})
        tab.tamper = lambda path, *_: (status, body) if path.startswith(paths) else None

    refuse("/v1/games")
    tab.finish()
    seen = [tab.notice, tab.standing]
    refuse("/v1")
    seen.append(tab.press("result-week").words)
    tab.press("you")
    for way in (["rename"] if tab.can("rename") else [], ["delete", "yes"]):
        seen.append(tab.press(*way).words)
    seen.append(tab.enter_code("A" * 20).words)
    assert [words for words in seen if "own words" in str(words)] == []
    assert re.search("The leaderboard|No player", seen[-1])


def test_nor_does_a_refusal_that_the_first_release_stored(tab):
    for number, what in enumerate(["was not counted", "failed its check"]):
        text = f"Your game of 20{number} {what}: {ENGLISH}."
        tab.storage[f"online/problem/{number}"] = json.dumps({"format": 1, "text": text})
    words = go(tab.reload(), "week").words
    assert ("did not accept your game of 200" in words, "201 is not verified" in words) == (True, True)
    assert "own words" not in words
