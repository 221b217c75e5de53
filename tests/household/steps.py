"""What people do, and what happens to them. Each step says what came of it, or gives nothing if it was not possible."""

import base64
import re
from datetime import timedelta

from dicecup.games import GAMES
from tests.household import invariants
from tests.server.harness import HOUR

STEPS = {}
"""Each step, and how likely it is."""


def step(weight):
    def register(function):
        STEPS[function] = weight
        return function

    return register


def _begin(device, game):
    device.follow(game)
    device.try_to_press("again") or device.try_to_press("start")


def _play_some_or_all(device):
    return "finished" if device.play(device.chance.choice([5, 1500, 1500, 1500])) else "left unfinished"


# Playing.


@step(4)
def play_a_ranked_game(home, device):
    _begin(device, "five-dice")
    return _play_some_or_all(device)


@step(2)
def play_any_game(home, device):
    _begin(device, game := home.chance.choice(GAMES).name)
    return f"{game}, {_play_some_or_all(device)}"


@step(6)
def play_the_daily(home, device):
    device.follow("daily")
    if "result" in device.table:
        device.go("daily") and device.try_to_press("daily-play")
    if home.chance.random() < 0.1 and device.move() and device.try_to_press("hint"):
        device.try_to_press("yes")
    return _play_some_or_all(device)


@step(2)
def challenge_another(home, device):
    if not device.offered("share"):
        _begin(device, "five-dice")
        device.play()
    for sender, friend in [pair := (device, _another(home, device)), reversed(pair)]:
        if not sender.try_to_press("share"):
            return None
        sender.try_to_press("own-name", value=sender.name)
        links = [link for block in sender.blocks("copyable") for link in re.findall(r"#(\S+)", block["text"])]
        sender.press("close")
        friend.follow(links[-1])
        if sender is device:
            friend.play()
    return f"to {pair[1]} and back"


@step(1)
def play_with_real_dice(home, device):
    """Two people at Drop Dead. Every face that is typed must be in the record."""
    device.follow("drop-dead")
    if not device.offered("start"):
        device.try_to_press("setup") or (device.go("new") and device.try_to_press("yes"))
    if not (device.offered("real-dice") and _switch(device, "real-dice", on=True)):
        return None
    device.try_to_press("seat-1", value="person")
    device.press("start")
    typed, alive = [], 5
    for _ in range(home.chance.randrange(4, 12)):
        device.wait(2000)
        if not device.offered("face-1"):
            break
        faces = home.chance.choices(home.chance.choice(["123456", "1346"]), k=alive)
        device.press(*(f"face-{face}" for face in faces))
        typed.append("roll " + "".join(faces))
        survivors = sum(face not in "25" for face in faces)
        if survivors == alive and home.chance.random() < 0.7:  # straight on to the next throw, without Enter
            device.press("dead-1")
            typed.append("dead 1")
            survivors -= 1
        else:
            device.press("roll")
        alive = survivors or 5
        if home.chance.random() < 0.2:
            device.reload()
    assert list(device.record.moves) == typed, f"{device} typed {typed}, and has {device.record.moves}"
    device.try_to_press("setup") or (device.go("new") and device.try_to_press("yes"))
    _switch(device, "real-dice", on=False)
    return f"{len(typed)} throws"


