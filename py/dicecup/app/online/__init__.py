"""The page's side of the leaderboard. A site without an endpoint never starts it."""
