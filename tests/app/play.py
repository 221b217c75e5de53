"""Things that a player does, each made of several presses."""

import base64
import json

from dicecup.cards.card import SIMPLE
from dicecup.core.chance import new_seed

# One throw for each box, in the card's order: 63 + 35 above, and 235 below.
GREAT_GAME = ("11123", "22213", "33312", "44412", "55512", "66612")
GREAT_GAME += ("66666", "66666", "22333", "12346", "23456", "66666", "66666")
ALL_DEAD = "22255"
# For each entry of the menu, how the ids of the controls behind it start.
BEHIND = {
    "ways": ("new", "coached", "real", "friends", "continue-", "ways-"),
    "progress": ("history", "drills"),
    "settings": ("install", "update", "bring"),
}


def go(page, *path):
    """Press these controls, starting from the menu. The first may be one that is behind an entry."""
    if page.panel:
        page.press("close")
    entry = [name for name, behind in BEHIND.items() if path and path[0].startswith(behind)]
    return page.press("menu", *entry, *path)


def games_in_history(page):
    """As the way to History counts them."""
    return go(page, "progress").controls["history"]["value"]


def finish_five_dice(page, throws=()):
    """One throw for each open box, in the card's order. Ends with the result ready."""
    page.rig(*throws)
    for box in SIMPLE.boxes:
        if page.controls[f"box-{box}"]["state"] != "filled":
            if not page.table["dice"][0]["face"]:
                page.press("roll")
            page.press(f"box-{box}")
    return page.wait(1000)


def set_up(page, *presses, people=2, **typed):
    """Drop Dead's setup, with this many people. `typed` fills in fields and lists, with _ for - in their ids."""
    go(page, "drop-dead").press("seat-1", value="person").press(*["add-player"] * (people - 2), *presses)
    for name, value in typed.items():
        page.press(name if name in page.controls else name.replace("_", "-"), value=str(value))
    return page


def turn(page, *throws):
    """Roll these throws at Drop Dead, and wait out the hand-over."""
    return page.rig(*throws).press(*["roll"] * len(throws)).wait(1800)


def finish_drop_dead(page):
    """Banks whenever it can. Ends with the result ready."""
    while "result" not in page.table:
        if name := next(filter(page.can, ("bank", "roll")), None):
            page.press(name)
        else:
            assert page.pending, "the game is stuck"
            page.wait(1200)
    return page.wait(1000)


def old_scorepad(page):
    """Five Dice with real dice, which only an earlier release could start."""
    record = {"format": 1, "game": "five-dice", "id": new_seed(), "mode": "real", "started_at": page.now, "moves": []}
    go(page, "five-dice").storage["table/five-dice"] = json.dumps(record)
    return page.reload()


def type_throw(page, faces):
    """Real dice, in either game."""
    if "keypad" not in page.table:
        page.press("roll")
    return page.press(*(f"face-{face}" for face in faces), "roll")


def export(page):
    go(page, "settings", "export").press("close")
    return page.told("download")[-1]["text"]


def import_file(page, content, name="backup.json"):
    data = content.encode() if isinstance(content, str) else content
    return go(page, "settings").press("import", value=f"{base64.b64encode(data).decode()} {name}").press("close")


def shared_link(page):
    """From a result: what follows the # in the message to share."""
    message = page.press("share").blocks("copyable")[0]["text"]
    page.press("close")
    return message.rpartition("#")[2]


def progress(page):
    """The Progress screen, once every recent game has been reviewed."""
    panel = go(page, "progress").panel
    page.press("close")
    return panel


def finish_yatzy(page):
    """People fill the first box that they may, after one throw. Ends with the result ready."""
    while "result" not in page.table:
        if name := next((name for name in page.controls if name.startswith("box-") and page.can(name)), None):
            page.press(name)
        elif page.can("roll"):
            page.press("roll")
        else:
            assert page.pending, "the game is stuck"
            page.wait(1200)
    return page.wait(3000)
