"""A finished game, one decision at a time."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from dicecup.app.card.coach.position import moment
from dicecup.app.card.coach.verdict import Verdict, verdict_on
from dicecup.app.card.names import BoxName
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import sheet
from dicecup.app.kit.controls import Action, control
from dicecup.app.kit.formats import as_sentence
from dicecup.app.kit.words import NOTHING, once_per_language, say
from dicecup.app.store.device import Device
from dicecup.cards.coach import Coach
from dicecup.cards.review import Decision


class StepThrough:
    def __init__(
        self, device: Device, coach: Coach, box_name: BoxName, decisions: Sequence[Decision], first: Decision
    ) -> None:
        self._page = device.page
        self._coach = coach
        self._decisions = decisions
        self._box_name = box_name
        self._at = decisions.index(first)
        self._verdict = once_per_language(self._judged)

    def _judged(self) -> Verdict:
        decision = self._decisions[self._at]
        return verdict_on(self._coach, decision, moment(decision.state), self._box_name)

    def _go_to(self, index: int) -> None:
        self._at = index
        self._verdict = once_per_language(self._judged)
        self._page.announce(as_sentence(moment(self._decisions[index].state)), self._verdict().spoken)

    def _step_to(self, index: int | None) -> Action | None:
        if index is None or not 0 <= index < len(self._decisions):
            return None
        return partial(self._go_to, index)

    def draw(self) -> wire.Sheet:
        later = range(self._at + 1, len(self._decisions))
        next_mistake = next((index for index in later if self._decisions[index].grade != "best"), None)
        footer = [
            control("step-back", say("Previous move"), self._step_to(self._at - 1), icon="back", text=NOTHING),
            control("step-mistake", say("Next mistake"), self._step_to(next_mistake)),
            control(
                "step-on", say("Next move"), self._step_to(self._at + 1), icon="onward", text=NOTHING, tone="primary"
            ),
        ]
        return sheet(say("Move by move"), self._verdict().block, footer=footer)
