"""The optional weekly leaderboard. It needs the `server` extra, and is never shipped to the page."""

from dicecup.server.serving import run

__all__ = ["run"]