@step(2)
def play_in_a_room(home, host):
    """Two or three phones. One may be put down, and then a computer may play for it."""
    game = home.chance.choice(GAMES).name
    if host.connection != "up" or not host.go(f"invite-{game}"):
        return None
    home.pass_time(1000)
    link = host.blocks("invite")[0]["link"].partition("#")[2]
    guests = [each for each in home.devices if each is not host and each.connection in ("up", "flaky")]
    for guest in guests:
        guest.follow(link)
        _until(home, lambda guest=guest: guest.offered("join"))
        guest.try_to_press("room-name", value=guest.name)
        guest.try_to_press("join")
    phones, outcome = [host, *guests], None
    if guests and _until(home, lambda: len(host.blocks("seat")) == len(phones) and host.try_to_press("start")):
        idle = home.chance.choice([None, guests[-1]])
        _play_a_match(home, phones, idle)
        outcome = f"{game} with {guests}, {idle or 'nobody'} idle"
        if len(phones) == 3 and home.chance.random() < 0.4:
            _play_again_without(home, *reversed(phones))
            outcome += f", and again without {phones[-1]}"
    for phone in phones:
        phone.try_to_press("close")
        phone.try_to_press("room|result-room")
        phone.try_to_press("room-leave|room-out")
        phone.try_to_press("yes")
        phone.follow("five-dice")
    return outcome


def _play_a_match(home, phones, idle=None):
    before = {phone: (set(phone.games), phone.rolls) for phone in phones}
    assert _until(home, lambda: _play_a_little(home, phones, idle), most=600), "the room's game does not end"
    for phone, (had, rolls) in before.items():
        [record] = [record for name, record in phone.games.items() if name not in had and "room" in record]
        invariants.nobody_is_credited_with_moves_of_a_computer(phone, record, phone.rolls - rolls)


def _play_again_without(home, bystander, guest, host):
    had = {name for name, record in bystander.games.items() if "room" in record}
    for phone in (host, guest):
        assert _until(home, lambda phone=phone: phone.try_to_press("again"))
        assert _until(home, lambda phone=phone: "result" not in phone.table)
    # Nobody waits for a player whom a computer stood in for, and then the game starts by itself.
    started = _until(
        home, lambda: host.frame["playing"] or (len(host.blocks("seat")) == 2 and host.try_to_press("start"))
    )
    assert started, f"the rematch does not start: {host.words}"
    _play_a_match(home, [host, guest])
    has = {name for name, record in bystander.games.items() if "room" in record}
    assert has == had, f"{bystander} never asked for the rematch, and has it in its history"


def _play_a_little(home, phones, idle):
    moved = False
    for phone in phones:
        while phone is not idle and "result" not in phone.table and phone.move():
            moved = True
    if idle and not moved and not phones[0].try_to_press("stand-in-.*"):
        home.pass_time(5000)
    return all("result" in phone.table and phone.offered("again") for phone in phones)


def _until(home, is_so, most=40):
    for _ in range(most):
        if is_so():
            return True
        home.pass_time(1000)
    return False


def _another(home, device):
    return home.chance.choice([each for each in home.devices if each is not device])


def _switch(device, name, *, on):
    return device.controls[name]["pressed"] == on or device.press(name)


# Looking after games and accounts.


@step(3)
def delete_a_game(home, device):
    """Mostly the last one."""
    if not (device.games and device.go("deleting")):
        return None
    rows = device.offered(r"delete-\d.*")
    row = home.chance.choice([rows[0], home.chance.choice(rows)])
    game = device.games[row.split("-", 2)[2]]
    device.press(row, "yes", "close")
    device.deleted.add(game["id"])
    return f"{game['game']}, {game['mode']}"


@step(1)
def delete_all_on_the_device(home, device):
    assert device.go("delete-all")
    device.press("yes").forget()
    return "done"


@step(2)
def import_from_another(home, device):
    other = _another(home, device)
    assert other.go("export")
    export = other.press("close").told("download")[-1]["text"]
    assert device.go("import", value=f"{base64.b64encode(export.encode()).decode()} games.json")
    device.try_to_press("close")
    device.deleted -= set(device.games)
    return f"from {other}"


@step(3)
def enter_anothers_code(home, device):
    others = [each for each in home.devices if each is not device and each.token]
    if not others:
        return None
    other = home.chance.choice(others)
    if not device.go("code", value=other.token):
        return None
    had, device.has_opted_out = device.has_opted_out, False  # each question says that it will send again
    device.press("recover")
    answer = device.try_to_press("merge-as-.*|yes")
    device.try_to_press("close")
    device.wait(11_000)
    device.has_opted_out = had and _is_switched_off(device)
    return f"{other}'s, {answer or 'no question'}"


