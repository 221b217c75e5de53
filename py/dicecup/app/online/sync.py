"""The background task that joins, keeps a verified game ready, empties the outbox, and brings games back."""

from __future__ import annotations

import os
from collections import Counter
from functools import partial

from dicecup.app.actions import history
from dicecup.app.online import outbox
from dicecup.app.online.client import Failure, Refused, call
from dicecup.app.online.state import Account, Online, Spare, take
from dicecup.app.page import Json, Task
from dicecup.app.saves import HISTORY
from dicecup.app.views.words import count
from dicecup.core.chance import new_seed
from dicecup.core.errors import BadRecord
from dicecup.core.record import Record
from dicecup.progress.played import Played, id_in
from dicecup.progress.weeks import DAY
from dicecup.progress.xp import is_ranked

_FIRST_PAUSE_MS = 2000
_LONGEST_PAUSE_MS = 300_000
_SPARE_KEEPS = 20 * DAY  # the server forgets it after 30


def wake(online: Online) -> None:
    """Try now whatever is waiting. A task with a request out looks again by itself when it is answered."""
    if online.spare and abs(online.page.now - online.spare.started_at) > _SPARE_KEEPS:
        online.set_spare(None)
    if online.sharing and not online.busy:
        online.page.start("sync", _work(online))


def stop(online: Online) -> None:
    online.page.cancel("sync")
    online.busy = False


async def _work(online: Online) -> None:
    page, failures = online.page, 0
    tries: Counter[str] = Counter()
    if online.quiet_until > page.now:
        await page.sleep(online.quiet_until - page.now)
    # A hidden tab starts nothing: what it stored would make the tab in use catch up in the middle of a move.
    while not online.app.hidden and (job := _next_job(online, tries)):
        online.busy = True
        try:
            await job
        except (Failure, Refused) as failure:
            online.busy, failures = False, failures + 1
            wait = failure.wait if isinstance(failure, Failure) else 0
            online.quiet_until = page.now + wait
            if online.unknown or not (online.keys(outbox.OUTBOX) or (online.account and online.account.restoring)):
                return  # nothing is at stake before the next wake
            await page.sleep(max(wait, _pause(failures)))
        else:
            online.busy, online.unknown = False, False


def _pause(failures: int) -> int:
    """Doubles each time, and varies so that a server coming back is not met by everyone at once."""
    longest: int = min(_FIRST_PAUSE_MS << min(failures - 1, 10), _LONGEST_PAUSE_MS)
    return longest - longest * os.urandom(1)[0] // 1024


def _next_job(online: Online, tries: Counter[str]) -> Task | None:
    """The one that has been tried least, so that a job which keeps failing holds up no other."""
    account = online.account
    if account is None:
        return _join(online)
    jobs = {"spare": partial(_get_spare, online)} if _needs_spare(online) else {}
    jobs |= {key: partial(outbox.send, online, key) for key in online.keys(outbox.OUTBOX)}
    if account.restoring:
        jobs["restore"] = partial(_restore, online, account)
    if not jobs:
        return None
    name = min(jobs, key=tries.__getitem__)
    tries[name] += 1
    return jobs[name]()


def _needs_spare(online: Online) -> bool:
    return online.spare is None and online.page.now >= online.no_deals_until


async def _join(online: Online) -> None:
    online.set_account(await call(online, "POST", "/v1/players", None, Account.read))


async def _get_spare(online: Online) -> None:
    asked = {"game": new_seed()}

    def read(answer: Json) -> Spare:
        return Spare.read(answer | asked | {"started_at": online.page.now})

    try:
        online.set_spare(await call(online, "POST", "/v1/deals", asked, read))
    except Failure as failure:
        if failure.status != 429:
            raise
        # The day's verified starts may be used up, which must not keep finished games from going.
        online.no_deals_until = online.page.now + max(failure.wait, _FIRST_PAUSE_MS)


async def _restore(online: Online, account: Account) -> None:
    from dicecup.app.actions import transfer  # not needed at launch

    app, page = online.app, online.page
    games: list[Played] = []
    after: int | None = 0
    while after is not None:
        more, after = await call(online, "GET", f"/v1/me/games?after={after}", None, partial(_read_games, after))
        games += more
    while page.is_running("recount"):
        await page.sleep(100)
    stored = await page.read(HISTORY)
    if stored is None:  # without it, a game that is already here would count twice
        raise Failure(0)
    known = set(map(id_in, stored))
    new = {game.details.id: game for game in games if game.details.id not in known}
    for game in new.values():
        history.store(app, game)
    transfer.retire(app, set(new))
    app.save_tally()
    online.set_account((online.account or account)._replace(restoring=False))
    app.notify(f"Welcome back, {account.name}. {count(len(new), 'game')} brought to this device.")


def _read_games(after: int, answer: Json) -> tuple[list[Played], int | None]:
    games = [Played.from_record(Record.from_dict(data)) for data in take(answer, "games", list)]
    following = None if answer.get("next") is None else take(answer, "next", int)
    moves_on = following is None or (games and following > after)
    if not moves_on or not all(is_ranked(game.record.game, game.details) for game in games):
        raise BadRecord("these are not a player's uploaded games")
    return games, following
