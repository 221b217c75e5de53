"""A finished game looked back on, round by round: its podium, its story and its chart."""

from __future__ import annotations

from collections.abc import Sequence

from dicecup.app.drop_dead.story import Step, name_to_move
from dicecup.app.kit import wire
from dicecup.app.kit.formats import listed
from dicecup.app.kit.words import NOTHING, Text, plural, say
from dicecup.drop_dead.rules import DropDead

_STEPS_ON_PODIUM = 3
_LEAST_COMEBACK = 10  # points


class Race:
    def __init__(self, steps: Sequence[Step], emblems: Sequence[wire.Emblem]) -> None:
        self._emblems = emblems
        self._end: DropDead = steps[-1][2]
        assert self._end.standings.winner is not None
        self._winner = self._end.standings.winner
        self._turns = [
            (before, after)
            for before, _, after in steps
            if after.turns_played > before.turns_played and not before.standings.tie_break
        ]
        self._totals = [[0] for _ in range(self._end.standings.sides)]
        """By side: at the start, and after each round that it played."""
        for before, after in self._turns:
            if len(before.standings.waiting) == 1:
                for side in before.standings.alive:
                    self._totals[side].append(after.standings.side_total(side))

    def podium(self) -> list[wire.PodiumStep]:
        """The winner, then whoever stayed in longest, then the highest totals. Those who are level share a step."""
        merits = [(side == self._winner, len(totals), totals[-1]) for side, totals in enumerate(self._totals)]
        places = [1 + sum(other > merit for other in merits) for merit in merits]
        steps: list[wire.PodiumStep] = []
        for place in range(1, _STEPS_ON_PODIUM + 1):
            if seats := self._end.standings.seats_of(side for side, own in enumerate(places) if own == place):
                names = listed([self._end.players[seat] for seat in seats])
                # Translators: a rank, such as 1 for the winner.
                label = say("Place {place}: {names}", place=place, names=names)
                emblems = [self._emblems[seat] for seat in seats]
                steps.append({"place": place, "label": label, "names": names, "emblems": emblems})
        return steps

    def story(self) -> list[Text]:
        return [line for line in (self._how_it_was_won(), self._best_turn()) if line]

    def chart(self) -> wire.Race:
        rounds = self._end.standings.round
        label = plural("A chart of the totals over {n} round", "A chart of the totals over {n} rounds", rounds)
        highest_on_top = sorted(range(len(self._totals)), key=lambda side: self._totals[side][-1])
        return {
            "label": label,
            "rounds": rounds,
            # Translators: a heading, on a chart of each player's total from round to round.
            "ends": (say("The race"), say("Round {round}", round=rounds)),
            "lines": [{"emblem": self._emblems[side], "totals": self._totals[side]} for side in highest_on_top],
        }

    def _how_it_was_won(self) -> Text:
        behind = {number: self._winner_behind(number) for number in range(1, self._end.standings.round)}
        if not behind:
            return NOTHING
        worst = max(behind, key=lambda number: behind[number])
        if behind[worst] >= _LEAST_COMEBACK:
            return plural(
                "A comeback from {n} point behind in round {round}",
                "A comeback from {n} points behind in round {round}",
                behind[worst],
                round=worst,
            )
        if behind[worst] < 0 and self._winner_behind(self._end.standings.round) < 0:
            # Translators: said of the winner, or the winning pair.
            return say("In the lead after every round")
        return NOTHING

    def _winner_behind(self, after_round: int) -> int:
        """How far the winner was behind the best of the others. It is negative for a lead."""
        others = (
            totals[after_round]
            for side, totals in enumerate(self._totals)
            if side != self._winner and after_round < len(totals)
        )
        return max(others) - self._totals[self._winner][after_round]

    def _best_turn(self) -> Text:
        before, after = max(self._turns, key=lambda turn: turn[1].last_points)
        if not after.last_points:
            return NOTHING
        name, number = name_to_move(before), before.standings.round
        return say("Best turn: {name}, {points} in round {round}", name=name, points=after.last_points, round=number)