@step(2)
def opt_out_or_in(home, device):
    if device.offered("opt-out"):
        device.has_opted_out = True
        device.press("opt-out")
        return "out, on the result"
    assert device.find("sharing")
    device.has_opted_out = device.controls["sharing"]["pressed"]
    device.press("sharing", "close")
    return "out" if device.has_opted_out else "in"


@step(1)
def delete_everything_on_the_server(home, device):
    """Whoever learns that their account is deleted stops sending, on any device."""
    if not (device.token and device.go("delete")):
        return None
    account = (home.profile(device.token) or {}).get("account")
    sharers = [
        each for each in home.devices if each.token and (home.profile(each.token) or {}).get("account") == account
    ]
    device.connection = home.chance.choice(["up", "deaf"])
    device.press("yes").connection = "up"
    device.wait(11_000)
    if account and device.try_to_press("delete"):
        assert "deleted nothing" not in device.press("yes").words, f"{device} denies what it has deleted"
    device.try_to_press("close")
    if not account:
        return None
    home.fall_quiet()
    for each in sharers:
        assert each.has_opted_out or not each.token, f"{each} goes on with a deleted account"
        each.has_opted_out = True
    return f"for {sharers}"


def _is_switched_off(device):
    assert device.find("sharing")
    is_off = not device.controls["sharing"]["pressed"]
    device.press("close")
    return is_off


# What goes wrong.


@step(4)
def change_the_network(home, device):
    device.connection = home.chance.choice(["up", "flaky", "flaky", "deaf", "down", "offline", "silent"])
    device.event("online")
    return device.connection


@step(3)
def change_the_clock(home, device):
    device.clock_is_fast_by = home.chance.choice([HOUR, HOUR, -HOUR, 26 * HOUR, -26 * HOUR])
    device.event("visible", visible=True)
    return f"{device.clock_is_fast_by // HOUR:+} h"


@step(3)
def sleep_until_late_the_next_day(home, _):
    """To 23:30 or 00:30, where an hour's error is a day's."""
    invariants.no_streak_or_date_changes_without_play(home)
    for device in home.devices:
        device.event("visible", visible=False)
    today = min(home.devices, key=lambda device: abs(device.clock_is_fast_by)).local_time
    then = today.replace(hour=23, minute=30) + timedelta(days=1, hours=home.chance.choice([0, 0, 1]))
    home.pass_time(max(HOUR, int(then.timestamp() * 1000) - home.server.now))
    for device in home.devices:
        device.event("visible", visible=True)
    invariants.no_streak_or_date_changes_without_play(home)
    return "done"


@step(2)
def reload(home, device):
    device.reload()
    return "done"


@step(1)
def wipe_the_storage(home, device):
    """As Safari does, which leaves cookies. An opt-out is lost with the rest, unless the server has heard of it."""
    profile = device.token and home.profile(device.token)
    comes_back = bool(profile and profile["account"] == _account_in_cookie(home, device))
    device.storage.clear()
    device.forget()
    device.has_opted_out = False
    device.connection = "up"
    device.reload()
    if comes_back:
        assert home.profile(device.token) == profile, f"{device} has not got its account back"
    device.has_opted_out = _is_switched_off(device)
    assert device.has_opted_out or not comes_back or profile["sharing"], f"{device} has lost its opt-out"
    return "and the cookie brings the account back" if comes_back else "for good"


def _account_in_cookie(home, device):
    return next(((home.profile(token) or {}).get("account") for token in device.cookies.values()), None)


@step(2)
def back_up_the_database(home, _):
    home.back_up()
    return "done"


@step(2)
def restore_the_database(home, _):
    if not home.backups:
        return None
    number = home.chance.randrange(len(home.backups))
    home.restore(home.backups[number])
    return f"backup {number + 1}"
