"""The game record: one format for saves, history, export, the leaderboard and the command line."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from dicecup.core.errors import BadOptions, BadRecord, MalformedMove, quoted
from dicecup.core.reading import MEGABYTE, check_format, read_json
from dicecup.core.typed import is_typed, own_spelling, respelt, with_options_inside

LONGEST_NAME = 24  # characters, for a player anywhere
FORMAT = 1
FIVE_DICE = "five-dice"
DROP_DEAD = "drop-dead"
YATZY = "yatzy"
MOST_BYTES = 4 * MEGABYTE
MOST_MOVES = 200_000
_OWN_KEYS = ("format", "game", "players", "options", "moves")
_known_games: dict[str, tuple[str, ...]] = {}
"""The games that a record may name, each with the names of its options. `dicecup.games` fills it."""


def allow_game(name: str, options: tuple[str, ...]) -> None:
    """Let records name another game. The name is a short lower-case id, such as "pig"."""
    _known_games.setdefault(name, options)


@dataclass(frozen=True, slots=True)
class Record:
    """A game as data. Reading one checks its shape; replaying it checks its moves."""

    game: str
    moves: tuple[str, ...] = ()
    players: tuple[str, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    extra: Mapping[str, Any] = field(default_factory=dict)
    """Every other key, kept as it came."""

    @classmethod
    def from_json(cls, data: bytes | str) -> Record:
        return cls.from_dict(read_json(data, MOST_BYTES))

    @classmethod
    def from_dict(cls, data: object) -> Record:
        if isinstance(data, dict) and is_typed(data):
            data = respelt(data, _OWN_KEYS)
        fields = check_format(data, FORMAT)
        if not isinstance(fields.get("options"), dict | None):
            raise BadRecord('"options" is an object such as {"rounds": 5}', code="bad_key", key="options")
        game = _game(fields.get("game"))
        if is_typed(fields):
            fields = with_options_inside(fields, _known_games[game])
        return cls(
            game=game,
            moves=_moves(fields.get("moves")),
            players=_players(fields.get("players")),
            options=fields.get("options") or {},
            extra={key: value for key, value in fields.items() if key not in _OWN_KEYS},
        )

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = {"format": FORMAT, "game": self.game, **self.extra}
        if self.players:
            data["players"] = list(self.players)
        if self.options:
            data["options"] = dict(self.options)
        return data | {"moves": list(self.moves)}

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), separators=(",", ":"))


def check_name(name: str) -> None:
    if not name.strip():
        raise BadOptions("every player needs a name", code="no_name")
    if len(name) > LONGEST_NAME:
        raise BadOptions(
            f"the name {quoted(name)} is longer than {LONGEST_NAME} characters", code="long_name", most=LONGEST_NAME
        )
    if any(c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff" for c in name):
        raise BadOptions(f"the name {quoted(name)} has a character that cannot be shown", code="unprintable_name")


def _game(name: object) -> str:
    game = own_spelling(name, _known_games) if isinstance(name, str) else None
    if game is None or game not in _known_games:
        found = "it is missing" if name is None else f"not {quoted(name)}"
        known = " or ".join(f'"{each}"' for each in _known_games)
        raise BadRecord(f'"game" is {known}, {found}', code="unknown_game")
    return game


def _moves(moves: object) -> tuple[str, ...]:
    if not isinstance(moves, list):
        raise BadRecord('"moves" is a list such as ["roll 33516", "score threes"]', code="bad_key", key="moves")
    if len(moves) > MOST_MOVES:
        raise BadRecord(
            f"it has {len(moves):,} moves, and the limit is {MOST_MOVES:,}", code="too_many_moves", most=MOST_MOVES
        )
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise MalformedMove(f'a move is a text such as "roll 33516", not {quoted(move)}', number, code="not_a_move")
    return tuple(moves)


def _players(players: object) -> tuple[str, ...]:
    if players is None:
        return ()
    if not isinstance(players, list) or not all(isinstance(name, str) for name in players):
        raise BadRecord('"players" is a list of names', code="bad_key", key="players")
    return tuple(players)
