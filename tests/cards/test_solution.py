import random

import pytest

from dicecup import BadRecord
from dicecup.cards.card import CARDS, SIMPLE
from dicecup.cards.coach import Coach
from dicecup.cards.installed import coach_path
from dicecup.cards.solution import STEPS_TO_A_POINT, Solution, pack
from dicecup.cards.stages import UPPER_BITS, Stage, every_filled, open_boxes, upper_sums
from dicecup.cards.turn import SolvedTurn

DATA = coach_path(SIMPLE).read_bytes()
on_every_card = pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)


def stages(card, filled):
    return [Stage(card, filled, upper) for upper in upper_sums(filled & UPPER_BITS)]


@pytest.mark.parametrize(("name", "most"), [("simple", 370_000), ("classic", 650_000), ("nordic", 1_500_000)])
def test_it_fits_its_download_budget_and_no_host_takes_it_for_gzip(name, most):
    data = coach_path(CARDS[name]).read_bytes()
    assert len(data) <= most
    assert data.startswith(b"dicecup")


@on_every_card
def test_an_empty_card_is_worth_par(card):
    solution = Solution(coach_path(card).read_bytes())
    assert solution.card == card
    assert solution.to_come(Stage(card, 0, 0)) == pytest.approx(card.par, abs=0.0005)


@on_every_card
def test_sampled_entries_equal_one_turn_solved_in_pure_python(card):
    chooser, solution = random.Random(1), Solution(coach_path(card).read_bytes())
    unfinished = [filled for filled in every_filled(card) if open_boxes(card, filled)]
    last_turns = [filled for filled in unfinished if len(open_boxes(card, filled)) == 1]
    for filled in sorted([0, *last_turns, *chooser.sample(unfinished, 500)], key=lambda each: each & UPPER_BITS):
        stage = chooser.choice(stages(card, filled))
        # The entry, and those it is worked out from, are each rounded by up to half a step.
        stored = pytest.approx(solution.to_come(stage), abs=1 / STEPS_TO_A_POINT[card.name])
        assert SolvedTurn(stage, solution.worth).opening == stored


@pytest.mark.slow
def test_packing_what_was_read_gives_the_same_figures():
    def read(solution):
        order = sorted(every_filled(SIMPLE), key=lambda filled: filled & UPPER_BITS)
        return [
            {filled: list(map(figure, stages(SIMPLE, filled))) for filled in order}
            for figure in (solution.to_come, solution.bonus_chance)
        ] + [solution.distribution]

    figures = read(Solution(DATA))
    assert read(Solution(pack(SIMPLE, *figures))) == figures


DAMAGED = {
    "empty": b"",
    "an error page": b"<!doctype html><h1>Not found</h1>",
    "cut short": DATA[:-1],
    "run on": DATA + b"\n",
    "a flipped bit": DATA[:9000] + bytes([DATA[9000] ^ 1]) + DATA[9001:],
    "another version": DATA.replace(b"coach 3", b"coach 2", 1),
    "another card's name": DATA.replace(b"simple", b"nordic", 1),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_file_is_refused(damage):
    with pytest.raises(BadRecord, match="damaged"):
        Coach(DAMAGED[damage])
