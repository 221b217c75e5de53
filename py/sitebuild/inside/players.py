"""Seeded players who tap at random through the bridge. Each prints a hash of all the replies that they got."""

import json
import os
import time
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from random import Random

# Long calculations pause by the clock, so it must run alike in every run. The engine takes it as it is imported.
time.perf_counter = (tick / 1000 for tick in count()).__next__

NAMES = ["Zoë", "Işıl İ", "Straße", "Nguyễn", "e\u0301ﬁ①", "Жанна", "Ὀδυσσεύς", "Արամ", "ნინო"]
NAMES += ["שָׂרָה", "مُحَمَّد", "प्रिया", "অনন্যা", "தமிழ்", "สมชาย", "ሰላም"]
NAMES += ["李雷", "𠮷田", "ｻｸﾗさくら", "민준", "🎲", "👩🏽‍🚀", "\u202e", "\ud800", " ", "x" * 99]
# Letters picked at random from these stretches of Unicode reach the scripts that the list above does not.
PLANES = [range(0x20, 0x3400), range(0x3400, 0xD800), range(0xF900, 0x1FB00), range(0x20000, 0x110000)]
IN_PLAY = ("roll", "die-", "box-", "face-", "bank", "start")
ANSWERS_BETWEEN_TAPS = 6


class Player:
    def __init__(self, seed: int, catalogues: dict[str, str | None], coach_files: dict[str, str]) -> None:
        from dicecup.app.bridge import Bridge

        self.chance = Random(seed)
        os.urandom = self.chance.randbytes
        self.bridge, self.replies, self.coach_files = Bridge(), sha256(), coach_files
        self.now, self.rev, self.view = 1_800_000_000_000 + seed * 40_000_000, 0, None
        self.stored, self.effects, self.pressed = {}, [], {}
        self.eagerness = self.chance.choice([0.5, 0.8, 0.97])
        """How often they play on, when they could look around."""
        language = sorted(catalogues)[seed % len(catalogues)]
        link = self.chance.choice(["", "daily", "drop-dead", "drop-dead", "yatzy", "yatzy"])
        self.send(type="open", stored={}, link=link, language=language, catalogue=catalogues[language])

    def send(self, **intent: object) -> None:
        text = self.bridge.handle(json.dumps({"rev": self.rev, "now": self.now, "intent": intent}))
        self.replies.update(text.encode(errors="surrogatepass"))
        reply = json.loads(text)
        self.rev, self.view = reply["rev"], reply["view"] or self.view
        self.stored |= reply["writes"]
        self.effects += [effect for effect in reply["effects"] if "id" in effect]

    def tap(self) -> None:
        offered = list(controls_in(self.view["panel"] or self.view["cover"] or self.view))
        untouched_fields = [each for each in offered if "name" in each["id"] and each["id"] not in self.pressed]
        moves = [each for each in offered if each["id"].startswith(IN_PLAY)]
        if untouched_fields:
            control = untouched_fields[0]
        elif moves and self.chance.random() < self.eagerness:
            control = self.chance.choice(moves)
        else:  # the least pressed is likeliest, which reaches far more screens than an even chance does
            control = self.chance.choices(offered, [1 / (1 + self.pressed.get(each["id"], 0)) for each in offered])[0]
        self.pressed[control["id"]] = self.pressed.get(control["id"], 0) + 1
        self.now += 700
        self.send(type="press", control=control["id"], value=self.value_for(control))
        for _ in range(ANSWERS_BETWEEN_TAPS):
            if self.effects:
                self.answer(self.effects.pop(0))

    def value_for(self, control: dict) -> str:
        if "options" in control:
            return self.chance.choice(control["options"])[0]
        any_letters = "".join(map(chr, self.chance.choices(self.chance.choice(PLANES), k=4)))
        number = str(self.chance.randrange(1, 40))
        return self.chance.choice([self.chance.choice(NAMES), any_letters, *[number] * ("name" not in control["id"])])

    def answer(self, effect: dict) -> None:
        value = {"coach-file": self.coach_files.get(effect.get("card")), "share": "copied"}.get(effect["type"])
        if effect["type"] == "read":
            end = effect["before"] or effect["prefix"] + "~"
            keys = [key for key, text in self.stored.items() if text and effect["prefix"] <= key < end]
            value = {key: self.stored[key] for key in sorted(keys, reverse=True)[: effect["limit"]]}
        self.send(type="answer", id=effect["id"], value=value)


def controls_in(view: dict | list) -> Iterator[dict]:
    if isinstance(view, dict) and view.get("enabled"):
        yield view
    for part in view.values() if isinstance(view, dict) else view:
        if isinstance(part, dict | list):
            yield from controls_in(part)


def play(seeds: range, taps: int, catalogues: dict[str, str | None], coach_files: dict[str, str]) -> None:
    for seed in seeds:
        player = Player(seed, catalogues, coach_files)
        for _ in range(taps):
            player.tap()
        print("player", seed, player.replies.hexdigest(), flush=True)
