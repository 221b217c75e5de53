"""Sets a built site's leaderboard and address, and all that follows from them, without building again."""

import base64
import hashlib
import json
import re
from collections.abc import Mapping
from urllib.parse import urljoin, urlsplit

from dicecup.site import SiteError

OWN_ORIGIN = "."  # the leaderboard is wherever the page came from

_CONFIG = re.compile(r'(<script type="application/json" id="config">)(.*?)(</script>)')
_POLICY = re.compile(r'<meta http-equiv="Content-Security-Policy"[^>]*>\n')
_PREVIEW = re.compile(r'(<meta property="og:image" content=")[^"]*')
_FIRST_ASSET = '<link rel="stylesheet"'
_BUILD = re.compile(rb'\Aconst BUILD = "\w+";\n')
_ADDRESS = re.compile(
    r"https?://([a-z0-9][a-z0-9.-]*|\[[0-9a-f:]+\])(:\d{1,5})?(/[\w.~%/-]*)?", re.ASCII | re.IGNORECASE
)


def checked_leaderboard(url: str) -> str:
    if url != OWN_ORIGIN and not _ADDRESS.fullmatch(url):
        raise SiteError(f"The leaderboard must be an address such as https://scores.example.org, not {url!r}.")
    return url.rstrip("/")


def checked_address(url: str) -> str:
    """Where the site's page is published."""
    if not _ADDRESS.fullmatch(url):
        raise SiteError(f"The address must be one such as https://example.org/dicecup/, not {url!r}.")
    return url if url.endswith(("/", ".html")) else f"{url}/"


def is_our_page(page: bytes) -> bool:
    return b'<script type="application/json" id="first-view">' in page


def as_script_text(value: object) -> str:
    """JSON that cannot end the script element that holds it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def integrity(contents: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(contents).digest()).decode()}"


def short_hash(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:10]


def content_security_policy(leaderboard: str | None, address: str | None = None) -> str:
    # In a sandboxed frame, older WebKit takes 'self' to be nobody, so the site's own origin is named too.
    own = f"'self' {_origin(address)}" if address else "'self'"
    connect = f"{own} {_origin(leaderboard)}" if leaderboard and leaderboard != OWN_ORIGIN else own
    return (  # `blob:` is for Pyodide's script, which the page unpacks
        f"default-src 'none'; script-src {own} 'wasm-unsafe-eval' blob:; style-src {own}; img-src {own} data:; "
        f"connect-src {connect}; worker-src {own}; frame-src {own}; manifest-src {own}; "
        "base-uri 'none'; form-action 'none'"
    )


def _origin(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}"


def configure(files: Mapping[str, bytes], leaderboard: str | None, address: str | None = None) -> dict[str, bytes]:
    """The site's files, with the page's settings and policy, and the build id that ties it to its service worker."""
    leaderboard = None if leaderboard is None else checked_leaderboard(leaderboard)
    address = None if address is None else checked_address(address)
    page = _POLICY.sub("", files["index.html"].decode())
    page = _PREVIEW.sub(lambda tag: tag[1] + urljoin(address or "", "preview.jpg"), page)  # chat apps want it whole
    before, opening, text, closing, after = _CONFIG.split(page)
    config = json.loads(text) | {"leaderboard": leaderboard, "address": address, "build": None}
    if not (config["portal"] and config["portal"]["sdk"]):  # a portal's SDK loads more from hosts that it does not list
        rules = content_security_policy(leaderboard, address)
        policy = f'<meta http-equiv="Content-Security-Policy" content="{rules}">\n'
        before = before.replace(_FIRST_ASSET, policy + _FIRST_ASSET, 1)
    config["build"] = hashlib.sha256(
        (before + as_script_text(config) + after).encode() + files.get("manifest.json", b"")
    ).hexdigest()[:16]
    changed = {"index.html": (before + opening + as_script_text(config) + closing + after).encode()}
    if "sw.js" in files:
        changed["sw.js"] = f'const BUILD = "{config["build"]}";\n'.encode() + _BUILD.sub(b"", files["sw.js"])
    return {**files, **changed}
