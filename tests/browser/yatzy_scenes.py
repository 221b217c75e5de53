"""Games of Yatzy in mid-play, for screens.py."""

from dicecup import Game
from dicecup.yatzy.kind import KIND
from tests.app.yatzy.games import stored, turns

FAMILY = ["Mia", "Grandpa", "Leo", "Zoe"]


def after(turns_played, *moves, players=FAMILY, card="classic", **fields):
    """A game that hasty players have brought so far."""
    game = Game.yatzy(players, card=card, seed="a")
    while game.state.turns_played < turns_played:
        for move in KIND.computer_moves(game.state, "novice"):
            game.play(move)
    return stored([*game.record.moves, *moves], players, card, **fields)


def joker():
    return stored([*turns("five_alike 44444", "ones 11234", "fours 44444", "twos 22134"), "roll 44444"])
