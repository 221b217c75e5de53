"""What a launch does without. All of the page's lazy loading is decided here.

Import a module of this list from its package, `from dicecup.app.shell import menu`, and it loads when one of its
names is first used. `from dicecup.app.shell.menu import Menu` loads it at once, so do that only in a module that is
itself late. A game's own screens load when the game is first needed, by the name in its `GameKind`.
"""

from __future__ import annotations

from importlib import import_module
from types import ModuleType

LATE = {
    "dicecup.cards": ["coach", "habits", "review"],
    "dicecup.app.kit": ["blocks", "looks", "names", "refusals", "translations", "wire"],
    "dicecup.app.store": ["misplaced_saves"],
    "dicecup.app.table": ["keypads", "real_dice", "result", "rivals", "ways_to_start"],
    "dicecup.app.seats": ["evening_wins"],
    "dicecup.app.card": ["all_cards", "joker", "legend", "questions"],
    "dicecup.app.card.coach": ["hint"],
    "dicecup.app.five_dice": [
        "challenges",
        "corrections",
        "daily_sheet",
        "help",
        "links",
        "real_dice",
        "result",
        "review",
    ],
    "dicecup.app.five_dice.challenge": ["scores"],
    "dicecup.app.five_dice.coach": ["commentary", "drill_sheet", "drills", "statistics"],
    "dicecup.app.drop_dead": [
        "corrections",
        "game_length",
        "help",
        "links",
        "real_dice",
        "result",
        "review",
        "scorepad",
        "setup_rules",
        "setup_view",
    ],
    "dicecup.app.leaderboard": ["account_sheet", "erasing", "feature", "weekly_sheet"],
    "dicecup.app.yatzy": ["help", "missing_coach", "result", "review", "scorepad", "setup_view", "statistics"],
    "dicecup.app.progress": ["history_sheet", "level_bar", "progress_sheet", "table_styles"],
    "dicecup.app.rooms": ["navigation", "together_sheet"],
    "dicecup.app.shell": ["menu", "merging", "transfer", "transfer_sheets", "your_games"],
}


class _StandIn(ModuleType):
    """Takes a module's place in its package until it is used. `importlib.util.LazyLoader` would unzip it at once."""

    def __getattr__(self, name: str) -> object:
        return getattr(import_module(self.__name__), name)


def defer_modules() -> None:
    for package, names in LATE.items():
        contents = vars(import_module(package))
        for name in names:
            contents.setdefault(name, _StandIn(f"{package}.{name}"))
