"""A finished game looked back on, round by round: its podium, its story and its chart."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from dicecup.app.kit import wire
from dicecup.app.kit.formats import listed
from dicecup.app.kit.words import NOTHING, Text, number, plural, say
from dicecup.app.seats.table import AnySeatedTable

_STEPS_ON_PODIUM = 3
_LEAST_COMEBACK = 10  # points


class Side(NamedTuple):
    """One player, or a team."""

    seats: tuple[int, ...]
    totals: list[int]
    """At the start, and after each round that it played."""
    team: Text = NOTHING


def each_alone(table: AnySeatedTable) -> list[Side]:
    """The sides of a game in which each plays alone, and has a turn in every round."""
    sides = [Side((seat,), [0]) for seat in range(len(table.seats))]
    for before, _, after in table.steps:
        if after.turns_played > before.turns_played and before.to_move is not None:
            sides[before.to_move].totals.append(after.totals[before.to_move])
    return sides


class Race:
    def __init__(self, table: AnySeatedTable, sides: Sequence[Side]) -> None:
        self._table, self._sides = table, sides
        self._winners = [side for side in sides if side.seats[0] in table.state.winners]
        self._rounds = max(len(side.totals) for side in sides) - 1

    def place_of(self, side: Side) -> int:
        """The winner, then whoever stayed in longest, then the highest totals. Those who are level share a place."""

        def merit(each: Side) -> tuple[bool, int, int]:
            return each in self._winners, len(each.totals), each.totals[-1]

        return 1 + sum(merit(other) > merit(side) for other in self._sides)

    def places(self) -> list[wire.Place]:
        places: list[wire.Place] = []
        for side in sorted(self._sides, key=self.place_of):
            places.append({"place": number(self.place_of(side)), "seats": side.seats})
            if side.team:
                places[-1]["team"] = side.team, number(side.totals[-1])
        return places

    def podium(self) -> list[wire.PodiumStep]:
        steps: list[wire.PodiumStep] = []
        for place in range(1, _STEPS_ON_PODIUM + 1):
            if seats := sorted(seat for side in self._sides if self.place_of(side) == place for seat in side.seats):
                names = listed([self._table.seats[seat].name for seat in seats])
                # Translators: a rank, such as 1 for the winner.
                label = say("Place {place}: {names}", place=place, names=names)
                emblems = [self._table.emblems[seat] for seat in seats]
                steps.append({"place": place, "label": label, "names": names, "emblems": emblems})
        return steps

    def chart(self) -> wire.Race:
        rounds, emblems = self._rounds, self._table.emblems
        highest_on_top = sorted(self._sides, key=lambda side: side.totals[-1])
        return {
            "label": plural("A chart of the totals over {n} round", "A chart of the totals over {n} rounds", rounds),
            "rounds": rounds,
            # Translators: a heading, on a chart of each player's total from round to round.
            "ends": (say("The race"), say("Round {round}", round=rounds)),
            "lines": [{"emblem": emblems[side.seats[0]], "totals": side.totals} for side in highest_on_top],
        }

    def how_it_was_won(self) -> Text:
        """A comeback or an unbroken lead, if one side won and there was either."""
        if self._rounds < 2 or len(self._sides) < 2 or len(self._winners) > 1:
            return NOTHING
        behind = {after: self._winner_behind(after) for after in range(1, self._rounds)}
        worst = max(behind, key=lambda after: behind[after])
        if behind[worst] >= _LEAST_COMEBACK:
            return plural(
                "A comeback from {n} point behind in round {round}",
                "A comeback from {n} points behind in round {round}",
                behind[worst],
                round=worst,
            )
        if behind[worst] < 0 and self._winner_behind(self._rounds) < 0:
            # Translators: said of the winner, or the winning pair.
            return say("In the lead after every round")
        return NOTHING

    def _winner_behind(self, after_round: int) -> int:
        """How far the winner was behind the best of the others. It is negative for a lead."""
        [winner] = self._winners
        others = (side.totals for side in self._sides if side != winner and after_round < len(side.totals))
        return max(totals[after_round] for totals in others) - winner.totals[after_round]
