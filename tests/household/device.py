"""One browser in the household, and a person who finds their way about it by what is on offer."""

import json
import re
from datetime import datetime
from zoneinfo import ZoneInfo

from tests.app.driver import at, parts
from tests.app.leaderboard.tab import OnlineTab
from tests.server.harness import HOUR

ZONE = ZoneInfo("America/Los_Angeles")
_ZONE_AS_SENT = {"offset": -8 * HOUR, "changes": [{"at": at("2027-03-14 10:00"), "offset": -7 * HOUR}]}
DOORS = re.compile("menu|settings|progress|history|week|you|privacy|devices|together|ways|.*-ways")
"""Controls that only lead to another screen. Anything is looked for behind these, wherever it has moved."""
PUBLISHING = ("/v1/players", "/v1/deals", "/v1/throws", "/v1/games", "/v1/me/games")


class Device(OnlineTab):
    """Beside the page, it keeps what its person knows: what they chose, saw, tapped and deleted."""

    def __init__(self, name, server, chance, endpoint):
        self.name, self.chance = name, chance
        self.connection = "up"
        """A `network`, or "flaky"."""
        self.has_opted_out = False
        self.published_after_opting_out = []
        self.rolls = 0
        self._begun_here = set()
        self.forget()
        self._ways = {}
        super().__init__(server, endpoint=endpoint)

    def __repr__(self):
        return self.name

    def forget(self):
        """Its storage is empty again."""
        self.deleted = set()
        self.first_attempts = {}
        """Date → the ids of games in which this device showed that day's dice as a first attempt."""
        self.dates_shown, self.streaks_shown = {}, []

    @property
    def local_time(self):
        return datetime.fromtimestamp((self.now + self.clock_is_fast_by) / 1000, ZONE)

    def send(self, intent, rev=None):
        if intent["type"] in ("open", "visible"):
            intent = intent | {"zone": _ZONE_AS_SENT}
        flaky = self.connection == "flaky"
        self.network = self.chance.choice(["up"] * 5 + ["down", "deaf"]) if flaky else self.connection
        asked = len(self.requests)
        super().send(intent, rev)
        if self.has_opted_out:
            self.published_after_opting_out += [path for _, path, _ in self.requests[asked:] if path in PUBLISHING]
        daily = json.loads(self.storage.get("table/daily", "{}"))
        if daily and not daily["moves"]:
            self._begun_here.add(daily["id"])
        # One that an import brings was begun elsewhere, and the earlier of the two counts.
        if daily.get("moves") and daily.get("attempt") == 1 and daily["id"] in self._begun_here:
            self.first_attempts.setdefault(daily["day"], set()).add(daily["id"])

    # Looking.

    def offered(self, pattern):
        """The ids of the controls within reach that can be used. A sheet covers the table."""
        top = [self.panel, self.view["notice"]] if self.panel else self.view
        return [part["id"] for part in parts(top) if part.get("enabled") and re.fullmatch(pattern, part["id"])]

    @property
    def games(self):
        """The finished games in its storage, by id."""
        return {game["id"]: game for game in map(json.loads, self.stored("history/").values())}

    @property
    def token(self):
        return json.loads(self.storage.get("online/account", "{}")).get("token")

    @property
    def xp(self):
        return self._bridge._app.device.history.tally.xp

    # Tapping.

    def try_to_press(self, pattern, value=None):
        """Presses one of the controls that match, and gives its id. None if there is none."""
        if not (names := self.offered(pattern)):
            return None
        name = self.chance.choice(names)
        self.rolls += name == "roll"
        self.press(name, value=value)
        return name

    def find(self, pattern):
        """Goes to a screen that offers such a control, and says whether there is one."""
        ways = [self._ways.get(pattern, ()), ()]
        for way in ways:
            self.try_to_press("close")
            if not all(self.try_to_press(door) for door in way):
                continue
            if self.offered(pattern):
                self._ways[pattern] = way
                return True
            onward = [(*way, door) for door in self.offered(DOORS) if door not in way]
            ways += [each for each in onward if len(each) <= 4 and each[-1:] not in [other[-1:] for other in ways[2:]]]
        self.try_to_press("close")
        return False

    def go(self, pattern, value=None):
        return self.find(pattern) and self.try_to_press(pattern, value)

    def follow(self, link):
        self.try_to_press("close")
        self.event("link", link=link)
        self.try_to_press("yes")

    def move(self):
        """One move in any game with the app's dice, if it is this device's turn."""
        if self.chance.random() < 0.1 and self.try_to_press(r"die-\d"):
            return self.try_to_press("roll") or True
        return self.try_to_press("box-.*") or self.try_to_press("bank") or self.try_to_press("roll")

    def play(self, most_moves=1500):
        """Plays on, and says whether the game has ended."""
        self.try_to_press("close")
        for _ in range(most_moves):
            if "result" in self.table:
                self.wait(1000)
                return True
            if not self.move():
                self.wait(1200)
        assert most_moves < 1500, f"{self}'s game is stuck"
        return False
