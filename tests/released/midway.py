"""Players who are in the middle of something when a release arrives. Each scene leaves one device."""

import json
import sqlite3
import tempfile
from contextlib import closing

from tests.app.driver import Page, seeded
from tests.app.play import GREAT_GAME, finish_five_dice, go, old_scorepad, set_up, shared_link, type_throw
from tests.app.rooms.phone import PhonePage, pass_time, play_out
from tests.app.yatzy.pads import enter, scorepad
from tests.server.harness import Leaderboard

ROOM_SETUP = '{"format":1,"ending":"rounds","numbers":{"rounds":"2"},"banking":"stake"}'


def table_as_seen(page):
    """Only what a player would miss, so that a later release may draw and word it as it likes."""
    table = page.table
    return {
        "dice": [[die["face"], bool(die.get("pressed"))] for die in table.get("dice", [])],
        "filled": [box["id"] for box in table.get("boxes", []) if box["state"] == "filled"],
        "total": table.get("total"),
    }


def coached():
    page = finish_five_dice(go(Page(), "coached"))
    return page.press("again", "roll", "box-chance", "roll", "die-2")


def real_card():
    page = old_scorepad(Page())
    for throw, box in zip(GREAT_GAME[:6], page.table["boxes"], strict=False):
        type_throw(page, throw).press(box["id"])
    return type_throw(page, "33516").press("die-1", "die-2", "roll", "face-3", "face-4")


def real_drop_dead():
    page = set_up(Page(), "real-dice", name_0="Ann", name_1="Bo").press("start")
    type_throw(type_throw(page, "13466"), "22255").wait(2000)
    return type_throw(page, "66643").press("face-6", "face-1")


def yatzy():
    """On the Nordic card, Ann and the computer have each had a turn, and Ann is in her second."""
    page = Page(link="yatzy").press("card-nordic").press("name-0", value="Ann").press("start")
    return page.press("roll", "box-chance").wait(10_000).press("roll", "die-1", "die-3")


def yatzy_scorepad():
    return enter(scorepad(Page(), "Ann", "Bo", "Cy"), fours=12, full_house=25, five_alike=50, ones=0)


def _signed_link(page, name):
    return shared_link(page.press("share").press("own-name", value=name).press("close"))


def challenged():
    """Bo has answered one challenge of Ann's, and is in the middle of another. Gives his page, and the links."""
    ann = finish_five_dice(Page(), GREAT_GAME)
    links = {"challenge": _signed_link(ann, "Ann")}
    bo = finish_five_dice(Page(now=ann.now + 60_000, link=links["challenge"]))
    links["reply"] = _signed_link(bo, "Bo")
    links["second challenge"] = shared_link(finish_five_dice(ann.press("again")))
    bo.event("link", link=links["second challenge"]).press("roll", "box-chance", "roll")
    return ann, bo, links


def _in_a_room(server, game):
    ann = PhonePage(server, {"setup": ROOM_SETUP, "own-name": '{"format":1,"name":"Ann"}'})
    ann.press("menu", "together", f"invite-{game}")
    bo = PhonePage(server, link=ann.link).press("room-name", value="Bo").press("join")
    pass_time([ann, bo])
    pass_time([ann.press("start"), bo])
    return ann, bo


def _rematch(*phones):
    pass_time(phones, 3)
    for phone in phones:
        phone.press("again")
    pass_time(phones, 3)


def five_dice_room(server):
    """One game is over. In the rematch Ann has filled a box that the server has yet to hear of."""
    ann, bo = _in_a_room(server, "five-dice")
    _rematch(ann.play_turns(13), bo.play_turns(13))
    pass_time([bo.play_turns(3), ann.play_turns(2)])
    return ann


def drop_dead_room(server):
    """One game is over, and the rematch waits for Bo's first throw."""
    ann, bo = _in_a_room(server, "drop-dead")
    play_out([ann, bo])
    _rematch(ann, bo)
    return bo


def yatzy_room(server):
    """Each has had a turn. Gives the phone whose throw it is."""
    phones = _in_a_room(server, "yatzy")
    for _ in phones:
        pass_time(phones, 6)
        next(phone for phone in phones if phone.can("roll")).play_turns(1)
    pass_time(phones, 6)
    return next(phone for phone in phones if phone.can("roll"))


def reopened(storage, now, server=None):
    page = PhonePage(server, dict(storage)) if server else Page(dict(storage), now=now)
    return page.wait(3000)


def plays_on(page):
    """What the next throw brings. Real dice lack its last faces, which are entered as sixes."""
    if "roll" not in page.controls:  # the scorepad, which has no dice
        return table_as_seen(enter(page, sixes=18))
    while "keypad" in page.table and not all(die["face"] for die in page.table["dice"]):
        page.press("face-6")
    return table_as_seen(page.press("roll"))


def _kept(storage, now, server=None):
    page = reopened(storage, now, server)
    return {"storage": storage, "now": now, "table": table_as_seen(page), "next": plays_on(page)}


def write_midway(folder, version):
    with seeded(19), tempfile.TemporaryDirectory() as made, Leaderboard(f"sqlite:///{made}/made.db") as server:
        ann, bo, links = challenged()
        alone = {"coached": coached(), "real card": real_card(), "real Drop Dead": real_drop_dead(), "challenged": bo}
        alone |= {"Yatzy": yatzy(), "Yatzy's scorepad": yatzy_scorepad()}
        devices = {name: _kept(page.storage, page.now) for name, page in alone.items()}
        in_rooms = {"Five Dice room": five_dice_room(server), "Drop Dead room": drop_dead_room(server)}
        in_rooms["Yatzy room"] = yatzy_room(server)
        with closing(sqlite3.connect(f"{made}/made.db")) as database:
            dump, now = "\n".join(database.iterdump()), server.now
        devices |= {name: _kept(phone.storage, now, server) for name, phone in in_rooms.items()}
    midway = {"devices": devices, "links": links, "challenger": ann.storage}
    (folder / f"midway-{version}.json").write_text(json.dumps(midway, indent=1, sort_keys=True) + "\n", "utf-8")
    (folder / f"midway-{version}.sql").write_text(dump + "\n", "utf-8")
