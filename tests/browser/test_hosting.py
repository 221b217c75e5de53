"""The built folder, on a host that does nothing for it."""

import json
import re

from dicecup.site.settings import content_security_policy
from sitebuild.chromium import wait_for_mark
from sitebuild.site import build_site, gzip_size
from tests.browser.hosts import roll


def assets_but_languages(site_folder):
    """A player fetches at most one of those."""
    config = re.search(r'id="config">(.*?)</script>', (site_folder / "index.html").read_text("utf-8"))[1]
    packs = [language.get("files", {}) for language in json.loads(config)["languages"].values()]
    return set((site_folder / "assets").iterdir()) - {site_folder / url for pack in packs for url in pack.values()}


def test_it_plays_from_a_subfolder_under_a_strict_policy_and_asks_nobody_else(page, host):
    host.headers["Content-Security-Policy"] = content_security_policy(None)  # as a header it binds the workers too
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(host.url)
    assert len(roll(page)) == 5
    wait_for_mark(page, "offline-ready")
    assert page.workers
    assert [url for url in asked if not url.startswith(host.url)] == []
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
    kept = set(re.findall(r'"url": "assets/([^"]+)"', (site_folder / "sw.js").read_text("utf-8")))
    assert kept == {file.name for file in assets_but_languages(site_folder)}
    licences = (site_folder / "licences.txt").read_text("utf-8")
    for name in ("lit-html", "Workbox", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION LICENSE", "Emscripten"):
        assert name in licences


def test_the_downloads_are_within_their_limits(site_folder):
    named = re.findall(r'(?:href|src)="(assets/[^"]+\.(?:js|css))"', (site_folder / "index.html").read_text("utf-8"))
    assert sum(gzip_size(site_folder / name) for name in ["index.html", *named]) <= 60_000
    assert sum(map(gzip_size, assets_but_languages(site_folder))) <= 5_600_000


def test_the_same_tree_builds_the_same_site(site_folder, tmp_path):
    build_site(tmp_path)
    assert (tmp_path / "sw.js").read_bytes() == (site_folder / "sw.js").read_bytes()
