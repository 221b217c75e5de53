"""Two phones tap at random in one room, in the pseudo-language. Nothing may raise, or bypass the catalogue."""

import random
import re

import pytest

from dicecup.rooms.codes import LETTERS
from sitebuild.languages.pseudo import PSEUDO
from tests.app.driver import parts, seeded
from tests.app.rooms.conftest import server  # noqa: F401
from tests.app.rooms.phone import PhonePage
from tests.languages.test_pseudo_play import plain_words

ONE_ROUND = {"setup": '{"format":1,"ending":"rounds","numbers":{"rounds":"1"}}'}
MOVES = ("roll", "box-", "bank", "start", "again")
LEADS_AWAY = ("menu", "room-leave", "room-out", "remove-", "review", "pause", "use-rules")


def weight(control):
    return 0 if control["id"].startswith(LEADS_AWAY) else 12 if control["id"].startswith(MOVES) else 1


@pytest.mark.parametrize("game", ["drop-dead", "five-dice"])
def test_random_taps_in_a_room_break_nothing_and_show_no_plain_word(server, catalogues, game):  # noqa: F811
    chance, found = random.Random(game), set()
    language = {"language": PSEUDO, "catalogue": catalogues[PSEUDO]}
    with seeded(5):
        host = PhonePage(server, dict(ONE_ROUND), **language).press("menu", "together", f"invite-{game}")
        phones = [host, PhonePage(server, link=host.link, **language).press("join")]
        steps_after_the_end = 0
        for _ in range(700):
            if all(phone.games for phone in phones):
                steps_after_the_end += 1
            if steps_after_the_end > 25:
                break
            phone = chance.choice(phones).wait(chance.choice([300, 1500]))
            if chance.random() < 0.02:
                phone.reload()
            offered = [part for part in parts(phone.panel or phone.view) if part.get("enabled")]
            [control] = chance.choices(offered, list(map(weight, offered)))
            phone.tap(control["id"], chance.choice(control.get("options", [["Жанна"], ["1"]]))[0])
            found |= plain_words(phone)
    assert {text for text in found if re.search("[a-zA-Z]", re.sub(f"[{LETTERS}]", "", text))} == set()
    assert steps_after_the_end > 25
