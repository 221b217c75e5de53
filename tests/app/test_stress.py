"""State machines that send the bridge anything, in any order. DICECUP_STRESS=2000 makes a long run."""

import base64
import json
import os
import random
from contextlib import ExitStack

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from dicecup import FiveDice, replay
from dicecup.progress.weeks import DAY
from tests.app.driver import Page, seeded
from tests.app.play import export, import_file, set_up

EVENTS = ["open", "press", "answer", "link", "visible", "online", "pause", "back", "saving", "app"]
FIELDS = ["control", "value", "id", "link", "visible", "paused", "saving", "install", "update"]
IN_PLAY = ("points-", "roll", "die-", "box-", "face-", "bank")
seeds = st.integers(0, 2**32)
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text() | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=3),
    max_leaves=4,
)


class Anything(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.patches = ExitStack()
        self.patches.enter_context(seeded(0))
        self.page = Page()
        self.other_tab = Page(self.page.storage)
        self.names, self.links = {"nothing"}, ["", "five-dice", "drop-dead", "daily", "dice=", "table=AAAA"]
        self.files, self.history, self.last = ["", "{}"], {}, {}

    def offered(self):
        """What the player can reach: a panel covers the table."""
        view = self.page.view
        top = json.dumps([view["panel"], view["notice"], view["cover"]]) if view["panel"] or view["cover"] else None
        return [name for name in self.page.controls if self.page.can(name) and (not top or f'"{name}"' in top)]

    def press(self, chooser, name, rev=None):
        control = self.page.controls.get(name, {})
        if "most_bytes" in control:
            value = base64.b64encode(chooser.choice(self.files).encode()).decode() + " file.json"
        else:
            value = chooser.choice(control.get("options", [["1"], ["2"], ["30"], [""], ["é" * 30]]))[0]
        self.send_press(name, value, rev)

    def send_press(self, name, value, rev):
        agrees_to_delete = name == "yes" and self.page.panel and self.page.panel["title"].startswith("Delete")
        self.page.send({"type": "press", "control": name, "value": value}, rev)
        if agrees_to_delete:
            self.page.wait(0)
            self.history = self.page.stored("history/")

    @rule(seed=seeds, presses=st.integers(1, 12), prompt=st.booleans())
    def wander(self, seed, presses, prompt):
        chooser = random.Random(seed)
        for _ in range(presses):
            self.press(chooser, chooser.choice(self.offered()))
            self.check(prompt)

    @rule(seed=seeds, presses=st.sampled_from([3, 30, 120]))
    def play(self, seed, presses):
        chooser, page = random.Random(seed), self.page
        page.tap("close").tap("resume").tap("start").event("visible", visible=True)
        for _ in range(presses):
            if "result" in page.table:
                page.wait(1000)
                break
            moves = [name for name in self.offered() if name.startswith(IN_PLAY)]
            if moves:
                self.press(chooser, chooser.choice(moves))
            else:
                page.wait(1200)
            self.check(False)

    @rule(
        path=st.sampled_from(
            [
                "menu settings export",
                "menu settings import",
                "menu progress",
                "menu history",
                "menu daily daily-play",
                "menu new yes",
                "menu real start yes",
                "hint yes",
                "review",
                "share",
                "again",
                "undo",
                "auto",
            ]
        ),
        seed=seeds,
        prompt=st.booleans(),
    )
    def take_a_known_way(self, path, seed, prompt):
        for name in ("close", *path.split()):
            self.press(random.Random(seed), name)
            self.check(prompt)

    @rule(seed=seeds, behind=st.integers(-1, 3))
    def press_anything_ever_seen(self, seed, behind):
        chooser = random.Random(seed)
        self.press(chooser, chooser.choice(sorted(self.names)), self.page.rev - behind)

    @rule(seed=seeds, value=junk, rev=st.none() | junk)
    def press_with_junk(self, seed, value, rev):
        self.send_press(random.Random(seed).choice(self.offered()), value, rev)

    @rule(
        kind=st.sampled_from(EVENTS) | junk, fields=st.dictionaries(st.sampled_from(FIELDS), junk), bare=st.booleans()
    )
    def send_junk(self, kind, fields, bare):
        self.page.send(kind if bare else {"type": kind, **fields})

    @rule(kind=st.sampled_from(EVENTS), on=st.booleans(), install=st.sampled_from([None, "ios", "prompt"]), seed=seeds)
    def hear_from_the_browser(self, kind, on, install, seed):
        flags = dict.fromkeys(("visible", "paused", "saving", "update"), on)
        self.page.send({"type": kind, "install": install, "link": random.Random(seed).choice(self.links), **flags})

    @rule(seed=seeds, how=st.sampled_from(["once", "twice", "failed", "never"]))
    def answer_out_of_turn(self, seed, how):
        page = self.page
        if page.pending:
            _, effect, value = page.pending.pop(random.Random(seed).randrange(len(page.pending)))
            for answer in {"once": [value], "twice": [value, value], "failed": [None], "never": []}[how]:
                page.send({"type": "answer", "id": effect, "value": answer})

    @rule(milliseconds=st.sampled_from([0, 400, 5000]))
    def wait(self, milliseconds):
        self.page.wait(milliseconds)

    @rule(days=st.sampled_from([-30_000, -1, 1, 7, 200_000]))
    def jump_the_clock(self, days):
        self.page.now += days * DAY
        self.page.pending = [(due + days * DAY, *rest) for due, *rest in self.page.pending]

    @rule(seed=seeds)
    def reload(self, seed):
        self.page.reload(random.Random(seed).choice(self.links))

    @rule(notices=st.booleans())
    def turn_to_the_other_tab(self, notices):
        self.page, self.other_tab = self.other_tab, self.page
        if notices:
            self.page.catch_up()

    def check(self, prompt):
        if prompt:
            self.page.wait(0)
        self.nothing_is_lost()
        self.the_view_is_a_replay_of_the_stored_record()

    @invariant()
    def nothing_is_lost(self):
        page = self.page
        assert page.stored("aside/") == {}
        now = page.stored("history/")
        assert all(now.get(key) == text or '"mode":"real"' in text for key, text in self.history.items())
        self.history = now
        self.names |= page.controls.keys()
        self.files += [effect["text"] for effect in page.told("download")]
        self.links += {block["text"].rpartition("#")[2] for block in page.blocks("copyable")} - {*self.links}
        page.effects.clear()

    @invariant()
    def the_view_is_a_replay_of_the_stored_record(self):
        if self.page.is_stale:
            return
        table, record = self.page.table, self.page.record
        if table["screen"] == "blocks":
            assert record is None
            return
        state = replay(record) if record else FiveDice()
        if isinstance(state, FiveDice) and state.finished and "result" not in table:  # an earlier day's is cleared away
            assert any(record.extra["id"] in text for text in self.history.values())
            state = FiveDice()
        assert ("result" in table) == state.finished
        if isinstance(state, FiveDice):
            assert table["total"] == state.total
            shown = {box["id"][4:]: box["points"] for box in table["boxes"] if box["points"] is not None}
            assert shown == state.boxes | state.previews
            if "keypad" not in table:
                assert tuple(die["face"] for die in table["dice"] if die["face"]) == state.dice
            held = tuple(number for number, die in enumerate(table["dice"], 1) if die["pressed"])
            assert held == (state.held if state.can_hold else ())
        else:
            assert [(seat["name"], seat["total"]) for seat in table["seats"]] == [
                *zip(state.players, state.totals, strict=True)
            ]
            if table["screen"] == "yatzy":
                in_front = state.cards[table["in_front"]]
                shown = {box["id"][4:]: box["points"] for box in table["boxes"] if box["points"] is not None}
                assert shown == in_front.boxes | in_front.previews
            elif table["screen"] == "scorepad":
                written = {name: key["points"] for name, key in self.page.controls.items() if name.startswith("score-")}
                cards = enumerate(card.boxes for card in state.cards)
                assert written == {f"score-{seat}-{box}": boxes[box] for seat, boxes in cards for box in boxes}
            elif state.turn.throws:
                assert table["turn"]["name"] == state.players[state.to_move]
                is_typing_a_total = self.page.controls.get("digit-0") and table["roll"]["tone"] == "primary"
                assert is_typing_a_total or table["turn"]["points"] == state.turn.points
                assert sum(not die["dead"] for die in table["dice"]) == state.turn.live
        if record and record.extra["mode"] != "real":
            self.no_throw_is_taken_back(self.page.frame["slot"], record)

    def no_throw_is_taken_back(self, slot, record):
        throws = [move for move in record.moves if move.startswith("roll")]
        game, before = self.last.get(slot, (None, []))
        assert game != record.extra["id"] or throws[: len(before)] == before
        self.last[slot] = record.extra["id"], throws

    def teardown(self):
        with self.patches:
            page = Page(self.page.storage)
            recounted, copy = Page(page.stored("history/")), import_file(Page(), export(page))
            assert tally(page) == tally(recounted) == tally(copy)
            assert copy.stored("history/") == page.stored("history/")
            assert page.stored("aside/") == {}


def tally(page):
    fields = json.loads("{" + page.storage.get("tally", "{}").partition("{")[2])
    return fields if fields.get("games") else None


class FromADropDeadTable(Anything):
    @initialize(
        variants=st.lists(st.sampled_from(["banking", "poison", "teams", "real-dice"]), unique=True),
        ending=st.sampled_from(["rounds", "target", "lowest", "floor"]),
        seat=st.sampled_from(["person", "careful", "sharp"]),
    )
    def sit_down(self, variants, ending, seat):
        number = {"rounds": {"rounds": 1}, "target": {"target": 20}, "floor": {"floor_step": 40}}.get(ending, {})
        people = 4 if "teams" in variants else 2
        set_up(self.page, f"ending-{ending}", *variants, people=people, seat_1=seat, **number).press("start")


TestFromAFirstVisit, TestFromADropDeadTable = Anything.TestCase, FromADropDeadTable.TestCase
TestFromAFirstVisit.settings = TestFromADropDeadTable.settings = settings(
    max_examples=int(os.environ.get("DICECUP_STRESS", "15")),
    stateful_step_count=60,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],  # shrinking a failure would outlast the time that a test is given
    suppress_health_check=list(HealthCheck),
)
