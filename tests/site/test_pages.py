"""The pages around the app, as `export` writes them from the real words. tests/browser/test_pages.py looks at them."""

import json
import re
from html import escape
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree

import pytest

from dicecup.app.kit.translations import key_of
from dicecup.games import GAMES
from dicecup.site import SiteError, pages
from dicecup.site.export import export
from sitebuild import ROOT
from sitebuild.languages.catalogues import catalogue_files
from sitebuild.languages.packs import catalogues_for_python, language_packs
from sitebuild.pages import add_page_parts
from tests.app.driver import Page, parts
from tests.app.play import go

ADDRESS, SERVER = "https://example.org/dice/", "https://scores.example.org"
LANGUAGES = ["en", *catalogue_files()]
NAMES = [kind.name for kind in GAMES]
APP = """<link rel="stylesheet" href="assets/app.css"><link rel="icon" href="assets/icon.svg">
<script type="application/json" id="config">{"portal":null}</script>
<noscript id="home"></noscript><script type="application/json" id="first-view">{}</script>"""


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.text += data

    def all(self, **wanted):
        return [tag for tag in self.tags if wanted.items() <= tag.items()]


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def folder_of(language, game):
    return f"{game}/" if language == "en" else f"{language}/{game}/"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    (folder / "assets").mkdir()
    for name, text in {"index.html": APP, "privacy.html": "", "assets/icon.svg": "", "assets/app.css": ""}.items():
        (folder / name).write_text(text)
    add_page_parts(ROOT, folder)
    return folder


@pytest.fixture(scope="module")
def site(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    export(folder, SERVER, address=ADDRESS, source=built)
    return contents(folder)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_game_has_its_own_title_picture_links_and_data(site, language):
    seen = set()
    for game in NAMES:
        html = site[f"{folder_of(language, game)}index.html"].decode()
        page = Parsed(html)
        assert (page.tags[0]["lang"], page.tags[0]["dir"]) == (language, "rtl" if language == "ar" else "ltr")
        assert page.all(rel="canonical")[0]["href"] == ADDRESS + folder_of(language, game)
        assert {link["hreflang"]: link["href"] for link in page.all(rel="alternate")} == {
            "x-default": f"{ADDRESS}{game}/",
            **{each: ADDRESS + folder_of(each, game) for each in LANGUAGES},
        }
        assert page.all(tag="iframe")[0]["src"].endswith(f"../?lang={language}#{game}")
        about, questions = json.loads(re.search(r'ld\+json">(.*?)</script>', html)[1])["@graph"]
        assert about["description"] == page.all(name="description")[0]["content"]
        assert all(escape(each["acceptedAnswer"]["text"]) in html for each in questions["mainEntity"])
        picture = site[page.all(property="og:image")[0]["content"].removeprefix(ADDRESS)]
        seen |= {re.search("<title>(.*?)<", html)[1], about["description"], picture}
        assert {"rules", "controls", "scoring", "tips", "questions"} <= {tag.get("id") for tag in page.tags}
    assert len(seen) == 3 * len(NAMES)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("game", NAMES)
def test_a_page_says_all_that_the_help_says(site, game, language):
    app = Page(link=game, language=language, catalogue=catalogues_for_python().get(language))
    blocks = go(app, "help").panel["blocks"]
    shown = [part for part in parts([blocks[0], *blocks[len(NAMES) :]]) if part["kind"] in ("text", "list")]
    said = [words for part in shown for words in part.get("items") or [part["text"]]]
    text = Parsed(site[f"{folder_of(language, game)}index.html"].decode()).text
    assert len(said) > 10
    assert [words for words in said if words not in text] == []
    Page()  # back to English


def test_every_link_leads_to_a_file_of_the_site(site):
    for name in (name for name in site if name.endswith(".html")):
        for tag in Parsed(site[name].decode()).tags:
            link = tag.get("href") or tag.get("src") or "data:"
            if not link.startswith("data:"):
                path = urlsplit(urljoin(ADDRESS + name, link)).path.removeprefix("/dice/")
                assert path in site or f"{path}index.html" in site, (name, link)


def test_the_sitemap_lists_the_app_and_every_page(site):
    listed = [each.text for each in ElementTree.fromstring(site["sitemap.xml"]).findall(".//{*}loc")]
    assert sorted(listed) == sorted(
        [ADDRESS, *(ADDRESS + folder_of(each, game) for each in LANGUAGES for game in NAMES)]
    )


def test_the_board_is_beside_five_dice_alone_and_is_small_by_itself(site):
    assert [game for game in NAMES if b"board-script" in site[f"{game}/index.html"]] == ["five-dice"]
    boards = [content for name, content in site.items() if name.endswith("board.html")]
    assert len(boards) == len(LANGUAGES)
    assert max(map(len, boards)) + len(site["pages/board-script.js"]) + len(site["pages/board-styles.css"]) < 10_000


def test_index_html_names_every_game_in_few_bytes(site):
    home = re.search(r"<noscript.*</noscript>", site["index.html"].decode(), re.DOTALL)[0]
    assert [link["href"] for link in Parsed(home).all(tag="a")] == [f"{game}/" for game in NAMES]
    assert len(home) < 2000


def test_pages_go_with_the_settings_that_they_needed(built, tmp_path):
    export(tmp_path / "plain", source=built)
    plain = contents(tmp_path / "plain")
    assert [name for name in plain if "board.html" in name or "sitemap" in name] == []
    assert b"board-script" not in plain["five-dice/index.html"]
    export(tmp_path / "full", SERVER, address=ADDRESS, source=built)
    export(tmp_path / "copy", source=tmp_path / "full")
    export(tmp_path / "full", source=built)
    assert contents(tmp_path / "copy") == contents(tmp_path / "full") == plain


def test_an_owners_own_sitemap_is_neither_removed_nor_replaced(built, tmp_path):
    export(tmp_path, source=built)
    (tmp_path / "sitemap.xml").write_text("theirs")
    before = contents(tmp_path)
    export(tmp_path, source=built)
    with pytest.raises(SiteError, match=r"sitemap\.xml is not Dicecup's"):
        export(tmp_path, address=ADDRESS, source=built)
    assert contents(tmp_path) == before


def test_a_shop_with_its_own_name_and_one_game_shows_nothing_of_ours(built):
    files, name = contents(built), 'Tom & "Jo" </script> $5'
    shop = pages.our_shop(files)._replace(name=name, games=("drop-dead",), address=ADDRESS, leaderboard=SERVER)
    written = {path: page.decode() for path, page in pages.with_pages(files, shop).items() if page != files.get(path)}
    assert len(written) == len(LANGUAGES) + len(["index.html", "sitemap.xml"])
    assert re.findall(r"Dicecup|Five Dice|five-dice|Jo. </script>", "".join(written.values())) == []
    assert f"one visit to {name}’s own page" in Parsed(written["drop-dead/index.html"]).text


def test_words_that_only_the_pages_say_are_in_no_download_of_the_apps():
    key = key_of("Switch on JavaScript to play here.")
    assert key in json.loads(language_packs()["en-XA"].whole.read_bytes())["keys"]
    assert key not in json.loads(catalogues_for_python()["en-XA"])["keys"]
