"""A site made from an owner's settings file, in a subfolder."""

import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from dicecup.site import SiteError
from dicecup.site.export import export
from sitebuild.chromium import wait_for_mark
from tests.browser.hosts import hosting
from tests.browser.player import panel, press, visit

SETTINGS = """name = "Tom & Jerry’s <Dice>"
logo = "logo.png"
games = ["yatzy"]
address = "https://example.org/dice/"
operator = "The Corner Shop"
contact = "dice@example.org"

[colours]
felt = "#20305a"
accent = "#ff8fb0"
"""
NAME = "Tom & Jerry’s <Dice>"


@pytest.fixture
def settings(tmp_path):
    Image.new("RGB", (300, 200), "#c02020").save(tmp_path / "logo.png")
    (tmp_path / "site.toml").write_text(SETTINGS, "utf-8")
    return tmp_path / "site.toml"


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_it_has_its_name_colours_and_game_and_plays_offline(page, site_folder, settings, tmp_path):
    export(tmp_path / "dice", site=settings, source=site_folder)
    with hosting(tmp_path / "dice") as host:
        visit(page, host.url)
        wait_for_mark(page, "offline-ready")
        page.context.set_offline(True)
        page.reload()
        wait_for_mark(page)
        expect(page).to_have_title(f"{NAME}: Yatzy")
        expect(page.locator("[data-control=start]")).to_have_css("background-color", "rgb(255, 143, 176)")
        assert page.evaluate("getComputedStyle(document.body).getPropertyValue('--felt')") == "#20305a"
        press(page, "Menu")
        expect(panel(page, NAME)).not_to_contain_text(re.compile("Five Dice|Drop Dead"))
        page.context.set_offline(False)
        page.goto(host.url + "privacy.html")
        expect(page.locator("body")).to_contain_text("dice@example.org")


def test_its_files_replace_ours_and_a_mistake_changes_none(site_folder, settings, tmp_path):
    export(tmp_path / "dice", source=site_folder)
    written = export(tmp_path / "dice", site=settings, source=site_folder)
    files = contents(tmp_path / "dice")
    assert sorted(files) == written
    for name in (name for name in files if name.endswith((".html", ".xml", "manifest.json"))):
        shown = re.sub('<script type="application/json" id="config">.*', "", files[name].decode())
        assert re.findall("Dicecup|Five Dice|Drop Dead|five-dice|drop-dead", shown) == [], name
    manifest = json.loads(files["manifest.json"])
    assert (manifest["name"], manifest["background_color"]) == (NAME, "#20305a")
    for icon in manifest["icons"]:
        picture = Image.open(tmp_path / "dice" / icon["src"])
        assert ("{}x{}".format(*picture.size), picture.getpixel((90, 90))) == (icon["sizes"], (192, 32, 32, 255))

    (tmp_path / "logo.png").write_text("not a picture")
    with pytest.raises(SiteError, match=r"logo\.png cannot be read"):
        export(tmp_path / "dice", site=settings, source=site_folder)
    assert contents(tmp_path / "dice") == files
