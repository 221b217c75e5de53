"""Every refusal of the engine has a code, and every code a sentence for players."""

import ast
from pathlib import Path

import pytest

import dicecup
from dicecup import DicecupError, Game, Record, replay
from dicecup.app.kit.refusals import SENTENCES, explain
from dicecup.drop_dead.options import HIGHEST

PACKAGE = Path(dicecup.__file__).parent
SOURCES = [
    *PACKAGE.glob("core/*.py"),
    *PACKAGE.glob("drop_dead/*.py"),
    *PACKAGE.glob("yatzy/*.py"),
    PACKAGE / "five_dice/kind.py",
    PACKAGE / "cards/scorecard.py",
    PACKAGE / "cards/entries.py",
]
ERRORS = {"DicecupError", "error", *(kind.__name__ for kind in DicecupError.__subclasses__())}


def refusals():
    """Each place that makes an error, with its keyword arguments."""
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ERRORS:
                yield f"{path.name}:{node.lineno}", {keyword.arg: keyword.value for keyword in node.keywords}


def test_every_refusal_has_a_code_whose_sentence_takes_its_values():
    places = dict(refusals())
    assert len(places) > 40
    for place, values in places.items():
        assert "code" in values, place
        code = values.pop("code")
        if isinstance(code, ast.Constant):  # the codes for numbers out of range are looked up, and tested below
            sentence = SENTENCES[code.value](**dict.fromkeys(values, 7))
            assert sentence.endswith("."), place
            assert sentence.count("7") == len(values), place


@pytest.mark.parametrize("option", HIGHEST)
def test_a_number_out_of_range_is_explained_with_its_range(option):
    with pytest.raises(DicecupError) as refusal:
        Game.drop_dead(["Ann", "Bo"], **{option: 0})
    assert explain(refusal.value).endswith(f"from 1 to {HIGHEST[option]:,}.")


def test_a_refusal_keeps_its_code_and_values_through_a_replay():
    with pytest.raises(DicecupError) as refusal:
        replay(Record("five-dice", ("roll 12345", "hold 1234", "roll 66")))
    assert (refusal.value.move, refusal.value.values) == (3, {"count": 1})
    assert explain(refusal.value) == "This throw takes 1 die."


def test_an_unknown_code_gets_a_general_sentence():
    assert explain(DicecupError("it broke", code="unheard_of", size=3)) == "Dicecup cannot use this."
