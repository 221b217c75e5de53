"""The sorts of game that New game lists, so that every game words them alike."""

from __future__ import annotations

from dicecup.app.kit.controls import Action, Control, control
from dicecup.app.kit.words import Text, say


def standard(start: Action, blurb: Text) -> Control:
    # Translators: the ordinary way to play, beside “Coached game”, “Real dice” and “With friends”.
    return control("new", say("Standard game"), start, icon="play", detail=blurb)


def coached(start: Action) -> Control:
    detail = say("Practice, with a word on every move")
    return control("coached", say("Coached game"), start, icon="hint", detail=detail)


def real_dice(start: Action) -> Control:
    return control("real", say("Real dice"), start, icon="pad", detail=say("Use as a scorepad"))


def with_friends(invite: Action) -> Control:
    return control("friends", say("With friends"), invite, once=True, icon="people", detail=say("From other phones"))
