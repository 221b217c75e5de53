"""axe-core, on whatever the page shows now."""

from sitebuild.node import MODULES
from tests.browser.player import at_rest

_RUN = """async (only) => (await axe.run(only ? { runOnly: only } : {})).violations.flatMap(
  ({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`))"""


def axe_faults(page, themes=("light", "dark")):
    """Only the colours differ between themes, so a second one is checked for contrast alone."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((MODULES / "axe-core/axe.min.js").read_text("utf-8") + ";0")
    found = []
    for theme in themes:
        page.emulate_media(color_scheme=theme)
        at_rest(page)
        only = None if theme == themes[0] else ["color-contrast"]
        found += [f"{theme}: {fault}" for fault in page.evaluate(_RUN, only)]
    return found
