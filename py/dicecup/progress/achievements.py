"""The achievements, and which of them one game earns. Those that take many games are in the tally."""

from __future__ import annotations

from dicecup.core.replay import steps
from dicecup.drop_dead.rules import DropDead
from dicecup.five_dice.rules import FiveDice
from dicecup.progress.played import Played, bot_at
from dicecup.progress.xp import is_counted_daily, is_ranked

ACHIEVEMENTS = {
    "first-card": ("First card", "Finish a game of Five Dice"),
    "bonus": ("Top shelf", "Earn the upper bonus"),
    "five-alike": ("All as one", "Score Five alike"),
    "no-zero": ("Clean card", "Finish without a zero"),
    "above-par": ("Above par", "Score 246 or more"),
    "three-hundred": ("Three hundred", "Score 300 or more"),
    "regular": ("Regular", "Finish 25 ranked games"),
    "daily": ("Dice of the day", "Finish a daily challenge"),
    "week-streak": ("Seven days running", "Keep a streak for a week"),
    "beat-computer": ("Outlived", "Beat a computer at Drop Dead"),
    "long-turn": ("Charmed life", "Score 60 in a turn, without poison"),
    "tie-break": ("Sudden death", "Win Drop Dead in a tie-break"),
    "last-standing": ("Last one standing", "Win a knockout of four or more"),
}


def earned_by(played: Played) -> set[str]:
    """Practice and real dice earn nothing."""
    record, details, state = played
    if isinstance(state, DropDead):
        return _drop_dead(played, state) if details.mode == "standard" else set()
    if not is_ranked(record.game, details) and not is_counted_daily(details):
        return set()
    return _five_dice(state) | ({"daily"} if details.mode == "daily" else set())


def _five_dice(state: FiveDice) -> set[str]:
    tests = {
        "first-card": True,
        "bonus": state.bonus > 0,
        "five-alike": state.boxes["five_alike"] > 0,
        "no-zero": 0 not in state.card,
        "above-par": state.total >= 246,
        "three-hundred": state.total >= 300,
    }
    return {name for name, passed in tests.items() if passed}


def _drop_dead(played: Played, state: DropDead) -> set[str]:
    people = {seat for seat in range(len(state.players)) if not bot_at(played.details, seat)}
    won = bool(people & set(state.winners))
    best_turn, tie_break = 0, False
    for before, _, after in steps(DropDead.start(state.players, played.record.options), played.record.moves):
        tie_break = before.standings.tie_break is not None
        if before.to_move in people and after.turns_played > before.turns_played:
            best_turn = max(best_turn, after.last_points)
    tests = {
        "beat-computer": won and len(people | set(state.winners)) < len(state.players),
        "long-turn": best_turn >= 60 and not state.options.poison,
        "tie-break": won and tie_break,
        "last-standing": won and state.options.knockout is not None and len(state.players) >= 4,
    }
    return {name for name, passed in tests.items() if passed}
