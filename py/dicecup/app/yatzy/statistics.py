"""Yatzy's part of Progress: the best total on each card, and the record against each computer."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import Cell, figures, grid, heading, present, text
from dicecup.app.kit.formats import UNKNOWN
from dicecup.app.kit.words import say, say_as
from dicecup.app.yatzy.characters import characters
from dicecup.app.yatzy.names import card_name
from dicecup.cards.card import CARDS
from dicecup.progress.game_tally import GameTally


def blocks(tally: GameTally) -> list[wire.Block]:
    """There are none until a game has counted."""
    if not tally.bests:
        return []
    bests = [(tally.best(name), card_name(card)) for name, card in CARDS.items()]
    return present(
        # Translators: a heading over the best total on each kind of score card.
        heading(say("Your best at Yatzy")),
        figures(*((best.score if best.game else UNKNOWN, name) for best, name in bests)),
        _against_computers(tally) if tally.against else None,
        text(say("Games with a hint or with real dice are not counted."), "quiet"),
    )


def _against_computers(tally: GameTally) -> wire.Block:
    rows: list[list[Cell]] = [
        [words.name, *tally.against.get(character, (0, 0, 0))] for character, words in characters().items()
    ]
    # Translators: the heads of a table: games won, lost and drawn against a computer.
    head = [say_as("games", "Won"), say_as("games", "Lost"), say_as("games", "Drawn")]
    return grid(say("Against computers"), [say("Computer"), *head], rows, "lrrr")
