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


def seen_from(phone, **more):
    saved = {"format": 1, "code": phone.code, "secret": phone.secret, **more}
    return NOT_SHARING | {f"room/{phone.code}": json.dumps(saved)}, f"room={phone.code}"


def _as_newcomer(phone):
    return NOT_SHARING, f"room={phone.code}"


def no_room(server):
    return NOT_SHARING, "drop-dead"


def wrong_code(server):
    return NOT_SHARING, "room=BBBBBB"


def rooms_to_go_back_to(server):
    saved = {"format": 1, "code": "BKXRMF", "secret": "5e" * 16, "game": "drop-dead", "playing": True}
    return NOT_SHARING | {"room/BKXRMF": json.dumps(saved | {"names": LONG_NAMES[:3]})}, "drop-dead"


def new_lobby(server):
    return seen_from(Phone.opening(server, "drop-dead", None, rounds=5))


def full_lobby(server):
    host, *_ = _gather(server, "drop-dead", LONG_NAMES[:6], target=5000, banking="stake", poison=6, teams=True)
    return seen_from(host.ask("add", computer="bold"))


def invited(server):
    return _as_newcomer(_gather(server, "five-dice", FAMILY[:2])[0])


def own_turn(server):
    ann, _, _ = _started(server, "drop-dead", FAMILY, rounds=5, banking="stake")
    return seen_from(ann)


def absent_player(server):
    server.now -= 2 * _MINUTE
    _, guest, *_ = _started(server, "drop-dead", LONG_NAMES, rounds=5)
    server.now += 2 * _MINUTE
    return seen_from(guest)


def table_finished(server):
    phones = _started(server, "drop-dead", FAMILY, rounds=2)
    play_out(*phones)
    return seen_from(phones[0])


def _yatzy(server, names, rounds, card="nordic"):
    phones = _started(server, "yatzy", names, card=card)
    for phone in phones * rounds:
        phone.play()
    return phones


def yatzy_turn(server):
    return seen_from(_yatzy(server, FAMILY, 6)[0].play(1))


def yatzy_finished(server):
    return seen_from(_yatzy(server, FAMILY, 13, "classic")[0])


def yatzy_watched(server):
    return _as_newcomer(_yatzy(server, [*FAMILY, LONG_NAMES[0]], 7)[0].play(2))


def table_watched(server):
    phones = _started(server, "drop-dead", [*FAMILY, *LONG_NAMES[:2]], rounds=5)
    for phone in phones * 2:
        phone.play()
    return _as_newcomer(phones[0].play(1))


def big_screen(server, game, **options):
    screen, *phones = _gather(server, game, ["Television", *FAMILY], **options)
    return screen.ask("remove", seat=1), phones


def big_screen_lobby(server):
    return seen_from(big_screen(server, "drop-dead", rounds=2)[0])


def big_screen_result(server):
    screen, phones = big_screen(server, "drop-dead", rounds=2)
    with seeded(3):
        play_out(*begin([screen, *phones]))
    return seen_from(screen)


def rematch_lobby(server):
    phones = _started(server, "drop-dead", FAMILY, rounds=1)
    play_out(*phones)
    phones[1].ask("rematch")
    return seen_from(phones[2].ask("rematch"))


def _cards(server, names, moves):
    phones = _started(server, "five-dice", names)
    return [phone.play(count) for phone, count in zip(phones, moves, strict=True)]


def cards_in_play(server):
    return seen_from(_cards(server, [*FAMILY, LONG_NAMES[0]], [10, 16, 6, 12])[0])


def cards_watched(server):
    return _as_newcomer(_cards(server, FAMILY, [10, 16, 6])[0])


def own_card_full(server):
    return seen_from(_cards(server, ["Ann", *LONG_NAMES[:2]], [99, 4, 0])[0])


def cards_finished(server):
    phones = _started(server, "five-dice", FAMILY)
    for throws_a_turn, phone in enumerate(phones, 1):
        while move := next_move(phone, throws_a_turn):
            phone.move(move)
    phones[1].catch_up().ask("rematch")
    return seen_from(phones[2], resume_at=phones[2].room.opened_by)
