"""Everything the app knows at one moment."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from dicecup.app.page import Json, Page
from dicecup.app.saves import TABLE, Saves
from dicecup.app.session import Session, resume
from dicecup.app.settings import Settings
from dicecup.core.errors import BadRecord
from dicecup.core.record import Record
from dicecup.progress.tally import Tally

if TYPE_CHECKING:
    from dicecup.app.controls import Control
    from dicecup.app.online.hooks import Hooks
    from dicecup.app.setup import Setup
    from dicecup.five_dice.coach import Coach

Panel = Callable[["App"], Json]

_NOTICE_MS = 6000


class Site(NamedTuple):
    address: str = ""
    """The page's own, for links to share."""
    leaderboard: str | None = None
    utc_offset: int = 0
    """Milliseconds to add for the player's own dates."""


class Notice(NamedTuple):
    text: str
    action: Control | None


class App:
    def __init__(self, now: int, stored: Mapping[str, str], site: Site) -> None:
        self.site = site
        self.page = Page(now)
        self.saves = Saves(self.page, stored)
        self.settings = self.saves.load("settings", Settings) or Settings({})
        tally = self.saves.load_tally()
        self.tally = tally or Tally()
        self.tally_is_whole = tally is not None
        self._sessions: dict[str, Session[Any] | None] = {}
        self.setup: Setup | None = None
        self.coach: Coach | None = None
        self.online: Hooks | None = None
        """The leaderboard, if the site has one."""

        self.rev = 0
        """Counts changes to the game, so that a tap aimed at an earlier position is dropped."""
        self.panels: list[Panel] = []
        self.notice: Notice | None = None
        self.paused = False
        self.hidden = False
        self.saving = True
        self.install: str | None = None
        self.update_ready = False

    @property
    def session(self) -> Session[Any] | None:
        """The game on the table. None while Drop Dead is being set up."""
        return self.session_in(self.settings.slot)

    def session_in(self, slot: str) -> Session[Any] | None:
        """A save is replayed when first wanted, so that a long game elsewhere does not slow the launch."""

        def parse(text: str) -> Session[Any]:
            session = resume(Record.from_json(text))
            if session.slot != slot:
                raise BadRecord("it belongs to another game")
            return session

        if slot not in self._sessions:
            self._sessions[slot] = self.saves.open(TABLE + slot, self.saves.stored.get(TABLE + slot), parse)
        return self._sessions[slot]

    def put(self, slot: str, session: Session[Any] | None) -> None:
        """Replace a slot's game in memory. `save` stores it."""
        self._sessions[slot] = session
        self.rev += 1

    def save(self, session: Session[Any]) -> None:
        self.saves.write(TABLE + session.slot, session.record.to_json())

    def choose(self, **settings: object) -> None:
        vars(self.settings).update(settings)
        self.saves.save("settings", vars(self.settings))

    def save_tally(self) -> None:
        if self.tally_is_whole:
            self.saves.save_tally(self.tally)

    @property
    def in_play(self) -> bool:
        """Whether the player is looking at the table."""
        return not (self.paused or self.panels or self.hidden)

    def open(self, panel: Panel) -> None:
        self.panels.append(panel)

    def back(self) -> None:
        del self.panels[-1:]

    def notify(self, text: str, action: Control | None = None) -> None:
        """A short message that blocks nothing, and goes by itself."""

        async def fade() -> None:
            await self.page.sleep(_NOTICE_MS * (2 if action or len(text) > 80 else 1))
            self.notice = None

        self.notice = Notice(text, action)
        self.page.say(text)
        self.page.start("notice", fade())

    def working(self, text: str) -> None:
        """A message that stays until the next replaces it."""
        self.notify(text)
        self.page.cancel("notice")

    def confirm(self, title: str, warning: str, answers: Sequence[str], then: Callable[[], object]) -> None:
        """Ask before something that cannot be undone. `answers` are the words for yes and for no."""
        from dicecup.app.views.confirm import question

        self.open(lambda app: question(app, title, warning, answers, then))
