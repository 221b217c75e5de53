"""Rooms for screens.py. Each is played on the server that it is given, and gives one phone's saves and its link."""

import json

from sitebuild.bench.rooms_phones import next_move
from tests.app.driver import seeded
from tests.browser.saves import LONG_NAMES
from tests.browser.with_server import NOT_SHARING
from tests.rooms.phones import Phone, begin, play_out

FAMILY = ["Ann", "Bo", "Cy"]
_MINUTE = 60_000


def _gather(server, game, names, **options):
    host = Phone.opening(server, game, names[0], **options)
    return [host, *(Phone(server, host.code).join(name) for name in names[1:])]


def _started(server, game, names, **options):
    phones = _gather(server, game, names, **options)
    with seeded(3):
        return begin(phones)


def _as(phone):
    ticket = {"format": 1, "code": phone.code, "secret": phone.secret}
    return NOT_SHARING | {f"room/{phone.code}": json.dumps(ticket)}, f"room={phone.code}"


def _as_newcomer(phone):
    return NOT_SHARING, f"room={phone.code}"


def no_room(server):
    return NOT_SHARING, "drop-dead"


def wrong_code(server):
    return NOT_SHARING, "room=BBBBBB"


def rooms_to_go_back_to(server):
    ticket = {"format": 1, "code": "BKXRMF", "secret": "5e" * 16, "game": "drop-dead", "playing": True}
    return NOT_SHARING | {"room/BKXRMF": json.dumps(ticket | {"names": LONG_NAMES[:3]})}, "drop-dead"


def new_lobby(server):
    return _as(Phone.opening(server, "drop-dead", None, rounds=5))


def full_lobby(server):
    host, *_ = _gather(server, "drop-dead", LONG_NAMES[:6], target=5000, banking="stake", poison=6, teams=True)
    return _as(host.ask("add", computer="bold"))


def invited(server):
    return _as_newcomer(_gather(server, "five-dice", FAMILY[:2])[0])


def own_turn(server):
    ann, _, _ = _started(server, "drop-dead", FAMILY, rounds=5, banking="stake")
    return _as(ann)


def absent_player(server):
    server.now -= 2 * _MINUTE
    _, guest, *_ = _started(server, "drop-dead", LONG_NAMES, rounds=5)
    server.now += 2 * _MINUTE
    return _as(guest)


def yatzy_in_play(server):
    return _as(_started(server, "yatzy", FAMILY)[0].move("roll"))


def table_finished(server):
    phones = _started(server, "drop-dead", FAMILY, rounds=2)
    play_out(*phones)
    return _as(phones[0])


def _cards(server, names, moves):
    phones = _started(server, "five-dice", names)
    return [phone.play(count) for phone, count in zip(phones, moves, strict=True)]


def cards_in_play(server):
    return _as(_cards(server, [*FAMILY, LONG_NAMES[0]], [10, 16, 6, 12])[0])


def cards_watched(server):
    return _as_newcomer(_cards(server, FAMILY, [10, 16, 6])[0])


def own_card_full(server):
    return _as(_cards(server, ["Ann", *LONG_NAMES[:2]], [99, 4, 0])[0])


def cards_finished(server):
    phones = _started(server, "five-dice", FAMILY)
    for throws_a_turn, phone in enumerate(phones, 1):
        while move := next_move(phone, throws_a_turn):
            phone.move(move)
    return _as(phones[2])
