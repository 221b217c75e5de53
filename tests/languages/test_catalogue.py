"""Every message can be found by the build, filled in, and translated."""

import ast
import re
from string import Formatter

import pytest

from dicecup.app.kit import formats, words
from dicecup.app.kit.translations import Translation
from dicecup.app.kit.words import plural, say, speak
from sitebuild import ROOT
from sitebuild.languages.messages import sources, template
from sitebuild.languages.pseudo import PSEUDO, accented

MESSAGES_TAKEN = {"say": 1, "phrase": 1, "say_as": 2, "plural": 2}


def places(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


def faults_in(source):
    """Each call whose message the build cannot find, or whose values do not match its places."""
    for call in ast.walk(ast.parse(source)):
        name = getattr(getattr(call, "func", None), "id", None)
        if name not in MESSAGES_TAKEN:
            continue
        messages = call.args[: MESSAGES_TAKEN[name]]
        if not all(isinstance(each, ast.Constant) for each in messages):
            yield f"line {call.lineno}: the message is not written out"
        elif all(given := {keyword.arg for keyword in call.keywords}):
            wanted = places(messages[-1].value) - ({"n"} if name == "plural" else set())
            if wanted != given:
                yield f"line {call.lineno}: it has {sorted(wanted)} and is given {sorted(given)}"


def test_every_message_in_python_is_written_out_with_a_value_for_each_place():
    files = [file for file in sources(ROOT) if file.suffix == ".py" and str(file) != words.__file__]
    assert [f"{file.name}, {fault}" for file in files for fault in faults_in(file.read_text("utf-8"))] == []


@pytest.mark.parametrize("call", ["say(words)", 'say(f"{n} dice")', 'say("{name} wins")', 'say("Roll", n=1)'])
def test_a_message_that_cannot_be_found_or_filled_is_noticed(call):
    assert len(list(faults_in(call))) == 1


def test_no_message_is_used_both_with_and_without_a_plural():
    """A catalogue keeps one entry for the two, so one of them would stay in English."""
    firsts = {"say": set(), "phrase": set(), "plural": set()}
    for file in (file for file in sources(ROOT) if file.suffix == ".py" and str(file) != words.__file__):
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            name = getattr(getattr(call, "func", None), "id", None)
            if name in firsts:
                firsts[name].add(call.args[0].value)
    assert firsts["plural"]
    assert firsts["plural"] & (firsts["say"] | firsts["phrase"]) == set()


def test_every_comment_for_translators_reaches_them():
    """One inside the call's brackets is passed over."""
    kept = {" ".join(message.auto_comments) for message in template()}
    written = [each for file in sources(ROOT) for each in re.findall("# Translators: (.*)", file.read_text("utf-8"))]
    assert written
    assert [each for each in written if not any(each in comment for comment in kept)] == []


def test_every_message_in_javascript_is_written_out():
    scripts = {file.name: file.read_text("utf-8") for file in sources(ROOT) if file.suffix == ".js"}
    assert [name for name, text in scripts.items() if re.search(r'(?<!function )\bsay\((?!\s*")', text)] == []
    assert template().get("The dice are stuck")


def test_the_pseudo_language_is_accented_and_a_third_longer():
    english = [message.id for message in template() if isinstance(message.id, str)]
    bare = [re.sub(r"\{\w+\}", "", message) for message in english]
    assert [message for message in bare if re.search("[A-Za-z]", accented(message))] == []
    assert 1.3 < len("".join(map(accented, bare))) / len("".join(bare)) < 1.45
    assert all(places(accented(message)) == places(message) for message in english)


def test_a_catalogue_gives_plurals_and_keeps_values_as_they_are(catalogues):
    speak(Translation(catalogues[PSEUDO]))
    assert [plural("{n} day", "{n} days", n) for n in (1, 2000)] == ["1 ðááý", "2,000 ðáááýš"]
    assert say("{name} wins", name="Ann {x}") == "Ann {x} ŵíííñš"


def test_a_right_to_left_name_cannot_reorder_its_sentence():
    assert say("{name} wins", name="سارة") == "\u2068سارة\u2069 wins"
    assert say("{name} wins", name="Zoë") == "Zoë wins"


def test_lists_and_figures():
    assert [formats.listed(["Ann", "Bo", "Cy"][:n]) for n in range(4)] == ["", "Ann", "Ann and Bo", "Ann, Bo and Cy"]
    assert [formats.percent(share) for share in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
    assert [formats.signed(points) for points in (1234.56, -0.01, -2)] == ["+1,234.6", "+0.0", "−2.0"]
