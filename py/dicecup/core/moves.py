"""The moves, and their spelling in a record."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from dicecup.core.errors import IllegalMove, MalformedMove, quoted

Faces = tuple[int, ...]

DICE = 5
FACES = (1, 2, 3, 4, 5, 6)
POSITIONS = (1, 2, 3, 4, 5)
ROLL = "roll"
"""A roll whose faces are yet to be thrown. It is no move of a record."""
_LONGEST_MOVE = 200
_LONGEST_AMOUNT = 4  # digits


def digits(numbers: tuple[int, ...]) -> str:
    return "".join(map(str, numbers))


@dataclass(frozen=True, slots=True)
class Roll:
    """One face for each die thrown, left to right."""

    faces: Faces

    def __str__(self) -> str:
        return f"roll {digits(self.faces)}"

    def expect(self, count: int) -> None:
        if len(self.faces) != count:
            dice = "1 die is" if count == 1 else f"{count} dice are"
            raise IllegalMove(
                f"{dice} thrown now, but this throw has {len(self.faces)}", code="wrong_dice_count", count=count
            )


@dataclass(frozen=True, slots=True)
class Hold:
    """The whole set now held, as ascending positions from 1."""

    positions: tuple[int, ...]

    def __str__(self) -> str:
        return f"hold {digits(self.positions)}".rstrip()


@dataclass(frozen=True, slots=True)
class Score:
    box: str

    def __str__(self) -> str:
        return f"score {self.box}"


@dataclass(frozen=True, slots=True)
class Entry:
    """A score card with real dice: the turn put these points in this box. Its dice were not entered."""

    box: str
    points: int
    extra: bool = False
    """The dice were a joker that earned the extra points."""

    def __str__(self) -> str:
        return f"enter {self.box} {self.points}{' extra' if self.extra else ''}"


@dataclass(frozen=True, slots=True)
class Bank:
    def __str__(self) -> str:
        return "bank"


@dataclass(frozen=True, slots=True)
class DeadThrow:
    """Drop Dead with real dice: a throw in which this many dice died. Its faces were not entered."""

    dice: int

    def __str__(self) -> str:
        return f"dead {self.dice}"


@dataclass(frozen=True, slots=True)
class WholeTurn:
    """Drop Dead with real dice: the turn ended with these points in all. Its remaining throws were not entered."""

    points: int

    def __str__(self) -> str:
        return f"turn {self.points}"


Move = Roll | Hold | Score | Entry | Bank | DeadThrow | WholeTurn
_WITHOUT_FACES: dict[str, type[DeadThrow | WholeTurn]] = {"dead": DeadThrow, "turn": WholeTurn}
_AS_YATZY_CALLS_THEM = {
    "three_of_a_kind": "three_alike",
    "four_of_a_kind": "four_alike",
    "small_straight": "short_run",
    "large_straight": "long_run",
    "yatzy": "five_alike",
}


def parse_move(text: object) -> Move:
    """Read a move as people type it: letter case, spaces and commas change nothing."""
    if not isinstance(text, str) or len(text) > _LONGEST_MOVE:
        raise MalformedMove('a move is a short text such as "roll 33516"', code="not_a_move")
    return _parse(text)


@lru_cache(maxsize=1024)  # a long history repeats the same few holds, boxes and short throws
def _parse(text: str) -> Move:
    verb, *words = text.lower().replace(",", " ").split() or [""]
    if verb == "roll":
        faces = _numbers(words, 6, "a die shows 1 to 6")
        if not faces:
            raise MalformedMove('a roll lists the faces thrown, such as "roll 33516"', code="not_a_move")
        return Roll(faces)
    if verb == "hold":
        positions = _numbers(words, DICE, "dice are held by position, 1 to 5")
        if len(set(positions)) < len(positions):
            raise MalformedMove("a hold names each position once", code="not_a_move")
        return Hold(tuple(sorted(positions)))
    if verb == "score":
        if not words:
            raise MalformedMove('a score names its box, such as "score chance"', code="not_a_move")
        return Score(_box(words))
    if verb == "enter":
        return _entry(words)
    if verb == "bank" and not words:
        return Bank()
    if verb in _WITHOUT_FACES:
        return _WITHOUT_FACES[verb](_amount(verb, words))
    cause = "a move is roll FACES, hold POSITIONS, score BOX or bank, or without faces dead N, turn N or enter BOX N"
    raise MalformedMove(cause, code="not_a_move")


def _box(words: list[str]) -> str:
    name = "_".join(words).replace("-", "_")
    return _AS_YATZY_CALLS_THEM.get(name, name)


def _entry(words: list[str]) -> Entry:
    extra = words[-1:] == ["extra"]
    box_and_points = words[:-1] if extra else words
    if len(box_and_points) < 2 or not _is_amount(box_and_points[-1]):
        raise MalformedMove('an entry names a box and its points, such as "enter chance 23"', code="not_a_move")
    return Entry(_box(box_and_points[:-1]), int(box_and_points[-1]), extra)


def _is_amount(word: str) -> bool:
    return word.isdecimal() and len(word) <= _LONGEST_AMOUNT


def _amount(verb: str, words: list[str]) -> int:
    if len(words) == 1 and _is_amount(words[0]):
        return int(words[0])
    raise MalformedMove(f'{verb} takes one whole number under 10,000, such as "{verb} 4"', code="not_a_move")


def _numbers(words: list[str], highest: int, rule: str) -> tuple[int, ...]:
    text = "".join(words)
    allowed = "123456"[:highest]
    for character in text:
        if character not in allowed:
            raise MalformedMove(f"{rule}, not {quoted(character)}", code="not_a_move")
    return tuple(map(int, text))
