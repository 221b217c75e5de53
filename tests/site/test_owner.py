"""A site owner's settings file, as people type it. tests/browser/test_own_site.py looks at the site that it makes."""

import random

import pytest
from PIL import Image

from dicecup.site import SiteError
from dicecup.site.colours import Colours, checked_colours, contrast, in_hex, styles_for
from dicecup.site.icons import draw_icons
from dicecup.site.owner import Owner, read_owner

SETTINGS = 'name = " Café Dice "\ngames = ["Five Dice", "yatzy"]\n\n[colours]\nfelt = "#20305A"\naccent = "gold"\n'


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_it_is_read_as_any_editor_saves_it(tmp_path, encoding, line_end):
    (tmp_path / "site.toml").write_text(SETTINGS, encoding, newline=line_end)
    assert read_owner(tmp_path / "site.toml") == Owner(
        name="Café Dice", games=("five-dice", "yatzy"), colours=Colours((32, 48, 90), (255, 215, 0))
    )


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ('nmae = "Dice"', "no key 'nmae'. Did you mean 'name'?"),
        ('[colors]\nfelt = "navy"', "Did you mean 'colours'?"),
        ('[colours]\nfelt = "navy"\nname = "Dice"', "'name' stands under [colours]"),
        ("name = “Dice”", "line 1, column 8). Put each text in straight quotation marks"),
        ("name = 7", "'name' must be one line of text"),
        ('games = ["poker"]', "'games' names 'poker'"),
        ("games = []", "'games' must be a list of one or more"),
        ('address = "example.org"', "The address must be one such as"),
        ('[colours]\nfelt = "#12345"', "The felt must be a colour"),
        ('[colours]\nfelt = "#e0e0c0"', "The felt #e0e0c0 is too light"),
        ('[colours]\naccent = "#206040"', "The accent #206040 cannot be made out on the felt #17573f"),
        (SETTINGS.encode("utf-16"), "Save it as UTF-8"),
    ],
)
def test_a_mistake_is_refused_by_name(tmp_path, typed, cause):
    (tmp_path / "site.toml").write_bytes(typed if isinstance(typed, bytes) else typed.encode())
    with pytest.raises(SiteError, match=r"site\.toml: ") as refusal:
        read_owner(tmp_path / "site.toml")
    assert cause in str(refusal.value)


@pytest.mark.parametrize(("kept", "cause"), [(None, "is not there"), (0, "cannot be read"), (200, "cannot be read")])
def test_a_logo_that_cannot_be_read_is_named(tmp_path, kept, cause):
    if kept is not None:
        Image.effect_noise((64, 64), 50).save(tmp_path / "logo.png")
        (tmp_path / "logo.png").write_bytes((tmp_path / "logo.png").read_bytes()[:kept])
    with pytest.raises(SiteError, match=rf"logo\.png {cause}"):
        draw_icons(tmp_path / "logo.png", Colours())


def test_any_pair_that_is_accepted_gives_words_that_can_be_read():
    chance, accepted = random.Random(1), 0
    for _ in range(1500):
        try:
            colours = checked_colours({part: in_hex(tuple(chance.randbytes(3))) for part in Colours._fields})
        except SiteError:
            continue
        accepted += 1
        rules = (rule.partition(":#") for rule in styles_for(colours).split("--")[1:])
        shades = {name: tuple(bytes.fromhex(shade[:6])) for name, _, shade in rules}
        for ink, ground in [("on-accent", "accent"), ("accent-light", "cloth"), ("on-felt-soft", "cloth")]:
            assert contrast(shades[ink], shades[ground]) >= 4.5, colours
    assert accepted > 100
