"""Finished games, as the app stores them."""

from dataclasses import replace

from dicecup import Record
from dicecup.cards.card import SIMPLE
from dicecup.core.details import Details
from dicecup.progress.played import Played
from dicecup.progress.weeks import day_of
from tests.app.driver import NOON
from tests.five_dice.games import careless_game


def stored(record, when=NOON, mode="standard", **details):
    details = Details(f"game-{when}", mode, when - 1, when, seed="0" * 32, **details)
    return Played.from_record(replace(record, extra=details.to_dict()))


def five_dice(throws, when=NOON, **details):
    """One throw for each box, in the card's order."""
    moves = [
        move for faces, box in zip(throws, SIMPLE.boxes, strict=True) for move in (f"roll {faces}", f"score {box}")
    ]
    return stored(Record("five-dice", tuple(moves)), when, **details)


def careless(seed, when=NOON, **details):
    return stored(Record("five-dice", careless_game(seed)), when, **details)


def daily(seed, when, attempt=1, **details):
    return careless(seed, when, mode="daily", day=day_of(when), attempt=attempt, **details)


def drop_dead(turns, options, players=2, **details):
    """Each turn is a number of throws of five 6s, and then the last."""
    death = "roll " + str(options.get("poison", 2)) * 5
    moves = [move for sixes in turns for move in ["roll 66666"] * sixes + [death]]
    return stored(Record("drop-dead", tuple(moves), tuple("ABCDEFGH"[:players]), options), **details)


def history(games):
    """As entries in the browser's storage."""
    return {f"history/{game.key}": game.record.to_json() for game in games}
