"""axe-core, on whatever the page shows now."""

from sitebuild.node import MODULES
from tests.browser.player import at_rest

_RUN = """async (only) => (await axe.run(only ? { runOnly: only } : {})).violations.flatMap(
  ({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`))"""


def axe_faults(page):
    """In the light theme and in the dark, where only the colours differ."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((MODULES / "axe-core/axe.min.js").read_text("utf-8") + ";0")
    found = []
    for scheme, only in [("light", None), ("dark", ["color-contrast"])]:
        page.emulate_media(color_scheme=scheme)
        at_rest(page)
        found += [f"{scheme}: {fault}" for fault in page.evaluate(_RUN, only)]
    return found
