"""The ways in which the server says no."""

from __future__ import annotations


class Refusal(Exception):
    """A request that is not carried out. `retry_after` is in seconds, and `code` lets a page use its own words."""

    def __init__(self, status: int, cause: str, retry_after: int | None = None, *, code: str = "") -> None:
        super().__init__(cause)
        self.status = status
        self.retry_after = retry_after
        self.code = code


class DatabaseAway(Exception):
    """The database is down, frozen, full or read-only. The text is for the operator."""


class SetupError(Exception):
    """Something that the operator must put right before the server can run."""
