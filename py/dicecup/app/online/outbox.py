"""Finished games on their way to the leaderboard. One leaves the outbox only with a receipt or a refusal."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from dicecup.app.online import boards
from dicecup.app.online.client import Refused, call
from dicecup.app.online.state import Latest, Online, take
from dicecup.app.page import Json
from dicecup.app.saves import HISTORY
from dicecup.core.errors import DicecupError
from dicecup.core.record import FIVE_DICE
from dicecup.progress.fair_play import check_dice, read_throws
from dicecup.progress.played import Played

OUTBOX = "online/outbox/"
PROBLEMS = "online/problem/"


class Receipt(NamedTuple):
    verified: bool
    on_board: bool
    server_seed: str | None

    @classmethod
    def read(cls, data: Json) -> Receipt:
        seed = None if data.get("server_seed") is None else take(data, "server_seed", str, "[0-9a-f]{32}")
        return cls(take(data, "verified", bool), data.get("week") is not None, seed)


def add(online: Online, game: Played) -> None:
    details = game.details
    online.saves.write(OUTBOX + game.key, game.record.to_json())
    online.set_latest(Latest(details.id, details.commit is not None and details.local_from is None, "waiting"))


async def send(online: Online, key: str) -> None:
    """Raises Failure, and leaves the game where it is, if it should be tried again."""
    game = online.saves.open_played(key, online.saves.stored[key])
    if game is None:
        return
    latest = Latest(game.details.id, False, "refused")
    try:
        receipt = await call(online, "POST", "/v1/games", game.record.to_dict(), Receipt.read)
        latest = Latest(latest.game, _check(online, game, receipt), "counted" if receipt.on_board else "late")
    except Refused as refusal:
        _report(online, game, f"was not counted: {refusal}")
    except DicecupError as error:
        latest = latest._replace(fate="unproven")
        _report(online, game, f"failed its check: {error.cause}")
    online.saves.write(key, None)
    online.news += 1
    if online.latest and online.latest.game == latest.game:
        online.set_latest(latest)
        if latest.fate == "counted":  # for the result screen to give the player's place
            boards.load(online, boards.Which("verified" if latest.verified else "all"))


def problems(online: Online) -> list[str]:
    found = (online.saves.load(key, lambda data: take(data, "text", str)) for key in online.keys(PROBLEMS))
    return [text for text in found if text]


def _check(online: Online, game: Played, receipt: Receipt) -> bool:
    """Hold the server to its commitment, and keep its seed with the game. Gives whether the game is verified."""
    if game.details.commit is None:
        return False
    verified = receipt.verified and game.details.local_from is None
    details = replace(game.details, server_seed=receipt.server_seed, verified=verified)
    check_dice(read_throws(game.record.moves)[0], details)
    record = replace(game.record, extra={**game.record.extra, **details.to_dict()})
    online.saves.write(HISTORY + game.key, record.to_json())
    session = online.app.session_in(FIVE_DICE)
    if session and session.details.id == details.id:
        session.details = details
        online.app.save(session)
    return verified


def _report(online: Online, game: Played, what: str) -> None:
    text = f"Your game of {getattr(game.state, 'total', 0)} {what}."
    online.saves.save(PROBLEMS + game.key, {"text": text})
    online.app.notify(text)
