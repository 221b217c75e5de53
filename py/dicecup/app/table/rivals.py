"""The strip of standings in a race on the same dice, whether the rivals came from a link or from a room."""

from __future__ import annotations

from collections.abc import Sequence

from dicecup.app.kit import wire
from dicecup.app.kit.formats import sentences, signed
from dicecup.app.kit.words import NOTHING, Text, say
from dicecup.app.table.rival_names import name_of
from dicecup.app.table.table import AnyTable
from dicecup.rivals import Rival

_RIVALS_SHOWN = 2


def standings(table: AnyTable) -> list[wire.Rival]:
    """The player, and the rivals who lead."""
    own = [0, *(after.totals[0] for before, _, after in table.steps if after.turns_played > before.turns_played)]
    turns = _turns_final(table)
    rivals = _leaders(table.rivals, turns)
    totals = [own[turns], *(rival.total_after(turns) for rival in rivals)]

    def standing(name: Text, so_far: list[int], compared: int, *, you: bool) -> wire.Rival:
        last_turn = signed(so_far[-1] - so_far[-2], 0) if len(so_far) > 1 else NOTHING
        leads = compared == max(totals) > min(totals)
        return {"name": name, "total": so_far[-1], "detail": last_turn, "you": you, "leads": leads}

    rows = [standing(say("You"), own, own[turns], you=True)]
    for rival in rivals:
        theirs = [position.totals[0] for position in rival.positions[: turns + 1]]
        rows.append(standing(name_of(rival), theirs, theirs[-1], you=False))
    return rows


def after_turn(table: AnyTable) -> Text:
    """For screen readers, once a turn is final: how the rivals stood after it."""
    turns = _turns_final(table)
    known = [rival for rival in _leaders(table.rivals, turns) if 0 < turns < len(rival.positions)]
    # Translators: the friend’s total after the same number of turns.
    return sentences(*(say("{name} had {total}.", name=name_of(each), total=each.total_after(turns)) for each in known))


def _turns_final(table: AnyTable) -> int:
    """A turn can be taken back until the next throw, and until then a rival's would give its dice away."""
    return table.steps[-1][0].turns_played if table.in_progress else table.state.turns_played


def _leaders(rivals: Sequence[Rival], turns: int) -> list[Rival]:
    """They keep their order, so that the strip does not shuffle."""
    leading = sorted(rivals, key=lambda rival: rival.total_after(turns), reverse=True)[:_RIVALS_SHOWN]
    return [rival for rival in rivals if any(rival is leader for leader in leading)]
