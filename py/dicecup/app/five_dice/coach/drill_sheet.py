"""A position to find the best move in. The answer stays hidden until the player has moved."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from dicecup.app.card.coach.position import moment, position
from dicecup.app.card.coach.verdict import Verdict, verdict_on
from dicecup.app.five_dice.coach.drills import Drills, Source
from dicecup.app.five_dice.coach.lessons import LESSONS
from dicecup.app.five_dice.names import box_name
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import sheet, text
from dicecup.app.kit.controls import Action, Control, control
from dicecup.app.kit.formats import as_sentence, duration, sentences, spaced
from dicecup.app.kit.words import Phrase, Text, once_per_language, phrase, plural, say
from dicecup.app.store.device import Device
from dicecup.cards.coach import Coach
from dicecup.cards.habits import Habit
from dicecup.cards.review import Decision, judge
from dicecup.core.moves import DICE, Hold, Score
from dicecup.five_dice.rules import FiveDice

_SOURCES = {
    Source.MISSED: phrase("You missed this one before."),
    Source.OWN_GAME: phrase("From one of your games."),
    # Translators: of a position in which many players go wrong.
    Source.FIRST_DRILLS: phrase("A common trap."),
}


def show_drills(device: Device, coach: Coach, drills: Drills, habit: Habit | None = None) -> None:
    drills.recent.catch_up()
    device.overlay.open(_DrillsSheet(device, coach, drills, habit).draw)


def try_again(device: Device, coach: Coach, drills: Drills, state: FiveDice, play_on: Action) -> None:
    """One position from a review. After the verdict, `play_on` takes it to the table."""
    question = _Question(device, coach, drills, state, lambda: as_sentence(moment(state)))

    def draw() -> wire.Sheet:
        after = [
            # Translators: continue a practice game from this position.
            control("drill-play-on", say("Play on from here"), play_on),
            control("drill-done", say("Done"), device.overlay.back, tone="primary", once=True),
        ]
        return question.draw(say("Try it again"), after)

    device.overlay.open(draw)


class _Question:
    def __init__(self, device: Device, coach: Coach, drills: Drills, state: FiveDice, origin: Phrase) -> None:
        self._page = device.page
        self._coach = coach
        self._drills = drills
        self._state = replace(state, held=())
        self._origin = origin
        self._verdict: Callable[[], Verdict] | None = None
        self._is_right = False

    def _toggle_hold(self, place: int) -> None:
        held = tuple(sorted(set(self._state.held) ^ {place}))
        self._state = replace(self._state, held=held)
        self._page.sound("hold" if place in held else "release")

    def _answer(self, made: Hold | Score) -> None:
        decision = judge(self._coach, self._state, made)
        self._is_right = self._drills.answer(decision)
        self._verdict = once_per_language(lambda: verdict_on(self._coach, decision, self._title(decision), box_name))
        self._page.next_revision()  # a double tap must not go on past the verdict
        self._page.sound("score" if self._is_right else "zero")
        self._page.announce(self._verdict().spoken)

    def _title(self, decision: Decision) -> Text:
        if decision.grade == "best":
            # Translators: the player has found the best move.
            return say("That’s it")
        return say("Close enough") if self._is_right else say("Not this time")

    def draw(self, title: Text, after_verdict: list[Control]) -> wire.Sheet:
        if self._verdict:
            comes_back = None if self._is_right else text(say("It will come back in your drills."), "quiet")
            return sheet(title, self._verdict().block, comes_back, footer=after_verdict)
        state = self._state
        ask = say("Hold dice and throw, or choose a box.") if state.can_hold else say("Which box is best?")
        words = text(self._origin(), "quiet"), text(ask)
        board = position(state, box_name, *words, hold=self._toggle_hold, score=lambda box: self._answer(Score(box)))
        return sheet(title, board, footer=[self._throw_button()] if state.can_hold else [])

    def _throw_button(self) -> Control:
        held = self._state.held
        if len(held) == DICE:
            return control("drill-throw", say("Choose a box"), None)
        label = plural("Throw {n} die", "Throw {n} dice", DICE - len(held))
        return control("drill-throw", label, lambda: self._answer(Hold(held)), tone="primary", once=True)


class _DrillsSheet:
    def __init__(self, device: Device, coach: Coach, drills: Drills, habit: Habit | None) -> None:
        self._device = device
        self._coach = coach
        self._drills = drills
        self._habit = habit
        self._question: _Question | None = None

    def _ask_next(self) -> None:
        drill, page = self._drills.next(self._habit), self._device.page
        if drill is None:
            self._question = None
            return
        self._question = _Question(self._device, self._coach, self._drills, drill.state, _SOURCES[drill.source])
        page.next_revision()
        page.announce(as_sentence(moment(drill.state)), say("The dice show {dice}.", dice=spaced(drill.state.dice)))

    def draw(self) -> wire.Sheet:
        # Translators: exercises: positions in which to find the best move.
        title = LESSONS[self._habit].name() if self._habit else say("Drills")
        if self._question is None:
            if self._drills.recent.is_reviewing:
                return sheet(title, text(say("Looking through your games…"), "empty"))
            self._ask_next()
        if self._question is None:
            return sheet(title, text(self._all_done(), "empty"))
        go_on = control("drill-next", say("Next drill"), self._ask_next, tone="primary", once=True)
        return self._question.draw(title, [go_on])

    def _all_done(self) -> Text:
        now, missed = self._device.page.now, self._drills.answers.schedule.missed
        waits = [repeat.due - now for repeat in missed.values() if repeat.due > now]
        comes_back = say("One that you missed comes back in {time}.", time=duration(min(waits))) if waits else None
        return sentences(say("That is all for now."), comes_back, say("Your next games will bring new ones."))
