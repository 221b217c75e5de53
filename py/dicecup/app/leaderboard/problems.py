"""Games that the board did not count, each kept with its cause until the player dismisses it."""

from __future__ import annotations

import re
from typing import NamedTuple

from dicecup.app.kit.overlay import Overlay
from dicecup.app.kit.words import Text, say
from dicecup.app.leaderboard.server_saves import ServerSaves
from dicecup.progress.played import Played

_PROBLEMS = "problem/"
_FIRST_RELEASES_SENTENCE = re.compile(r"Your game of ([0-9]{1,3}) (failed its check)?")


class Problem(NamedTuple):
    text: str = ""
    """The cause, in English. 1.0.0 stored nothing else."""
    total: int = 0
    outcome: str = ""


class Problems:
    def __init__(self, saves: ServerSaves, overlay: Overlay) -> None:
        self._saves = saves
        self._overlay = overlay

    def report(self, game: Played, outcome: str, cause: str) -> None:
        problem = Problem(cause, game.score, outcome)
        self._saves.save(_PROBLEMS + game.key, problem._asdict())
        self._overlay.notify(in_words(problem))

    def by_game(self) -> dict[str, Problem]:
        """Under each game's `Played.key`."""
        found = {name: self._saves.load(name, Problem) for name in self._saves.names(_PROBLEMS)}
        return {name.removeprefix(_PROBLEMS): problem for name, problem in found.items() if problem}

    def games_with(self, outcome: str) -> list[str]:
        return [key for key, problem in self.by_game().items() if problem.outcome == outcome]

    def forget(self, key: str) -> None:
        self._saves.delete(_PROBLEMS + key)

    def dismiss(self) -> None:
        self._saves.delete_all(_PROBLEMS)


def in_words(problem: Problem) -> Text:
    _, total, outcome = problem
    if not outcome and (old := _FIRST_RELEASES_SENTENCE.match(problem.text)):
        total, outcome = int(old[1]), "unproven" if old[2] else "refused"
    match outcome:
        case "unproven":
            # Translators: here and below, {total} is the game's score.
            return say("Your game of {total} is not verified: the server did not deal what it promised.", total=total)
        case "not_yours":
            return say(
                "Your game of {total} began on another device. Enter its recovery code to count it.", total=total
            )
        case "late":
            return say("Your game of {total} arrived too late for its week. It earns XP only.", total=total)
        case "not_dealt":
            return say("The leaderboard has no record of dealing your game of {total}. It earns XP only.", total=total)
    return say("The leaderboard did not accept your game of {total}. It earns XP only.", total=total)
