"""Throws and turns of real dice that were entered without their faces."""

from random import Random

import pytest
from pytest import approx

from dicecup import DicecupError, Game
from dicecup.core.moves import parse_move
from dicecup.drop_dead.odds import luck
from tests.drop_dead.positions import play, start


@pytest.mark.parametrize("options", [{}, {"banking": "safe"}, {"poison": 6, "knockout": "lowest"}])
def test_a_throw_without_faces_counts_as_the_throw_itself(options):
    random, opening = Random(0), start(3, **({"rounds": 3} if "knockout" not in options else {}), **options)
    state, with_faces, without = opening, [], []
    while not state.finished:
        faces = random.choices(range(1, 7), k=state.turn.live)
        dead = sum(face in state.options.deadly for face in faces)
        with_faces.append("roll " + "".join(map(str, faces)))
        without.append(f"dead {dead}" if dead else with_faces[-1])
        assert play(state, without[-1]) == play(state, with_faces[-1])
        state = play(state, without[-1])
    assert luck(opening, without) == luck(opening, with_faces)


def test_a_whole_turn_scores_its_total_and_is_as_lucky_as_that_total():
    moves = ["turn 23", "roll 44444", "Turn, 31"]
    state = play(start(rounds=1), *moves)
    assert (state.totals, state.winners) == ((23, 31), (1,))
    assert luck(start(rounds=1), moves) == approx([23 - 16.064662, 31 - 16.064662])


def test_a_stake_is_lost_without_faces_too():
    for ending in ("turn 0", "dead 5"):
        assert play(start(banking="stake"), "roll 44444", ending, "turn 4").totals == (0, 4)


@pytest.mark.parametrize("move", ["dead 2", "turn 0"])
def test_the_record_keeps_what_was_entered(move):
    game = Game.drop_dead(["Ann", "Bo"])
    game.play(move)
    assert game.record.moves == (move,) == (str(parse_move(move.upper())),)
    with pytest.raises(DicecupError, match="belongs to Drop Dead"):
        Game.five_dice().play(move)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["dead 0"], "from 1 to 5"),
        (["dead 3", "dead 3"], "from 1 to 2"),
        (["roll 44444", "turn 0"], "already has 20"),
        *[([f"turn {amount}"], "one whole number") for amount in ("", "-1", "1 2", "2.5", "10000", "²")],
    ],
)
def test_what_no_dice_could_do_is_refused(moves, cause):
    with pytest.raises(DicecupError, match=cause):
        play(start(), *moves)
