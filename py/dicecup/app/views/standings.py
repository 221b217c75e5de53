"""Drop Dead's standings: a row for each seat, and where the game has got to."""

from __future__ import annotations

from dicecup.app.actions.drop_dead import Table
from dicecup.app.page import Json
from dicecup.app.views.words import count, percent
from dicecup.drop_dead.rules import DropDead
from dicecup.progress.played import bot_at

TEAMS = "ABCD"
_ROOMY_TABLE = 3
_TURNS_SHOWN = 6


def goal(state: DropDead) -> str:
    standings, options = state.standings, state.options
    if standings.tie_break:
        return "Best turn wins" if standings.tie_break.stakes == "win" else "Worst turn is out"
    if options.knockout == "floor":
        return f"Floor {options.floor(standings.round):,}, then {options.floor(standings.round + 1):,}"
    if options.knockout:
        return "Lowest drops out"
    if options.target is None:
        return "Highest total wins"
    return f"Last round: {options.target:,} reached" if standings.in_last_round else f"Target {options.target:,}"


def seats(session: Table, playing: int | None) -> list[Json]:
    state = session.state
    standings, options = state.standings, state.options
    leading = max(map(standings.side_total, standings.alive))
    next_up = _next_up(state, playing)
    turns, rows = _latest_turns(session), []
    for seat, name in enumerate(state.players):
        side_total = standings.side_total(standings.side_of(seat))
        look, tag = _standing(state, seat, playing, next_up)
        chance = percent(session.chances[seat]) if session.chances and look != "out" and not state.finished else ""
        team = f"{TEAMS[standings.side_of(seat)]} {side_total}" if options.teams else ""
        spoken = (tag, team and f"team {team}", chance and f"{chance} to win")
        rows.append(
            {
                "name": name,
                "total": state.totals[seat],
                "state": look,
                "tag": tag,
                "team": team,
                "side": standings.side_of(seat),
                "chance": chance,
                "turns": turns[seat],
                "computer": bot_at(session.details, seat) is not None,
                "leads": side_total == leading > 0 and look != "out",
                "share": min(1, side_total / max(1, options.target or leading)),
                "label": ", ".join(filter(None, (name, count(state.totals[seat], "point"), *spoken))),
            }
        )
    return rows


def _latest_turns(session: Table) -> list[str]:
    """With few players, each row has room for that player's last few turns."""
    points: list[list[str]] = [[] for _ in session.state.players]
    if len(points) > _ROOMY_TABLE:
        return [""] * len(points)
    for before, _, after in reversed(session.steps):
        if before.standings.round <= session.state.standings.round - _TURNS_SHOWN:
            break
        if after.turns_played > before.turns_played and not before.standings.tie_break:
            points[before.standings.waiting[0]].insert(0, str(after.last_points))
    earlier = "… + " if session.state.standings.round > _TURNS_SHOWN else ""
    return [earlier + " + ".join(each) if each else "No turns yet" for each in points]


def _next_up(state: DropDead, playing: int | None) -> int | None:
    """Unknown where the end of this round decides who plays on."""
    waiting = [seat for seat in state.standings.waiting if seat != playing]
    options = state.options
    if waiting or options.knockout or state.standings.tie_break or state.standings.in_last_round:
        return waiting[0] if waiting else None
    return 0


def _standing(state: DropDead, seat: int, playing: int | None, next_up: int | None) -> tuple[str, str]:
    standings = state.standings
    tie, side = standings.tie_break, standings.side_of(seat)
    if seat in state.winners:
        return "winner", "Winner"
    if seat in state.out:
        return "out", "Out"
    if state.finished:
        return "waiting", ""
    if tie and side in tie.sides and seat not in standings.waiting:
        return "tied", f"Threw {tie.points[seat]}"
    if seat == playing:
        return "playing", "Playing"
    if seat == next_up:
        return "next", "Next"
    if tie and side in tie.sides:
        return "tied", "Tied"
    below = state.options.knockout == "floor" and standings.side_total(side) < state.options.floor(standings.round)
    return ("danger", "Below floor") if below else ("waiting", "")
