"""What each level unlocks: other dice, felts and cups. They change how the table looks, and nothing else."""

from __future__ import annotations

REWARDS = {
    "dice": {"ivory": 1, "ice": 3, "rose": 6, "jade": 9},
    "felt": {"green": 1, "midnight": 2, "claret": 5, "slate": 8},
    "cup": {"leather": 1, "ebony": 4, "pewter": 7},
}
"""For each part of the table, its styles and the level that each takes. The first is the usual one."""


def unlocked_at(level: int) -> list[tuple[str, str]]:
    """What that level unlocks, each as its part and its style."""
    return [(part, style) for part, styles in REWARDS.items() for style, takes in styles.items() if takes == level]
