"""The pieces of a sheet. `kit.blocks` makes them, and web/views/blocks.js draws them."""

from typing import Literal, TypedDict

from dicecup.app.kit.controls import Control
from dicecup.app.kit.looks import Emblem
from dicecup.app.kit.wire.rooms import InviteBlock, SeatBlock
from dicecup.app.kit.words import Text

TextTone = Literal["plain", "lead", "quiet", "warning", "empty"]
CardTone = Literal["plain", "good", "fair", "bad"]
MenuStyle = Literal["rows", "tiles", "scores", "chips", "presets", "values"]


class HeadingBlock(TypedDict):
    kind: Literal["heading"]
    text: Text


class TextBlock(TypedDict):
    kind: Literal["text"]
    text: Text
    tone: TextTone


class ListBlock(TypedDict):
    kind: Literal["list"]
    items: list[Text]
    numbered: bool


class ButtonsBlock(TypedDict):
    kind: Literal["buttons"]
    controls: list[Control]


class MenuBlock(TypedDict):
    kind: Literal["menu"]
    controls: list[Control]
    style: MenuStyle


class PickOneBlock(TypedDict):
    kind: Literal["pick-one"]
    label: Text
    controls: list[Control]
    note: Text


class ToggleBlock(TypedDict):
    kind: Literal["toggle"]
    control: Control
    note: Text


class FieldBlock(TypedDict):
    kind: Literal["field"]
    control: Control


class SelectBlock(TypedDict):
    kind: Literal["select"]
    control: Control


class CopyableBlock(TypedDict):
    kind: Literal["copyable"]
    label: Text
    text: Text


class GridBlock(TypedDict):
    kind: Literal["grid"]
    label: Text
    head: list[Text]
    rows: list[list[Text]]
    align: str
    marked: list[int]


class ScorepadPlayer(TypedDict):
    name: Text
    emblem: Emblem
    total: Text


class ScorepadRow(TypedDict):
    title: Text
    turns: list[Text | Control]
    """A turn that can be corrected is a button."""


class ScorepadBlock(TypedDict):
    kind: Literal["scorepad"]
    label: Text
    titles: tuple[Text, Text]
    """Of the first column, and of the totals."""
    players: list[ScorepadPlayer]
    teams: list[tuple[Text, Text]]
    """Each one's name and total, under two players."""
    rows: list[ScorepadRow]
    note: Text


class FiguresBlock(TypedDict):
    kind: Literal["figures"]
    items: list[tuple[Text, Text]]


class MeterBlock(TypedDict):
    kind: Literal["meter"]
    label: Text
    value: int
    most: int
    caption: Text


class DiceBlock(TypedDict):
    kind: Literal["dice"]
    label: Text
    faces: list[int]
    held: list[int]
    name: str
    """What a cue calls it."""


class ThrowsBlock(TypedDict):
    kind: Literal["throws"]
    items: list[tuple[Text, DiceBlock]]


class PositionBlock(TypedDict):
    """A score card and its dice. Controls that are disabled are drawn as pictures."""

    kind: Literal["position"]
    boxes: list[Control]
    bonus: tuple[Text, Text]
    dice: list[Control]
    caption: Text
    blocks: list["Block"]


class CardColumn(TypedDict):
    name: Text
    emblem: Emblem
    total: int
    playing: bool
    leads: bool


class CardRow(TypedDict):
    id: str
    name: Text
    needs: tuple[int, ...]
    cells: list[int | Text | Control]
    """By seat: points that are written in, a small note, or a box to press."""


class AllCardsBlock(TypedDict):
    """Score cards side by side."""

    kind: Literal["all-cards"]
    label: Text
    columns: list[CardColumn]
    rows: list[CardRow]
    total: Text
    in_play: bool
    """It is the table itself, and not a sheet over one that shows the totals too."""


class MovesBlock(TypedDict):
    kind: Literal["moves"]
    items: list[tuple[Text, Text, DiceBlock | None]]
    """Whose move it is, the move, and the dice that it holds."""


class ChartMarks(TypedDict, total=False):
    rule: tuple[float, Text]
    """A level line, and its caption."""
    band: tuple[float, float]
    marked: tuple[int, Text]
    """The bar that stands out, and its caption."""
    numbered: bool


class ChartBlock(ChartMarks):
    kind: Literal["chart"]
    label: Text
    shape: Literal["line", "bars"]
    values: list[float]
    ticks: list[tuple[int, Text]]


class CalendarBlock(TypedDict):
    kind: Literal["calendar"]
    title: Text
    earlier: Control
    later: Control
    weekdays: list[Text]
    first_column: int
    days: list[Control]


class LegendBlock(TypedDict):
    kind: Literal["legend"]
    items: list[tuple[tuple[int, ...], Text, Text]]


class KeyboardBlock(TypedDict):
    kind: Literal["keyboard"]
    blocks: list["Block"]


class LinkBlock(TypedDict):
    kind: Literal["link"]
    text: Text
    address: str


class Badge(TypedDict):
    id: str
    title: Text
    how: Text
    earned: bool
    share: float
    progress: Text


class BadgesBlock(TypedDict):
    kind: Literal["badges"]
    items: list[Badge]


class SwatchesBlock(TypedDict):
    kind: Literal["swatches"]
    label: Text
    part: str
    controls: list[Control]


class RowBlock(TypedDict):
    kind: Literal["row"]
    blocks: list["Block"]


class PlayerBlock(TypedDict):
    kind: Literal["player"]
    emblem: Emblem
    change: Control | None
    """What a tap on the emblem presses."""
    blocks: list["Block"]
    note: Text


class CardBlock(TypedDict):
    kind: Literal["card"]
    title: Text
    badge: Text
    tone: CardTone
    blocks: list["Block"]


class FoldBlock(TypedDict):
    kind: Literal["fold"]
    title: Text
    blocks: list["Block"]
    open: bool
    note: Text


Block = (
    HeadingBlock
    | TextBlock
    | ListBlock
    | ButtonsBlock
    | MenuBlock
    | PickOneBlock
    | ToggleBlock
    | FieldBlock
    | SelectBlock
    | CopyableBlock
    | GridBlock
    | ScorepadBlock
    | FiguresBlock
    | MeterBlock
    | DiceBlock
    | ThrowsBlock
    | PositionBlock
    | AllCardsBlock
    | MovesBlock
    | ChartBlock
    | CalendarBlock
    | LegendBlock
    | KeyboardBlock
    | LinkBlock
    | BadgesBlock
    | SwatchesBlock
    | RowBlock
    | PlayerBlock
    | CardBlock
    | FoldBlock
    | InviteBlock
    | SeatBlock
)


class Sheet(TypedDict):
    """What slides over the table."""

    title: Text
    blocks: list[Block]
    footer: list[Control]
    small: bool
