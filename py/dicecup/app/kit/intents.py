"""The one definition of what the page sends to Python."""

from typing import Literal, NotRequired, TypedDict


class LanguageInUse(TypedDict):
    language: NotRequired[str]
    catalogue: NotRequired[str | None]
    """As `translations.Translation` reads it. English needs none."""
    languages: NotRequired[dict[str, str]]
    """Those on offer, each with its own name for itself."""
    chosenLanguage: NotRequired[str | None]
    """What the address or Settings asks for, if either does."""
    missingLanguage: NotRequired[str | None]
    """The one that is wanted, if it could not be fetched."""


class OpenIntent(LanguageInUse):
    """A launch. Also how a tab catches up with another, and how the engine comes back after a crash."""

    type: Literal["open"]
    stored: dict[str, str]
    """Every stored entry but the history."""
    reason: NotRequired[Literal["refused", "returned", "crashed"]]
    cleared: NotRequired[bool]
    """Storage was emptied under this tab."""
    unread: NotRequired[bool]
    """Storage could not be read, so `stored` may lack what it holds."""
    savesAreKept: NotRequired[bool]
    """False where the browser drops the saves when it quits."""
    iosApp: NotRequired[bool]
    """Installed on iOS, where the app's saves are apart from the browser's."""
    link: NotRequired[str]
    slot: NotRequired[str | None]
    """The one that this tab was showing."""
    address: NotRequired[str]
    portal: NotRequired[bool]
    site: NotRequired[object]
    """A `Site`."""
    leaderboard: NotRequired[str | None]
    hidden: NotRequired[bool]
    zone: NotRequired[object]
    """A `TimeZone`."""


class PressIntent(TypedDict):
    type: Literal["press"]
    control: str
    value: NotRequired[str | None]


class AnswerIntent(TypedDict):
    type: Literal["answer"]
    id: int
    value: NotRequired[object]
    """Null if the effect failed."""


class LinkIntent(TypedDict):
    type: Literal["link"]
    link: str


class VisibleIntent(TypedDict):
    type: Literal["visible"]
    visible: bool
    zone: NotRequired[object]
    """A `TimeZone`."""


class OnlineIntent(TypedDict):
    type: Literal["online"]


class PauseIntent(TypedDict):
    type: Literal["pause"]
    paused: bool


class BackIntent(TypedDict):
    type: Literal["back"]


class SavingIntent(TypedDict):
    type: Literal["saving"]
    saving: bool


class LanguageIntent(LanguageInUse):
    type: Literal["language"]


class AppIntent(TypedDict):
    type: Literal["app"]
    install: Literal["prompt", "ios", None]
    update: bool


class PortalIntent(TypedDict):
    """The portal's SDK has started, or the player has signed in to it."""

    type: Literal["portal"]
    name: str | None
    invite: bool
    """The player has come to play with friends, so a room opens at once."""


Event = (
    PortalIntent
    | LinkIntent
    | VisibleIntent
    | OnlineIntent
    | PauseIntent
    | BackIntent
    | SavingIntent
    | AppIntent
    | LanguageIntent
)
Intent = PressIntent | AnswerIntent | OpenIntent | Event


class Request(TypedDict):
    rev: NotRequired[object]
    """The revision that was on screen when the player acted."""
    now: int
    intent: Intent


class Fetched(TypedDict):
    """The answer to a fetch. `status` is 0 if the browser knows that it is offline."""

    status: int
    body: str
    retryAfter: str
