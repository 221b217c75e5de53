"""Measures whatever the page shows now: nothing may scroll, be cut off or overlap, and targets are large enough."""

from pathlib import Path

from tests.browser.player import at_rest

SMALLEST = [(320, 568), (640, 360)]
DEVICES = [*SMALLEST, (375, 667), (390, 664), (390, 844), (844, 390), (820, 1180), (1920, 1080)]
PORTALS = [(800, 450), (821, 462), (907, 510), (1280, 720), (836, 470), (1031, 580)]
_MEASURE = (Path(__file__).parent / "layout_faults.js").read_text("utf-8")
# The page hears of its new size in the next frame, and may then draw another table.
_NEXT_FRAME = "document.body.animate(null, 1).finished.then(() => {})"


def layout_faults(page, sizes, **rules):
    """Each fault once, with the sizes that show it. The page is left at the last size."""
    at_rest(page)
    found = {}
    for width, height in sizes:
        if page.viewport_size != {"width": width, "height": height}:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(_NEXT_FRAME)
        for fault in page.evaluate(_MEASURE, rules):
            found.setdefault(fault, []).append(f"{width}×{height}")
    return [f"{fault} at {', '.join(where)}" for fault, where in found.items()]
