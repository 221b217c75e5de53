"""Three devices and the real server. Everything that happens to them follows from one seed."""

import json
import random
import sqlite3
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from unittest.mock import patch

from tests.app.driver import ADDRESS, at
from tests.app.leaderboard.tab import ENDPOINT
from tests.household import invariants
from tests.household.device import Device
from tests.household.steps import STEPS
from tests.server.harness import Leaderboard

START = at("2027-03-12 07:00")  # 23:00 in Los Angeles, three nights before its clocks change
STEPS_BETWEEN_CHECKS = 8
MINUTE = 60_000
# The server's rate limits go by the real clock, which no seed decides.
_LIMITS = dict.fromkeys(("player_limit", "address_limit", "signup_limit", "room_limit", "guess_limit"), "999999/hour")


class Household:
    def __init__(self, seed, folder):
        self.seed, self.chance = seed, random.Random(seed)
        self.log, self.done = [], Counter()
        self.moves = {}
        """Each game's moves by its id, as they stood on the device where it was finished."""
        self.backups = []
        self._database = Path(folder) / f"household-{seed}.db"
        self._patches = ExitStack()

    def __enter__(self):
        entropy = random.Random(f"entropy {self.seed}").randbytes
        for source in ("os.urandom", "random._urandom"):  # the second is what `secrets` draws on
            self._patches.enter_context(patch(source, entropy))
        self._start_server(START)
        own_origin = ADDRESS.rstrip("/")
        endpoints = {"phone": own_origin, "tablet": own_origin, "laptop": ENDPOINT}
        self.devices = [Device(name, self.server, self.chance, endpoint) for name, endpoint in endpoints.items()]
        return self

    def __exit__(self, _, error, __):
        self.server.__exit__()
        self._patches.close()
        if error:
            again = f"python -m tests.household --seed {self.seed} --steps {len(self.log)}"
            error.add_note("\n".join([f"Seed {self.seed}. To run it again: {again}", *self.log]))

    def live(self, steps):
        for number in range(1, steps + 1):
            [step] = self.chance.choices(list(STEPS), list(STEPS.values()))
            self.take(step, self.chance.choice(self.devices))
            if number % STEPS_BETWEEN_CHECKS == 0 or number == steps:
                self.fall_quiet()
                for check in invariants.ONCE_QUIET:
                    check(self)
                self.back_up()

    def take(self, step, device):
        self.log.append(f"{len(self.log) + 1:4} {device.local_time:%d %b %H:%M} {device}: {step.__name__}")
        device.wait(0)
        outcome = step(self, device)
        self.log[-1] += f" ({outcome or 'not possible'})"
        self.done[step.__name__] += bool(outcome)
        for check in invariants.ALWAYS:
            check(self)

    def pass_time(self, milliseconds, times=1):
        for _ in range(times):
            self.server.now += milliseconds
            for device in self.devices:
                device.wait(0)

    def fall_quiet(self):
        """Networks mend and clocks are put right. Nobody reloads, since that would hide a page that is stuck."""
        self.log[-1] += "; then all falls quiet"
        for device in self.devices:
            device.connection, device.clock_is_fast_by = "up", 0
        for _ in range(2):  # what one device sends, another fetches the next time that it is looked at
            for device in self.devices:
                device.event("visible", visible=True)
            self.pass_time(MINUTE // 4, times=2)
            for device in self.devices:
                if device.token and self.profile(device.token) is None:
                    device.go("afresh")

    # The server, as its operator meets it.

    def back_up(self):
        with closing(sqlite3.connect(self._database)) as database:
            self.backups.append("\n".join(database.iterdump()))

    def restore(self, backup):
        self.server.__exit__()
        for file in self._database.parent.glob(self._database.name + "*"):
            file.unlink()
        with closing(sqlite3.connect(self._database)) as database:
            database.executescript(backup)
        self._start_server(self.server.now)
        for device in self.devices:
            device.server = self.server

    def _start_server(self, now):
        self.server = Leaderboard(f"sqlite:///{self._database}", **_LIMITS)
        self.server.now = now
        self.server.__enter__()

    def profile(self, token):
        answer = self.server.http.get("/v1/me", headers={"Authorization": f"Bearer {token}"})
        return answer.json() if answer.status_code == 200 else None

    def games_of(self, token):
        games, page = {}, {"more": True, "bookmark": ""}
        while page["more"]:
            path = f"/v1/me/changes?since={page['bookmark']}"
            page = json.loads(self.server.http.get(path, headers={"Authorization": f"Bearer {token}"}).text)
            games |= {game["id"]: game for game in page["games"]}
        return games
