"""The JSON that goes in and out. These classes are also what /openapi.json describes."""

from __future__ import annotations

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from dicecup.five_dice.rules import THROWS, TURNS

Scores = Literal["verified", "all"]
GameId = Annotated[str, Field(pattern="^[0-9A-Za-z_-]{1,64}$", description="The record's `id`, chosen by the client.")]


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Problem(BaseModel):
    error: str = Field(description="The cause, in words.")
    move: int | None = Field(default=None, description="The record's move at fault, from 1.")


class NewPlayer(BaseModel):
    token: str = Field(description="The bearer token, which is also the recovery code. It is given only once.")
    name: str


class Profile(BaseModel):
    name: str
    games: int
    xp: int
    level: int


class NewName(_Request):
    name: str = Field(max_length=200)


class DealRequest(_Request):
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
    week: str | None = Field(description="The week that the game counts in. Null if it came too late for its week.")
    xp: int = Field(description="What this game earned.")
    server_seed: str | None = Field(description="Revealed if the server dealt any of the game.")


class History(BaseModel):
    games: list[dict[str, Any]] = Field(description="Game records, in the order received.")
    next: int | None = Field(description="Pass as `after` for the next page. Null on the last.")


class Entry(BaseModel):
    rank: int
    name: str
    score: int
    verified: bool
    games: int


class Board(BaseModel):
    week: str = Field(description="Its Monday, UTC, as YYYY-MM-DD.")
    resets_at: datetime
    entries: list[Entry]
    players: int = Field(description="How many are on this board in all.")
    you: Entry | None = Field(description="The caller's own entry, if a token was sent.")
    around: list[Entry] = Field(description="The caller, between up to two neighbours on each side.")
    now: int = Field(description="The server's time, in milliseconds since 1970.")
    first_view: Scores = Field(description="Which board a page should show first.")
