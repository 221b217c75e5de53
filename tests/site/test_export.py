import json
import re

import pytest

from dicecup.cli import main
from dicecup.site import SiteError
from dicecup.site.export import export
from dicecup.site.settings import as_script_text

PAGE = """<link rel="stylesheet" href="assets/{asset}">
<script type="application/json" id="config">{{"portal":null}}</script>
<script type="application/json" id="first-view">{{}}</script>"""


def built(folder, asset="one.css"):
    (folder / "assets").mkdir(parents=True)
    (folder / "assets" / asset).write_text("")
    (folder / "index.html").write_text(PAGE.format(asset=asset))
    (folder / "sw.js").write_text(f'const PRECACHE = [{{"url": "assets/{asset}"}}];')
    return folder


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_text() for file in folder.rglob("*") if file.is_file()}


def test_a_leaderboard_changes_the_settings_the_policy_and_the_build_together(tmp_path):
    export(tmp_path / "plain", source=built(tmp_path / "built"))
    export(tmp_path / "synced", "https://scores.example.org:8443/dice/", source=tmp_path / "plain")
    plain, synced = contents(tmp_path / "plain"), contents(tmp_path / "synced")
    config = json.loads(re.search(r'id="config">(.*?)<', synced["index.html"])[1])
    assert config["leaderboard"] == "https://scores.example.org:8443/dice"
    assert re.findall("connect-src [^;]*", synced["index.html"]) == [
        "connect-src 'self' https://scores.example.org:8443"
    ]
    assert re.findall(r'BUILD = "(\w+)"', synced["sw.js"]) == [config["build"]]
    assert config["build"] not in plain["sw.js"]

    export(tmp_path / "again", source=tmp_path / "synced")
    assert contents(tmp_path / "again") == plain


@pytest.mark.parametrize(
    "url",
    [
        "",
        "scores.example.org",
        "ftp://a.org",
        "https://a.org; script-src *",
        'https://a.org/"><b>',
        "https://a.org\n",
        "https://me:pw@a.org",
    ],
)
def test_a_bad_leaderboard_is_refused_before_anything_is_written(tmp_path, url):
    with pytest.raises(SiteError, match="must be an address"):
        export(tmp_path / "out", url, source=built(tmp_path / "built"))
    assert not (tmp_path / "out").exists()


def test_exporting_again_removes_our_old_files_and_keeps_the_owners(tmp_path):
    out = tmp_path / "out"
    export(out, source=built(tmp_path / "one"))
    (out / "CNAME").write_text("dice.example.org")
    (out / "assets/logo.png").write_text("theirs")
    export(out, source=built(tmp_path / "two", "two.css"))
    assert set(contents(out)) == {"CNAME", "assets/logo.png", "assets/two.css", "index.html", "sw.js"}


@pytest.mark.parametrize("name", ["index.html", "sw.js"])
def test_somebody_elses_site_is_not_overwritten(tmp_path, name):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / name).write_text("theirs")
    with pytest.raises(SiteError, match=f"{name} is not Dicecup's"):
        export(tmp_path / "out", source=built(tmp_path / "built"))
    assert contents(tmp_path / "out") == {name: "theirs"}


def test_a_checkout_says_how_to_get_a_site(tmp_path, capsys):
    assert main(["export", str(tmp_path)]) == 1
    assert "python build.py" in capsys.readouterr().err


def test_data_cannot_close_its_script_element():
    value = {"name": "</script><!-- é"}
    assert "<" not in as_script_text(value)
    assert json.loads(as_script_text(value)) == value


def test_an_address_reaches_the_links_the_preview_and_the_policy_and_can_be_taken_away(tmp_path):
    source = built(tmp_path / "built")
    page = source / "index.html"
    page.write_text('<meta property="og:image" content="preview.jpg">\n' + page.read_text())
    export(tmp_path / "plain", source=source)
    export(tmp_path / "placed", address="https://example.org/dice", source=source)
    placed = contents(tmp_path / "placed")["index.html"]
    assert '"address":"https://example.org/dice/"' in placed
    assert 'content="https://example.org/dice/preview.jpg"' in placed
    assert "script-src 'self' https://example.org 'wasm" in placed
    export(tmp_path / "again", source=tmp_path / "placed")
    assert contents(tmp_path / "again") == contents(tmp_path / "plain")
    with pytest.raises(SiteError, match="The address must be"):
        export(tmp_path / "bad", address='https://example.org/"><script>', source=source)
