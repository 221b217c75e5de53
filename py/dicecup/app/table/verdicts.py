"""Who won, and what part a computer had in it where it played for an absent person."""

from __future__ import annotations

from collections.abc import Sequence

from dicecup.app.kit.formats import listed
from dicecup.app.kit.words import Text, plural, say


def computers_part(names: Sequence[str], stand_ins: Sequence[int]) -> list[Text]:
    """`stand_ins` has the computer's turns by seat. A game for one has no names."""
    return [
        plural("{name}: a computer played {n} turn.", "{name}: a computer played {n} turns.", turns, name=name)
        for name, turns in zip(names or [say("You")], stand_ins, strict=False)
        if turns
    ]


def verdict(names: Sequence[str], winners: Sequence[int], stand_ins: Sequence[int]) -> Text:
    winning = [_credited(names, seat, stand_ins) for seat in winners]
    return say("{name} wins", name=winning[0]) if len(winning) == 1 else say("{names} win", names=listed(winning))


def _credited(names: Sequence[str], seat: int, stand_ins: Sequence[int]) -> str:
    if seat < len(stand_ins) and stand_ins[seat]:
        # Translators: in place of the name of a player for whom a computer played some turns, as in “… wins”.
        return say("{name} (with a computer)", name=names[seat])
    return names[seat]
