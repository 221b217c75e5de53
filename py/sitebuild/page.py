"""Fills in index.html's two markers."""

import json
from pathlib import Path
from typing import Any

from dicecup.site.settings import as_script_text
from sitebuild import BuildError

# In the page from the first byte, so that it shows even when no script or style arrives. The styles hold it back
# for a while, and the game takes it away as it starts.
_NOT_STARTED = (
    '<p id="not-started" class="paper">'
    "<span data-nosnippet>Dicecup has not started. It needs JavaScript, and a connection for its first visit.</span> "
    '<a href="" class="button" data-tone="primary">Retry</a></p>'
)
_HOME = '<noscript id="home"></noscript>'  # dicecup.site.pages.home fills it


def write_page(
    template: Path, stage: Path, assets: dict[str, list[str]], config: dict[str, Any], first_view: str
) -> None:
    urls = {name: [f"assets/{file}" for file in files] for name, files in assets.items()}
    head = [
        f'<link rel="stylesheet" href="{urls["styles"][0]}">',
        f'<script defer src="{urls["boot"][0]}" data-main="{urls["main"][0]}"></script>',
        *(f'<link rel="modulepreload" href="{url}">' for url in urls["main"]),
        f'<link rel="icon" type="image/svg+xml" href="{urls["icon"][0]}">',
    ]
    if "touch-icon" in urls:
        head += [
            f'<link rel="apple-touch-icon" href="{urls["touch-icon"][0]}">',
            '<link rel="manifest" href="manifest.json">',
        ]
    head.append(_data("config", config))
    page = template.read_text("utf-8")
    for marker, parts in {
        "head": head,
        "first-view": [_HOME, _data("first-view", json.loads(first_view)), _NOT_STARTED],
    }.items():
        comment = f"<!-- build:{marker} -->"
        if page.count(comment) != 1:
            raise BuildError(f"{template.name} must hold {comment} exactly once.")
        page = page.replace(comment, "\n".join(parts))
    (stage / "index.html").write_text(page, "utf-8")


def _data(name: str, value: object) -> str:
    return f'<script type="application/json" id="{name}">{as_script_text(value)}</script>'
