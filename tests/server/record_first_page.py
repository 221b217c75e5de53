"""Records what a page of the first release says to its own server: `python -m tests.server.record_first_page`.

It needs the repository's history. test_first_release.py replays the result against today's server.
"""

import json
import os
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

RELEASE = "865971a"
RECORDING = Path(__file__).parents[1] / "fixtures/page-requests-1.0.0.jsonl"


def pin_chance(set_attribute):
    """Has a server of either release deal the same seeds, and make up the same names."""
    from dicecup.server import dealing, names

    seeds, numbers = count(1), count(10)
    set_attribute(dealing, "new_seed", lambda: f"{next(seeds):032x}")
    set_attribute(names, "made_up", lambda digits: f"Lucky Otter {next(numbers)}")


def play():
    """Runs inside the release's own tree."""
    from tests.app.leaderboard.tab import OnlineTab
    from tests.server.harness import Leaderboard

    pin_chance(setattr)
    with Leaderboard("sqlite:///first.db") as server:
        send = server.http.request

        def note(method, path, content, headers):
            answer = send(method, path, content=content, headers=headers)
            asked = {"now": server.now, "method": method, "path": path, "headers": headers, "body": content}
            print(json.dumps(asked | {"status": answer.status_code, "answer": answer.json() if answer.text else None}))
            return answer

        server.http.request = note
        phone = OnlineTab(server)
        phone.play_turns(2, throws=3)
        phone.finish()
        phone.press("again").play_turns(2)
        phone.network = "deaf"  # an answer is lost, so the device throws on
        phone.press("roll").wait(15_000)
        phone.network = "down"
        phone.finish()
        phone.press("again").wait(1000)
        while "result" not in phone.table:
            phone.press("roll").wait(1000).score()
        phone.wait(1000)
        phone.reconnect()
        phone.wait(15_000).press("menu", "week", "scores-all", "week-last", "you")
        for name in ("Admin", "Zoë"):
            phone.press("name", value=name).press("rename")
        laptop = OnlineTab(server).press("menu", "week", "you", "devices")
        laptop.press("code", value=phone.saved("online/account")["token"]).press("recover").wait(1000)
        laptop.press("menu", "week", "you", "delete", "yes")
        phone.reconnect()


def main():
    with tempfile.TemporaryDirectory() as folder:
        tree = subprocess.run(["git", "archive", RELEASE], check=True, capture_output=True).stdout
        subprocess.run(["tar", "x"], input=tree, cwd=folder, check=True)
        there = os.environ | {"PYTHONPATH": os.pathsep.join([f"{folder}/py", folder])}
        RECORDING.write_bytes(subprocess.check_output([sys.executable, __file__, "--play"], cwd=folder, env=there))


if __name__ == "__main__":
    play() if "--play" in sys.argv else main()
