"""The page's estimate under each kind of rules. It is quick enough for Pyodide, so it puts them all in the profile."""

import pytest

from dicecup import Game
from dicecup.drop_dead.odds import best_move
from dicecup.drop_dead.winning import estimate
from dicecup.drop_dead.work import finish

ENDINGS = [{"rounds": 2}, {"target": 50}, {"knockout": "lowest"}, {"knockout": "floor", "floor_step": 10}]
VARIANTS = [{}, {"banking": "stake"}, {"banking": "stake", "teams": True, "poison": 1}]


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
@pytest.mark.parametrize("ending", ENDINGS, ids=str)
def test_the_chances_add_up_through_a_game(ending, variant):
    game = Game.drop_dead(["Ann", "Bo", "Cy", "Di"], seed="estimates", **ending, **variant)
    for move in range(40):
        if game.state.finished:
            break
        if move % 8 == 0:
            chances = finish(estimate(game.state))
            assert sum(chances) == pytest.approx(2 if "teams" in variant else 1, abs=0.01)
        if best_move(game.state) == "bank":
            game.bank()
        else:
            game.roll()
