"""A question to answer before something that cannot be undone."""

from __future__ import annotations

from collections.abc import Sequence

from dicecup.app.controls import Action, control
from dicecup.app.page import Json
from dicecup.app.state import App
from dicecup.app.views.blocks import panel, text


def question(app: App, title: str, warning: str, answers: Sequence[str], then: Action) -> Json:
    def agree() -> None:
        app.back()
        then()

    yes, no = answers
    footer = [control("no", no, app.back), control("yes", yes, agree, tone="primary")]
    return panel(title, text(warning), footer=footer) | {"small": True}
