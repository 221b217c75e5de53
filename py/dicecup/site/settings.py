"""Sets a built site's leaderboard, and all that follows from it, without building again."""

import hashlib
import json
import re
from collections.abc import Mapping
from urllib.parse import urlsplit

from dicecup.site import SiteError

OWN_ORIGIN = "."  # the leaderboard is wherever the page came from

_CONFIG = re.compile(r'(<script type="application/json" id="config">)(.*?)(</script>)')
_POLICY = re.compile(r'<meta http-equiv="Content-Security-Policy"[^>]*>\n')
_FIRST_ASSET = '<link rel="stylesheet"'
_BUILD = re.compile(rb'\Aconst BUILD = "\w+";\n')
_ADDRESS = re.compile(
    r"https?://([a-z0-9][a-z0-9.-]*|\[[0-9a-f:]+\])(:\d{1,5})?(/[\w.~%/-]*)?", re.ASCII | re.IGNORECASE
)


def checked_leaderboard(url: str) -> str:
    if url != OWN_ORIGIN and not _ADDRESS.fullmatch(url):
        raise SiteError(f"The leaderboard must be an address such as https://scores.example.org, not {url!r}.")
    return url.rstrip("/")


def is_our_page(page: bytes) -> bool:
    return b'<script type="application/json" id="first-view">' in page


def as_script_text(value: object) -> str:
    """JSON that cannot end the script element that holds it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def content_security_policy(leaderboard: str | None) -> str:
    connect = "'self'"
    if leaderboard not in (None, OWN_ORIGIN):
        address = urlsplit(leaderboard)
        connect += f" {address.scheme!s}://{address.netloc!s}"
    return (
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; "
        f"connect-src {connect}; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
    )


def configure(files: Mapping[str, bytes], leaderboard: str | None) -> dict[str, bytes]:
    """The site's files, with the page's settings and policy, and the build id that ties it to its service worker."""
    leaderboard = None if leaderboard is None else checked_leaderboard(leaderboard)
    page = _POLICY.sub("", files["index.html"].decode())
    before, opening, text, closing, after = _CONFIG.split(page)
    config = json.loads(text) | {"leaderboard": leaderboard, "build": None}
    if not (config["portal"] and config["portal"]["sdk"]):  # a portal's SDK loads more from hosts that it does not list
        policy = f'<meta http-equiv="Content-Security-Policy" content="{content_security_policy(leaderboard)}">\n'
        before = before.replace(_FIRST_ASSET, policy + _FIRST_ASSET, 1)
    config["build"] = hashlib.sha256((before + as_script_text(config) + after).encode()).hexdigest()[:16]
    changed = {"index.html": (before + opening + as_script_text(config) + closing + after).encode()}
    if "sw.js" in files:
        changed["sw.js"] = f'const BUILD = "{config["build"]}";\n'.encode() + _BUILD.sub(b"", files["sw.js"])
    return {**files, **changed}
