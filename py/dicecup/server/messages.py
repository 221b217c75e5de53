"""The JSON that goes in and out. These classes are also what /openapi.json describes."""

from __future__ import annotations

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from dicecup.cards.scorecard import THROWS
from dicecup.five_dice.rules import TURNS

Scores = Literal["verified", "all"]
GameId = Annotated[str, Field(pattern="^[0-9A-Za-z_-]{1,64}$", description="The record's `id`, chosen by the client.")]


AccountId = Annotated[str, Field(description="Names the account for good, whatever it is called. It opens nothing.")]


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Problem(BaseModel):
    error: str = Field(description="The cause, in words.")
    move: int | None = Field(default=None, description="The record's move at fault, from 1.")
    code: str = Field(default="", description="Names the kind of refusal, where a player may need to know.")


class NewPlayer(BaseModel):
    token: str = Field(description="The bearer token, which is also the recovery code. It is given only once.")
    name: str
    account: AccountId


class Identity(BaseModel):
    account: AccountId
    name: str
    sharing: bool = Field(description="False once the player has opted out.")


class Recovered(Identity):
    token: str


class Profile(Identity):
    games: int
    xp: int
    level: int


class DroppedDaily(BaseModel):
    day: str
    game: str = Field(description="The id of the attempt that stops counting, having begun later.")
    total: int
    counted_total: int = Field(description="The total of the attempt that goes on counting.")


class Merged(Profile):
    dropped_dailies: list[DroppedDaily] = Field(description="One for each date on which both accounts have a daily.")


class Sharing(_Request):
    on: bool


class NewName(_Request):
    name: str = Field(max_length=200)


class Merge(_Request):
    token: str = Field(max_length=200, description="The token of the account to take in.")


class OneGame(_Request):
    game: GameId


class Deal(BaseModel):
    commit: str = Field(description="The commitment to the server's seed.")


class ThrowRequest(_Request):
    game: GameId
    number: int = Field(ge=1, le=TURNS * THROWS, description="Which throw of the game this is, from 1.")
    nonce: str = Field(pattern="^[0-9a-f]{32}$", description="The same for every throw of a game.")
    score: str | None = Field(default=None, max_length=24, description="The box that ends the turn before.")
    hold: list[Annotated[int, Field(ge=1, le=5)]] = Field(default=[], max_length=5, description="Positions held.")


class Faces(BaseModel):
    faces: list[int] = Field(description="One for each die thrown, left to right.")


class Receipt(BaseModel):
    total: int
    verified: bool
    week: str | None = Field(description="The week that the game counts in. Null if it was late or is withdrawn.")
    xp: int = Field(description="What this game earned.")
    server_seed: str | None = Field(description="Revealed if the server dealt any of the game.")


class GamesToKeep(_Request):
    games: list[Any] = Field(max_length=50, description="Records of finished games that earn XP.")


class Kept(BaseModel):
    problems: list[Problem | None] = Field(description="For each record, null or why it was not kept.")


class Changes(Identity):
    games: list[dict[str, Any]] = Field(description="Game records that arrived after the bookmark, in that order.")
    from_start: bool = Field(
        description="True if there was no bookmark, or the games before it are no longer the same."
    )
    more: bool = Field(description="Whether to ask again at once.")
    bookmark: str = Field(description="Pass as `since` next time.")


class Entry(BaseModel):
    rank: int
    name: str
    score: int
    verified: bool
    games: int = Field(description="The player's tries for this board. On the verified one, abandoned games too.")


class Board(BaseModel):
    week: str = Field(description="Its Monday, UTC, as YYYY-MM-DD.")
    resets_at: datetime
    entries: list[Entry]
    players: int = Field(description="How many are on this board in all.")
    you: Entry | None = Field(description="The caller's own entry, if a token was sent.")
    around: list[Entry] = Field(description="The caller, between up to two neighbours on each side.")
    gap: bool = Field(description="Whether rows are left out between `entries` and `around`. Ties hide that.")
    now: int = Field(description="The server's time, in milliseconds since 1970.")
    first_view: Scores = Field(description="Which board a page should show first.")


class Day(BaseModel):
    day: str
    players: int
    totals: dict[str, int] = Field(description="How many counted attempts had each total, lowest first.")
