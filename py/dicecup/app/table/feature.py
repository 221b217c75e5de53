"""What the shell asks of a feature, and of a game. It never knows which one it is asking."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control
from dicecup.app.kit.words import NOTHING, Text
from dicecup.app.store.device import Device
from dicecup.app.store.remembered import Remembered
from dicecup.app.store.saves import Json
from dicecup.app.table import ways_to_start
from dicecup.app.table.table import AnyTable
from dicecup.app.table.tables import Tables
from dicecup.core.record import Record
from dicecup.core.rules import Rules
from dicecup.games import AnyKind
from dicecup.progress.played import Played

GameTable = TypeVar("GameTable", bound=AnyTable)
Options = Mapping[str, object]


class Feature:
    """One thing that a player can name. It overrides only what it needs."""

    def follow(self, link: str) -> None:
        """Go where the part of the address after # points, if it is this feature's link."""

    def wake(self) -> None:
        """The page has launched, come online, or been shown or hidden."""

    def after_request(self) -> None:
        """Start whatever should now run by itself."""

    def menu_entries(self) -> list[Control]:
        return []

    def more_ways_to_start(self, kind: AnyKind) -> list[Control]:
        """For New game: what this adds to a game that is not its own."""
        return []

    def settings_blocks(self) -> list[wire.Block]:
        return []

    def add_to_result(self, table: AnyTable, result: wire.Result) -> None:
        """Have a say on a finished game's result."""

    def add_to_table(self, view: wire.TableView) -> None:
        """Have the last word on whatever table or setup is shown."""

    def exported(self) -> Mapping[str, Remembered]:
        """What goes into an export beside the games, by its key there."""
        return {}


class Summary(NamedTuple):
    """A finished game's row in History."""

    title: Text
    detail: Text = NOTHING
    value: Text = NOTHING


class Help(NamedTuple):
    """All that is said about how to play a game. How to play shows it, and so does the game's own web page."""

    about: Text
    """What the game is, in two sentences."""
    dice: tuple[int, ...] = ()
    """A throw that stands for the game, in pictures."""
    marked: tuple[int, ...] = ()
    """The positions in it that stand out."""
    rules: Sequence[wire.Block] = ()
    scoring: Sequence[wire.Block] = ()
    tips: Sequence[wire.Block] = ()
    controls: Sequence[wire.Block] = ()
    keys: Sequence[tuple[Text, Text]] = ()
    """Each key that not every game has, and what it does."""
    more: Mapping[Text, Sequence[wire.Block]] = {}
    """Further sections, by their titles."""
    questions: Mapping[Text, Text] = {}


class RulesForm(NamedTuple):
    blocks: Callable[[Sequence[str], Sequence[str | None]], list[wire.Block]]
    """Takes each seat's name, and each one's computer character or None."""
    options: Callable[[], Json]
    """What has been picked so far."""


class GameScreens(Feature, ABC, Generic[GameTable]):
    """A game's part of the page. The module that its `GameKind` names has a subclass of this as `SCREENS`."""

    icon: ClassVar[str] = "die"
    table_type: type[GameTable]

    def __init__(self, device: Device, tables: Tables) -> None:
        self.device = device
        self.tables = tables

    @abstractmethod
    def title(self) -> Text: ...

    @abstractmethod
    def blurb(self) -> Text:
        """A few words under its title in the menu."""

    @abstractmethod
    def first_record(self) -> Record | None:
        """The game that an empty table starts with. None if `setup_view` comes first."""

    @abstractmethod
    def table_view(self, table: GameTable) -> wire.TableView: ...

    @abstractmethod
    def summary(self, played: Played) -> Summary: ...

    def setup_view(self) -> wire.TableView:
        raise NotImplementedError("a game without a first record needs a setup")

    # For rooms.

    def chosen_options(self) -> Json:
        """The rules that its setup has picked, with which a room starts."""
        return {}

    def rules_in_words(self, options: Options) -> Text:
        return self.blurb()

    def rules_form(self, options: Options) -> RulesForm:
        """For a room's host to change these. It leaves the game's own setup as it is."""
        raise NotImplementedError("a game with options needs a form for them")

    def characters(self, options: Options) -> Mapping[str, tuple[Text, Text]]:
        """Each computer's name and habit. Empty where they would all play alike."""
        return {}

    def partner_of(self, seat: int, seats: int, options: Options) -> int | None:
        return None

    def race_cards(self, seats: Sequence[wire.SeatRow], positions: Sequence[Rules]) -> wire.Block | None:
        """In a race, everyone's score card side by side, for a watcher."""
        return None

    def own_name(self) -> str:
        """The first name typed in its setup, if any."""
        return ""

    # For the menu, History, help and Progress.

    def ways_to_start(self) -> list[Control]:
        """For New game: the sorts of this game, made with `ways_to_start`."""
        begin = self.first_record()
        if begin is None:
            return []
        return [ways_to_start.standard(lambda: self.tables.ask_to_begin(self.tables.open(begin)), self.blurb())]

    def progress_entries(self) -> list[Control]:
        """Rows at the top of Progress."""
        return []

    def history_blocks(self) -> list[wire.Block]:
        """For the top of History."""
        return []

    def review(self, played: Played) -> None:
        """Open a finished game, from History."""

    def help(self) -> Help:
        return Help(about=self.blurb())

    def open_statistics(self) -> None:
        """Progress is opening: start any work that `statistics_blocks` needs."""

    def statistics_blocks(self) -> list[wire.Block]:
        return []
