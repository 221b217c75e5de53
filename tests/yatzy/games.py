"""Yatzy positions and games for the tests."""

from dicecup import Game
from dicecup.cards.card import CLASSIC
from dicecup.cards.scorecard import Scorecard
from dicecup.yatzy.kind import KIND


def card_with(dice="", throws=1, *, card=CLASSIC, only=None, to_beat=None, **scores):
    """A card with these scores. With `only`, every box not named there is filled, with 0 unless given."""
    filled = tuple(scores.get(box, None if only is None or box in only else 0) for box in card.boxes)
    return Scorecard(filled, tuple(map(int, dice)), (), throws if dice else 0, card, to_beat=to_beat)


def played(*moves, players=("Ann",), **options):
    game = Game.yatzy(players, **options)
    for move in moves:
        game.play(move)
    return game


def computers_game(characters, seed, card="classic"):
    game = Game.yatzy(characters, card=card, seed=str(seed))
    while not game.state.finished:
        for move in KIND.computer_moves(game.state, characters[game.state.to_move]):
            game.play(move)
    return game


def to_the_last_turn(box, card="simple"):
    """Ann has finished with 20, in Chance. Bo has 5 there, and only this box left."""
    game = played(players=("Ann", "Bo"), card=card)
    for each in sorted(game.state.card.boxes, key=lambda each: each == box):
        game.play(f"enter {each} {20 if each == 'chance' else 0}")
        if each != box:
            game.play(f"enter {each} {5 if each == 'chance' else 0}")
    return game
