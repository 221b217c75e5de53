"""The weekly leaderboard. A site without a server has only the player's own week."""
