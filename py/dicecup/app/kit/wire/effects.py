"""What Python asks the browser to do. web/platform/effects.js does it."""

from typing import Literal, NotRequired, TypedDict


class AnyEffect(TypedDict):
    id: NotRequired[int]
    """Set when a task is waiting for the answer."""


class SleepEffect(AnyEffect):
    type: Literal["sleep"]
    ms: float


class BreatheEffect(AnyEffect):
    type: Literal["breathe"]


class ReadEffect(AnyEffect):
    type: Literal["read"]
    prefix: str
    before: str | None
    limit: int | None


class HasStoredEffect(AnyEffect):
    type: Literal["has-stored"]


class FetchEffect(AnyEffect):
    type: Literal["fetch"]
    method: str
    url: str
    body: str | None
    headers: dict[str, str]
    timeout: int


class AbortEffect(AnyEffect):
    """Ends the request of a task that was cancelled. web/relay.js does this one itself."""

    type: Literal["abort"]
    effect: int


class CoachFileEffect(AnyEffect):
    type: Literal["coach-file"]
    card: str


class ShareEffect(AnyEffect):
    type: Literal["share"]
    text: str


class CopyEffect(AnyEffect):
    type: Literal["copy"]
    text: str


class DownloadEffect(AnyEffect):
    type: Literal["download"]
    name: str
    text: str


class InstallEffect(AnyEffect):
    type: Literal["install"]


class UpdateEffect(AnyEffect):
    type: Literal["update"]


class StartedEffect(AnyEffect):
    type: Literal["started"]
    game: str


class FinishedEffect(AnyEffect):
    type: Literal["finished"]
    game: str
    score: int
    game_id: str
    mode: str
    ranked: bool


class PlacedEffect(AnyEffect):
    """The player's place on this week's board, for the game's own web page. A `rank` of 0 is no place."""

    type: Literal["placed"]
    rank: int
    name: str
    score: int
    verified: bool


class PortalAddressEffect(AnyEffect):
    type: Literal["portal-address"]
    link: str


class LanguageEffect(AnyEffect):
    """Answered with the language that could not be fetched, if so."""

    type: Literal["language"]
    code: str | None


class CelebrateEffect(AnyEffect):
    type: Literal["celebrate"]


Effect = (
    SleepEffect
    | BreatheEffect
    | ReadEffect
    | HasStoredEffect
    | FetchEffect
    | AbortEffect
    | CoachFileEffect
    | ShareEffect
    | CopyEffect
    | DownloadEffect
    | InstallEffect
    | UpdateEffect
    | StartedEffect
    | FinishedEffect
    | PlacedEffect
    | PortalAddressEffect
    | LanguageEffect
    | CelebrateEffect
)
