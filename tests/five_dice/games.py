"""Positions and games for the tests."""

import random
from collections import Counter
from functools import cache
from itertools import product

from dicecup import FiveDice, Game
from dicecup.cards.card import SIMPLE


def faces(text):
    return tuple(map(int, text))


def position(dice="", throws=1, held=(), *, only=None, **scores):
    """A card with these scores. With `only`, every box not named there is filled, with 0 unless given."""
    card = tuple(scores.get(box, None if only is None or box in only else 0) for box in SIMPLE.boxes)
    return FiveDice(card, faces(dice), held, throws if dice else 0)


@cache
def throws_to(keep):
    """Each roll that a keep can become, and its chance, from every ordered throw."""
    free = 5 - len(keep)
    rolls = Counter(tuple(sorted(keep + thrown)) for thrown in product(range(1, 7), repeat=free))
    return [(roll, ways / 6**free) for roll, ways in rolls.items()]


def careless_game(seed):
    """The moves of a whole game with random holds and boxes."""
    chooser, game = random.Random(seed), Game.five_dice(seed=str(seed))
    while not game.state.finished:
        game.roll()
        for _ in range(chooser.randrange(3)):
            for _ in range(chooser.randrange(3)):
                game.hold(*chooser.sample(range(1, 6), chooser.randrange(5)))
            game.roll()
        game.score(chooser.choice(game.state.open_boxes))
    return game.record.moves
