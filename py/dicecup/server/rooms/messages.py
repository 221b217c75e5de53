"""The JSON that goes in and out of a room."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from dicecup.rooms.follower import LONGEST_WAIT
from dicecup.rooms.refusals import Why

Name = Annotated[str, Field(max_length=200)]
NameIfAny = Annotated[Name | None, Field(description="Null gives the seat a number, such as #2.")]
Id = Annotated[str, Field(max_length=24)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Rules = Annotated[dict[str, bool | int | Id | None], Field(max_length=8)]


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Open(_Strict):
    game: Id = Field(description="As a record names it.")
    name: NameIfAny = None
    options: Rules = {}


class InRoom(_Strict):
    code: Id
    key: Id | None = Field(default=None, description="From any earlier answer. With it, the code is not a guess.")
    after: Count | None = Field(default=None, description="The last entry seen. Null: from this lobby or game's start.")


class Follow(InRoom):
    wait: float = Field(default=0, ge=0, le=LONGEST_WAIT, description="Seconds to wait if there is no new entry.")


class Move(InRoom):
    match: str = Field(max_length=64, description="The `id` of the entry that started the game.")
    number: Count = Field(description="Which move of the phone's table this is, from 1.")
    move: str = Field(max_length=40, description='A legal move, such as "roll", "hold 12" or "bank".')


class Join(_Strict):
    type: Literal["join"]
    name: NameIfAny = None


class AddSeat(_Strict):
    type: Literal["add"]
    name: NameIfAny = None
    computer: Id | None = Field(default=None, description="One of the game's computer characters.")


class Rename(_Strict):
    type: Literal["rename"]
    seat: Count
    name: Name


class SetRules(_Strict):
    type: Literal["rules"]
    game: Id | None = Field(default=None, description="Another game for the room to play.")
    options: Rules


class AboutSeat(_Strict):
    type: Literal["remove", "move_up", "stand_in"]
    seat: Count = Field(description="The seat's `id`.")


class React(_Strict):
    type: Literal["react"]
    reaction: Literal["clap", "laugh", "wow", "ouch"]


class Plain(_Strict):
    type: Literal["start", "rematch", "reopen", "take_back", "take_over", "leave"]


Action = Join | AddSeat | Rename | SetRules | AboutSeat | React | Plain


class Request(InRoom):
    match: str | None = Field(default=None, max_length=64, description="The game that the phone sees, if any.")
    serial: Count = Field(description="One more than the last answer's `serial`. One that is no higher does nothing.")
    action: Action = Field(discriminator="type")


class Hand(BaseModel):
    match: str
    turn: int
    moves: list[str]


class Previous(BaseModel):
    number: int
    at: int


class Update(BaseModel):
    code: str
    key: str
    previous: Previous | None = Field(description="The entry `after`. If it is not the one seen, read the room again.")
    entries: list[dict[str, Any]] = Field(description="The log from `after` on, as this phone may see it.")
    latest: int = Field(description="The number of the log's last entry. A long log takes several answers.")
    phone: int | None = Field(description="The caller's number in the room. Null for a watcher.")
    serial: int = Field(description="Of the caller's last request that was carried out.")
    hand: Hand | None = Field(description="In a race, the caller's turn in progress, which is not yet in the log.")
    removed: bool = Field(description="The host has removed the caller, who can only watch.")
    host_away: bool = Field(description="The lobby has not heard from its host for a minute, so a guest may take over.")
    now: int = Field(description="The server's time, in milliseconds since 1970.")


class RoomProblem(BaseModel):
    error: str = Field(description="The cause, in words.")
    code: Why | None = None
