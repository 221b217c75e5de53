"""What happens once, as a view is drawn."""

from typing import Literal, NotRequired, TypedDict

from dicecup.app.kit.words import Text

Sound = Literal["roll", "hold", "release", "score", "zero", "clean", "dead", "finish", "turn"]
ThrowSpeed = Literal["quick", "usual", "slow"]


class SayCue(TypedDict):
    type: Literal["say"]
    text: Text


class SoundCue(TypedDict):
    type: Literal["sound"]
    name: Sound


class TumbleCue(TypedDict):
    """The page keeps the rest of the reply back until these dice have landed: its view, other cues and effects."""

    type: Literal["tumble"]
    dice: tuple[int, ...]
    faces: tuple[int, ...]
    speed: ThrowSpeed


class TumbleBlockCue(TypedDict):
    type: Literal["tumble-block"]
    block: str


class WrittenCue(TypedDict):
    type: Literal["written"]
    control: str


class MomentCue(TypedDict):
    """Each has its own picture, sound and vibration."""

    type: Literal["moment"]
    name: Literal["five-alike", "bonus", "new-best", "win", "dropped-dead"]
    text: NotRequired[Text]
    dice: NotRequired[tuple[int, ...]]
    """The dice that it is about. It then shows as they land, even if a result is to follow."""


Cue = SayCue | SoundCue | TumbleCue | TumbleBlockCue | WrittenCue | MomentCue
