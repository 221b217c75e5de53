"""Drop Dead's standings: a row for each seat, and what the game is played to."""

from __future__ import annotations

from dicecup.app.drop_dead.story import team_letter
from dicecup.app.drop_dead.table import DropDeadTable
from dicecup.app.kit import wire
from dicecup.app.kit.formats import percent, with_commas
from dicecup.app.kit.words import NOTHING, Text, say
from dicecup.app.seats.standings import seat_row
from dicecup.drop_dead.rules import DropDead


def goal(state: DropDead) -> Text:
    standings, options = state.standings, state.options
    if standings.tie_break:
        return say("Best turn wins") if standings.tie_break.stakes == "win" else say("Worst turn is out")
    if options.knockout == "floor":
        now, following = options.floor(standings.round), options.floor(standings.round + 1)
        # Translators: the total needed after this round, and after the next.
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
    next_up = _next_up(state, playing)
    chances = table.chances if table.device.settings.chances.value and not state.finished else []
    rows: list[wire.SeatRow] = []
    for seat in range(len(table.seats)):
        side = standings.side_of(seat)
        side_total = standings.side_total(side)
        row = seat_row(table, seat, *_standing(state, seat, playing, next_up))
        is_in = row["state"] != "out"
        row["leads"] = side_total == leading > 0 and is_in and not state.finished
        row["share"] = min(1, side_total / max(1, options.target or leading))
        if _is_below_floor(state, side):
            row["tag"], row["in_danger"] = say("Below floor"), True
            row["label"] = with_commas(row["label"], row["tag"])
        if options.teams:
            # Translators: a team's letter and its total.
            row["team"] = say("{team} {total}", team=team_letter(side), total=side_total)
            row["label"] = with_commas(row["label"], say("team {team}", team=row["team"]))
        if chances and is_in:
            row["chance"] = percent(chances[seat])
            # Translators: a percentage: the chance of winning.
            row["label"] = with_commas(row["label"], say("{share} to win", share=row["chance"]))
        rows.append(row)
    return rows


def _is_below_floor(state: DropDead, side: int) -> bool:
    """The thrower's side counts the turn so far."""
    standings = state.standings
    if state.options.knockout != "floor" or state.to_move is None or standings.tie_break:
        return False
    this_turn = state.turn.points if side == standings.side_of(state.to_move) else 0
    return side in standings.alive and standings.side_total(side) + this_turn < state.options.floor(standings.round)


def _next_up(state: DropDead, playing: int | None) -> int | None:
    """The seat that plays next, or None if the end of this round decides that."""
    waiting = [seat for seat in state.standings.waiting if seat != playing]
    if waiting:
        return waiting[0]
    if state.options.knockout or state.standings.tie_break or state.standings.in_last_round:
        return None
    return 0


def _standing(state: DropDead, seat: int, playing: int | None, next_up: int | None) -> tuple[wire.SeatState, Text]:
    """How the seat's row looks, and its tag if that is not the usual one."""
    standings = state.standings
    tie, side = standings.tie_break, standings.side_of(seat)
    if seat in state.winners:
        return "winner", NOTHING
    if seat in state.out:
        return "out", NOTHING
    if tie and side in tie.sides and seat not in standings.waiting:
        # Translators: a small tag, with a player's points in a tie-break.
        return "tied", say("Threw {points}", points=tie.points[seat])
    if seat == playing and not state.finished:
        return "playing", NOTHING
    if seat == next_up and not state.finished:
        return "next", NOTHING
    return "tied" if tie and side in tie.sides else "waiting", NOTHING
