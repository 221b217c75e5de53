"""Throws that the server deals, and carrying on without it.

While a throw is on its way, the saved game names that very move in `local_from`. So a page that comes back to it
knows that the holds are final, and asks again; and whatever happens, the save is a sound game to go on with.
"""

from __future__ import annotations

from functools import partial

from dicecup.app.actions import five_dice
from dicecup.app.actions.five_dice import Table
from dicecup.app.online import sync
from dicecup.app.online.client import Failure, Refused, call
from dicecup.app.online.state import Online, take
from dicecup.app.page import Json
from dicecup.core.chance import new_seed
from dicecup.core.errors import BadRecord
from dicecup.core.moves import FACES, Roll
from dicecup.core.record import FIVE_DICE
from dicecup.progress.fair_play import read_throws
from dicecup.progress.xp import is_ranked

_PATIENCE_MS = 2000
_SECOND_TRY_MS = 150
_GLANCE_MS = 30


def roll(online: Online, session: Table) -> None:
    details = session.details
    servers_turn = not session.steps or (details.commit is not None and details.local_from in (None, _next(session)))
    if not (servers_turn and online.sharing and not online.unknown and is_ranked(session.game, details)):
        _land(online, session, None)
        return
    session.waiting = True
    online.page.start("patience", _lose_patience(online, session))
    online.page.start("throw", _ask(online, session))


def resume(online: Online) -> None:
    """Finish a throw that was on its way when the page closed, or when the player turned to another game."""
    session = online.app.session
    if session is None or session.waiting or online.app.hidden or session.game != FIVE_DICE:
        return
    if session.details.commit and session.details.local_from == _next(session) and session.state.can_roll:
        roll(online, session)


def _next(session: Table) -> int:
    return len(session.steps) + 1


async def _lose_patience(online: Online, session: Table) -> None:
    await online.page.sleep(_PATIENCE_MS)
    online.page.cancel("throw")
    _land(online, session, None)


async def _ask(online: Online, session: Table) -> None:
    if session.details.commit is None:
        await _take_spare(online, session)
    move = None
    if session.details.commit and online.app.session is session:
        session.amend(local_from=_next(session))
        online.app.save(session)
        move = await _dealt(online, session)
    online.page.cancel("patience")
    _land(online, session, move)


async def _take_spare(online: Online, session: Table) -> None:
    if online.spare is None:
        sync.wake(online)
    while online.spare is None and online.busy:
        await online.page.sleep(_GLANCE_MS)
    if online.spare and online.app.session is session:
        session.amend(id=online.spare.game, commit=online.spare.commit, nonce=new_seed())
        online.set_spare(None)
        sync.wake(online)


async def _dealt(online: Online, session: Table) -> Roll | None:
    thrown, choice, state = read_throws(session.record.moves)
    body = {"game": session.details.id, "number": len(thrown) + 1, "nonce": session.details.nonce, **choice._asdict()}
    read = partial(_read_faces, len(state.next_throw().positions))
    for pause in (0, _SECOND_TRY_MS):  # a connection that sat idle often fails just once
        if pause:
            await online.page.sleep(pause)
        try:
            return await call(online, "POST", "/v1/throws", body, read) if online.sharing else None
        except Failure as failure:
            if failure.wait or online.unknown:
                break
        except Refused:
            break
    return None


def _read_faces(count: int, answer: Json) -> Roll:
    faces = take(answer, "faces", list)
    if len(faces) != count or not all(type(face) is int and face in FACES for face in faces):
        raise BadRecord("these are not the faces of this throw")
    return Roll(tuple(faces))


def _land(online: Online, session: Table, dealt: Roll | None) -> None:
    """Without a dealt throw the device's own seed takes over, for the rest of the game."""
    session.waiting = False
    if online.app.session is not session:
        return
    if dealt:
        session.amend(local_from=None)
    elif session.details.commit and session.details.local_from is None:
        session.amend(local_from=_next(session))
    five_dice.throw(online.app, session, dealt or session.next_roll())
