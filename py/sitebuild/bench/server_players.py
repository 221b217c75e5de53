"""Programs that play against a leaderboard, for its tests and its benchmark."""

from __future__ import annotations

import http.client
import json
import random
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from dicecup.core.chance import SeededDice, new_seed
from dicecup.core.moves import Faces, Hold, Move, Roll, Score
from dicecup.five_dice.rules import FiveDice
from dicecup.progress.fair_play import BetweenThrows
from sitebuild.bench.server_rig import Server

Json = dict[str, Any]


class SimulatedGame:
    """One game by a simple player, who chases the commonest face and takes the biggest box."""

    def __init__(self, throws_a_turn: int = 2, seed: str | None = None) -> None:
        self.details: Json = {"id": new_seed(), "mode": "standard", "started_at": 0, "seed": seed or new_seed()}
        self.state = FiveDice()
        self.moves: list[str] = []
        self.nonce = new_seed()
        self._throws_a_turn = throws_a_turn
        self._throws = 0
        self._choice = BetweenThrows()

    def dealt_by(self, commit: str) -> None:
        self.details |= {"commit": commit, "nonce": self.nonce}

    @property
    def request(self) -> Json:
        """The body that asks for the next throw."""
        choice = {"score": self._choice.score, "hold": list(self._choice.hold)}
        return {"game": self.details["id"], "number": self._throws + 1, "nonce": self.nonce, **choice}

    def take(self, faces: Faces) -> None:
        """Play a throw, and make the choice that follows it."""
        self._throws += 1
        self._play(Roll(tuple(faces)))
        [(face, alike)] = Counter(self.state.dice).most_common(1)
        if self.state.throws < self._throws_a_turn and alike < len(self.state.dice):
            self._choice = BetweenThrows(hold=tuple(p for p, shown in enumerate(self.state.dice, 1) if shown == face))
            self._play(Hold(self._choice.hold))
        else:
            box = max(self.state.previews, key=self.state.previews.__getitem__)
            self._choice = BetweenThrows(score=box)
            self._play(Score(box))

    def finish_offline(self) -> None:
        if "commit" in self.details:
            self.details["local_from"] = len(self.moves) + 1
        while not self.state.finished:
            self.take(SeededDice(self.details["seed"]).faces(self.state.next_throw()))

    def record(self, finished_at: int) -> Json:
        return {"format": 1, "game": "five-dice", **self.details, "finished_at": finished_at, "moves": self.moves}

    def _play(self, move: Move) -> None:
        self.state = self.state.after(move)
        self.moves.append(str(move))


class Caller:
    """One player's connection."""

    def __init__(self, port: int, token: str | None = None) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.token = token

    def ask(self, method: str, path: str, body: Json | None = None) -> tuple[int, Json]:
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {self.token}"} if self.token else {}
        )
        try:
            self._connection.request(method, path, json.dumps(body).encode() if body else None, headers)
            response = self._connection.getresponse()
            return response.status, json.loads(response.read())
        except (OSError, http.client.HTTPException):
            self.close()
            raise

    def insist(self, method: str, path: str, body: Json | None = None) -> Json:
        """Ask until the server is there, and not too busy, to answer. Any other refusal is an error."""
        deadline = time.monotonic() + 120
        while True:
            try:
                status, answer = self.ask(method, path, body)
            except (OSError, http.client.HTTPException) as error:
                status, answer = 503, {"error": repr(error)}
            if status < 300:
                return answer
            if status != 503 or time.monotonic() > deadline:
                raise RuntimeError(f"{method} {path}: {status} {answer}")
            time.sleep(0.3)

    def join(self) -> None:
        self.token = self.insist("POST", "/v1/players")["token"]

    def close(self) -> None:
        self._connection.close()


def play_verified(post: Callable[[str, Json], Json], table: SimulatedGame) -> Json:
    """A whole game, to its receipt."""
    table.dealt_by(post("/v1/deals", {"game": table.details["id"]})["commit"])
    while not table.state.finished:
        table.take(post("/v1/throws", table.request)["faces"])
    return post("/v1/games", table.record(time.time_ns() // 1_000_000))


def crash_drill(server: Server, games: int) -> Counter[str]:
    """Play games at once, repeating one request in five as if its answer were lost. The server is killed
    halfway through, and again when half the games are acknowledged. Counts what happened."""
    events: list[str] = []

    def play(seat: int) -> None:
        caller, table, chance = Caller(server.port), SimulatedGame(throws_a_turn=1), random.Random(seat)

        def post(path: str, body: Json) -> Json:
            answer = caller.insist("POST", path, body)
            events.append(path)
            while chance.random() < 0.2:
                events.append("repeated" if caller.insist("POST", path, body) == answer else "answered differently")
            return answer

        caller.join()
        receipt = play_verified(post, table)
        finished.append((caller, table.state.total if receipt["verified"] else None))

    finished: list[tuple[Caller, int | None]] = []
    with ThreadPoolExecutor(games) as pool:
        playing = [pool.submit(play, seat) for seat in range(games)]
        for path, enough in (("/v1/throws", games * 6), ("/v1/games", games // 2)):
            while events.count(path) < enough and not all(each.done() for each in playing):
                time.sleep(0.005)
            server.kill()
            server.start()
        for each in playing:
            each.result()
    for caller, total in finished:
        mine = caller.insist("GET", "/v1/boards/weekly?limit=1")["you"]
        counted = max(caller.insist("GET", "/v1/me")["games"], mine["games"]) if mine and mine["score"] == total else 0
        events.append("lost" if counted == 0 else "counted once" if counted == 1 else "counted twice")
        caller.close()
    return Counter(events)
