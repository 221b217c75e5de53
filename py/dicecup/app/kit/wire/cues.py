"""What happens once, as a view is drawn."""

from typing import Literal, TypedDict

from dicecup.app.kit.words import Text

Sound = Literal["roll", "hold", "release", "score", "zero", "clean", "dead", "finish", "fanfare"]


class SayCue(TypedDict):
    type: Literal["say"]
    text: Text


class SoundCue(TypedDict):
    type: Literal["sound"]
    name: Sound


class TumbleCue(TypedDict):
    type: Literal["tumble"]
    dice: tuple[int, ...]


class TumbleBlockCue(TypedDict):
    type: Literal["tumble-block"]
    block: str


class WrittenCue(TypedDict):
    type: Literal["written"]
    control: str


class MomentCue(TypedDict):
    type: Literal["moment"]
    text: Text


class ConfettiCue(TypedDict):
    type: Literal["confetti"]


Cue = SayCue | SoundCue | TumbleCue | TumbleBlockCue | WrittenCue | MomentCue | ConfettiCue
