"""A third game needs one line of registration, and no edit to a shipped file."""

import json

from dicecup.cli import main
from tests.app.driver import Page
from tests.app.play import export, go, import_file


def totals(page):
    return [value for value, _ in page.blocks("figures")[0]["items"]]


def win(page):
    return page.rig(*"666666666").press(*["roll"] * 9, "bank").wait(1000)


def test_it_is_in_the_menu_and_plays_with_the_apps_own_dice():
    page = go(Page(), "pig")
    assert (page.table["title"], page.can("bank")) == ("Pig", False)
    assert page.press("roll").record.moves == (f"roll {page.blocks('dice')[0]['faces'][0]}",)


def test_it_is_saved_and_resumes_beside_the_other_games():
    page = Page(link="pig").rig("4", "5", "6", "1", "3").press("roll", "roll", "bank", "roll", "roll", "roll")
    go(page, "five-dice", "roll").reload()
    assert go(page).controls["pig"]["detail"] == "Player 1 to roll"
    assert totals(page.press("pig")) == ["9", "0"]
    assert totals(page.reload().press("bank")) == ["12", "0"]


def test_a_finished_game_is_in_history_and_travels_in_an_export():
    page = win(Page(link="pig"))
    assert [(told["game"], told["score"]) for told in page.told("finished")] == [("pig", 54)]
    for device in (page.press("again").reload(), import_file(Page(), export(page))):
        rows = go(device, "history").blocks("menu")[0]["controls"]
        assert [(row["label"], row["value"]) for row in rows] == [("Pig", "54")]
        assert go(device, "progress").blocks("meter")[0]["value"] == 0


def test_the_command_line_replays_it(tmp_path, capsys):
    (tmp_path / "pig.json").write_text(win(Page(link="pig")).record.to_json())
    assert main(["replay", "--json", str(tmp_path / "pig.json")]) == 0
    assert json.loads(capsys.readouterr().out) == {"finished": True, "moves": 10}
