"""The one way to call the server."""

import json

import pytest

from dicecup.app.kit.page import Job, Page
from dicecup.app.kit.server import Failure, Refused, Server


class Caller:
    """One task, whose effects the test answers by hand."""

    def __init__(self, work):
        self.page, self.outcomes = Page(0), []
        self.server, self.job = Server(self.page, "https://server.test"), Job(self.page)
        self.job.start(self._run(work))

    async def _run(self, work):
        try:
            self.outcomes.append(await work(self.server, lambda: self.server.call("GET", "/", None, lambda x: x)))
        except (Failure, Refused) as error:
            self.outcomes.append((type(error), error.status, error.code))

    def effects(self):
        return self.page.take_reply(None)["effects"]

    def answer(self, effect, status=None, body=None, retry_after=""):
        text = body if isinstance(body, str) else json.dumps(body)
        self.page.answer(effect["id"], status and {"status": status, "body": text, "retryAfter": retry_after})
        return self.effects()


@pytest.mark.parametrize(
    ("status", "body", "outcome"),
    [
        (200, {"a": 1}, {"a": 1}),
        (204, "", None),
        (None, None, (Failure, 0, "")),
        (200, "<html>", (Failure, 500, "")),
        (403, "<html>", (Failure, 500, "")),
        (403, [], (Failure, 500, "")),
        (429, {"error": "slow down"}, (Failure, 429, "")),
        (503, {"error": "later", "code": "busy"}, (Failure, 503, "busy")),
        (409, {"error": "no", "code": "name_taken"}, (Refused, 409, "name_taken")),
    ],
)
def test_only_the_servers_own_word_is_an_answer_or_a_refusal(status, body, outcome):
    caller = Caller(lambda server, attempt: attempt())
    caller.answer(*caller.effects(), status, body)
    assert caller.outcomes == [outcome]


def test_pauses_double_up_to_the_longest_and_yield_to_retry_after():
    caller = Caller(lambda server, attempt: server.keep_trying(attempt, lambda *_: None, longest_pause=4000))
    (request,), pauses = caller.effects(), []
    for retry_after in ("", "", "", "", "", "60"):
        (sleep,) = caller.answer(request, 503, {"error": "later"}, retry_after)
        pauses.append(sleep["ms"])
        (request,) = caller.answer(sleep)
    caller.answer(request, 200, 7)
    assert (pauses, caller.outcomes) == ([150, 1000, 2000, 4000, 4000, 60_000], [7])


def test_the_quicker_of_two_tries_counts_and_the_other_is_aborted():
    caller = Caller(lambda server, attempt: server.try_twice(attempt))
    first, silence = caller.effects()
    (second,) = caller.answer(silence)
    assert (caller.answer(second, 200, 7), caller.outcomes) == ([{"type": "abort", "effect": first["id"]}], [7])


def test_two_failures_end_it_without_a_third_request():
    caller = Caller(lambda server, attempt: server.try_twice(attempt))
    first, silence = caller.effects()
    (pause,) = caller.answer(first)
    (second,) = caller.answer(pause)
    assert (caller.answer(silence), caller.outcomes) == ([], [])
    assert (caller.answer(second), caller.outcomes) == ([], [None])


def test_cancelling_aborts_every_request_that_is_out():
    caller = Caller(lambda server, attempt: server.try_twice(attempt))
    first, silence = caller.effects()
    (second,) = caller.answer(silence)
    caller.job.cancel()
    assert caller.effects() == [{"type": "abort", "effect": each["id"]} for each in (first, second)]
    assert (caller.answer(first, 200, 7), caller.outcomes, caller.job.running) == ([], [], False)
