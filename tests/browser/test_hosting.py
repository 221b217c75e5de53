"""The built folder, on a host that does nothing for it."""

import json
import re

from dicecup.site.settings import content_security_policy
from sitebuild.chromium import wait_for_mark
from sitebuild.site import build_site
from tests.browser.hosts import engine_worker, gzip_size, roll


def assets(site_folder):
    """Those that every device keeps, and each language's. Pyodide's plain script and Yatzy's coaches are neither."""
    page = (site_folder / "index.html").read_text("utf-8")
    config = json.loads(re.search(r'id="config">(.*?)</script>', page)[1])
    languages = [
        {site_folder / file["url"] for file in each.get("files", {}).values()} for each in config["languages"].values()
    ]
    plain_script = site_folder / config["files"]["scripts"]["pyodide"]["url"]
    other_cards = [site_folder / config["files"]["coaches"][card]["url"] for card in ("classic", "nordic")]
    return set((site_folder / "assets").iterdir()).difference([plain_script], other_cards, *languages), languages


def test_it_plays_from_a_subfolder_under_a_strict_policy_and_asks_nobody_else(page, host):
    host.headers["Content-Security-Policy"] = content_security_policy(None)  # as a header it binds the workers too
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(host.url)
    assert len(roll(page)) == 5
    wait_for_mark(page, "offline-ready")
    assert engine_worker(page)
    assert [url for url in asked if not url.startswith((host.url, "blob:"))] == []
    assert "'unsafe" not in page.locator("meta[http-equiv]").get_attribute("content")

    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    problems = {error["errorId"] for error in session.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert problems <= {"in-incognito"}


def test_the_manifests_pictures_have_the_sizes_it_states(page, site, site_folder):
    manifest = json.loads((site_folder / "manifest.json").read_text("utf-8"))
    for picture in manifest["icons"] + manifest["screenshots"]:
        page.goto(site + picture["src"])
        size = page.locator("img").evaluate("image => `${image.naturalWidth}x${image.naturalHeight}`")
        assert size == picture["sizes"]


def test_every_asset_is_kept_for_offline_and_licences_are_shipped(site_folder):
    precache = re.search("const PRECACHE = (.*?);", (site_folder / "sw.js").read_text("utf-8"))[1]
    kept = set(re.findall(r'"url": "assets/([^"]+)"', precache))
    assert kept == {file.name for file in assets(site_folder)[0]}
    licences = (site_folder / "licences.txt").read_text("utf-8")
    for name in (
        "idb",
        "lit-html",
        "Workbox",
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Emscripten",
    ):
        assert name in licences


def test_the_downloads_are_within_their_limits(site_folder):
    named = re.findall(r'(?:href|src)="(assets/[^"]+\.(?:js|css))"', (site_folder / "index.html").read_text("utf-8"))
    assert sum(gzip_size(site_folder / name) for name in ["index.html", *named]) <= 60_000
    kept, languages = assets(site_folder)
    kept |= {site_folder / name for name in ("index.html", "sw.js", "manifest.json", "licences.txt")}
    assert max(sum(file.stat().st_size for file in kept | language) for language in languages) <= 5_300_000


def test_the_same_tree_builds_the_same_site(site_folder, tmp_path):
    build_site(tmp_path)
    assert (tmp_path / "sw.js").read_bytes() == (site_folder / "sw.js").read_bytes()
