"""Calculations that can be paused: generators that yield between small steps and return their answer."""

from __future__ import annotations

from collections.abc import Callable, Generator, Hashable
from time import perf_counter
from typing import ParamSpec, TypeVar

_Answer = TypeVar("_Answer")
_Asked = ParamSpec("_Asked")
Work = Generator[None, None, _Answer]


def finish(work: Work[_Answer]) -> _Answer:
    try:
        while True:
            next(work)
    except StopIteration as end:
        answer: _Answer = end.value
        return answer


def in_slices(work: Work[_Answer], seconds: float) -> Work[_Answer]:
    """The same work in fewer pauses: one after each stretch of about that long."""
    try:
        while True:
            pause_at = perf_counter() + seconds
            next(work)
            while perf_counter() < pause_at:
                next(work)
            yield
    except StopIteration as end:
        answer: _Answer = end.value
        return answer


def remembered(most: int) -> Callable[[Callable[_Asked, Work[_Answer]]], Callable[_Asked, Work[_Answer]]]:
    """`lru_cache` for work. Work that is dropped halfway leaves nothing behind."""

    def decorate(calculate: Callable[_Asked, Work[_Answer]]) -> Callable[_Asked, Work[_Answer]]:
        answers: dict[Hashable, _Answer] = {}

        def recall(*args: _Asked.args, **named: _Asked.kwargs) -> Work[_Answer]:
            key = (args, *named.items())
            answer = answers.pop(key) if key in answers else (yield from calculate(*args, **named))
            answers[key] = answer
            if len(answers) > most:
                del answers[next(iter(answers))]
            return answer

        return recall

    return decorate
