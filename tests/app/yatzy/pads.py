"""Keeping score at Yatzy's scorepad."""

from tests.app.play import go


def scorepad(page, *names, card="classic"):
    go(page, "real", f"card-{card}").press(*["add-player"] * (len(names) - 2))
    if len(names) == 1:
        page.press("remove-1")
    for seat, name in enumerate(names):
        page.press(f"name-{seat}", value=name)
    return page.press("start")


def enter(page, **scores):
    for box, points in scores.items():
        page.press(f"box-{box}", f"points-{points}")
    return page


def fill_all_but(page, last):
    """Every other box of every card gets 0."""
    while box := next((name for name in page.controls if name.startswith("box-") and name != f"box-{last}"), None):
        page.press(box, "points-0")
    return page


def totals(page):
    return [seat["total"] for seat in page.table["seats"]]


def values(page):
    return [key["text"] for block in page.blocks("menu") for key in block["controls"]]
