"""Drop Dead's standings: a row for each seat, and what the game is played to."""

from __future__ import annotations

from dicecup.app.drop_dead.table import DropDeadTable
from dicecup.app.kit import wire
from dicecup.app.kit.formats import percent, with_commas
from dicecup.app.kit.words import NOTHING, Text, number, plural, say, verbatim
from dicecup.drop_dead.rules import DropDead

_TEAM_LETTERS = "ABCD"
_ROOM_FOR_TURNS = 3  # players
_TURNS_SHOWN = 6


def goal(state: DropDead) -> Text:
    standings, options = state.standings, state.options
    if standings.tie_break:
        return say("Best turn wins") if standings.tie_break.stakes == "win" else say("Worst turn is out")
    if options.knockout == "floor":
        now, following = options.floor(standings.round), options.floor(standings.round + 1)
        return say("Floor {now}, then {following}", now=now, following=following)
    if options.knockout:
        return say("Lowest drops out")
    if options.target is None:
        return say("Highest total wins")
    if standings.in_last_round:
        return say("Last round: {target} reached", target=options.target)
    return say("Target {target}", target=options.target)


def seat_rows(table: DropDeadTable, playing: int | None) -> list[wire.SeatRow]:
    state = table.state
    standings, options = state.standings, state.options
    leading = max(map(standings.side_total, standings.alive))
    next_up, turns = _next_up(state, playing), _latest_turns(table)
    rows: list[wire.SeatRow] = []
    for seat, (name, computer) in enumerate(table.seats):
        side = standings.side_of(seat)
        side_total = standings.side_total(side)
        look, tag = _standing(state, seat, playing, next_up)
        chance = percent(table.chances[seat]) if table.chances and look != "out" and not state.finished else NOTHING
        team = say("{team} {total}", team=_TEAM_LETTERS[side], total=side_total) if options.teams else NOTHING
        label = with_commas(
            verbatim(name),
            plural("{n} point", "{n} points", state.totals[seat]),
            tag,
            say("team {team}", team=team) if team else None,
            say("{share} to win", share=chance) if chance else None,
        )
        rows.append(
            {
                "name": verbatim(name),
                "label": label,
                "total": state.totals[seat],
                "state": look,
                "tag": tag,
                "team": team,
                "side": side,
                "chance": chance,
                "turns": turns[seat],
                "computer": computer is not None,
                "leads": side_total == leading > 0 and look != "out",
                "share": min(1, side_total / max(1, options.target or leading)),
            }
        )
    return rows


def _latest_turns(table: DropDeadTable) -> list[Text]:
    """With few players, each row has room for that player's last few turns."""
    if len(table.seats) > _ROOM_FOR_TURNS:
        return [NOTHING] * len(table.seats)
    round_now = table.state.standings.round
    points: list[list[Text]] = [[] for _ in table.seats]
    for before, _, after in reversed(table.steps):
        if before.standings.round <= round_now - _TURNS_SHOWN:
            break
        if after.turns_played > before.turns_played and not before.standings.tie_break:
            points[before.standings.waiting[0]].insert(0, number(after.last_points))
    earlier = ["…"] if round_now > _TURNS_SHOWN else []
    return [verbatim(" + ".join([*earlier, *each])) if each else say("No turns yet") for each in points]


def _next_up(state: DropDead, playing: int | None) -> int | None:
    """The seat that plays next, or None if the end of this round decides that."""
    waiting = [seat for seat in state.standings.waiting if seat != playing]
    if waiting:
        return waiting[0]
    if state.options.knockout or state.standings.tie_break or state.standings.in_last_round:
        return None
    return 0


def _standing(state: DropDead, seat: int, playing: int | None, next_up: int | None) -> tuple[wire.SeatState, Text]:
    standings = state.standings
    tie, side = standings.tie_break, standings.side_of(seat)
    if seat in state.winners:
        return "winner", say("Winner")
    if seat in state.out:
        return "out", say("Out")
    if state.finished:
        return "waiting", NOTHING
    if tie and side in tie.sides and seat not in standings.waiting:
        return "tied", say("Threw {points}", points=tie.points[seat])
    if seat == playing:
        return "playing", say("Playing")
    if seat == next_up:
        return "next", say("Next")
    if tie and side in tie.sides:
        return "tied", say("Tied")
    if state.options.knockout == "floor" and standings.side_total(side) < state.options.floor(standings.round):
        return "danger", say("Below floor")
    return "waiting", NOTHING
