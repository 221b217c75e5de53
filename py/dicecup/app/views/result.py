"""What takes the place of the dice when a game ends."""

from __future__ import annotations

from typing import Any

from dicecup.app.actions import beat, five_dice, history, real_dice
from dicecup.app.controls import Action, Control, control, only_if
from dicecup.app.page import Json
from dicecup.app.session import Session
from dicecup.app.state import App
from dicecup.app.views import daily, leaderboard, review, share
from dicecup.app.views.titles import kind_of_game
from dicecup.progress.xp import is_counted_daily, is_ranked, level_of, xp_for

_UNLOCKS_SHOWN = 3


def five_dice_result(app: App, session: five_dice.Table) -> Json:
    details, total = session.details, session.state.total
    ranked, best = is_ranked(session.game, details), five_dice.is_best(app, session)
    if ranked or is_counted_daily(details):
        sequel = leaderboard.fate_of(app, details.id) or f"Level {level_of(app.tally.xp)}"
        standing = f"+{xp_for(total)} XP · {sequel}"
    else:
        standing = f"{kind_of_game(details)}: not ranked"
    lines, third = [standing], None
    if details.day:
        if perfect := daily.perfect_total(app, details.day):
            lines.append(f"Perfect play scored {perfect} with these dice")
        third = control("result-daily", "Today", lambda: daily.show(app), icon="calendar")
    elif ranked:
        third = control("result-week", "This week", lambda: leaderboard.show(app), icon="trophy")
    result = {
        "headline": "A new best!" if best else "Final score",
        "figure": total,
        "proud": best,
        "lines": lines,
        **ending(app, session, lambda: five_dice.play_again(app), third),
    }
    return {"result": result, "keys": keys(session)}


def keys(session: Session[Any]) -> dict[str, str]:
    return {"Enter": "again"} | ({"Space": "mash"} if session.waiting else {})


def ending(app: App, session: Session[Any], play_again: Action, extra: Control | None) -> Json:
    """What either game offers once it is over."""
    ready, played = not (session.waiting or app.paused), history.played(session)
    more = [control("review", "Review", lambda: review.show(app, played), icon="chart")]
    if share.can_share(played):
        more.append(control("share", "Share", lambda: share.show(app, played), icon="share"))
    if session.real_dice:
        more.append(control("undo", "Undo", lambda: real_dice.take_back(app, session), once=True, icon="undo"))
    more += [extra] if extra else []
    for each in more:
        each.action = each.action if ready else None
    again = control("again", "Play again", only_if(ready, play_again), once=True, tone="primary")
    if session.waiting:
        again.look["blocked"] = beat.mash(app, session)
    unlocked = session.unlocked
    if len(unlocked) > _UNLOCKS_SHOWN:  # one line of them; Progress lists them all
        unlocked = [*unlocked[: _UNLOCKS_SHOWN - 1], f"{len(unlocked) - _UNLOCKS_SHOWN + 1} more"]
    return {"again": again, "more": more, "unlocked": unlocked}
