from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest
from pytest import approx

from dicecup.core.moves import Bank, Roll
from dicecup.drop_dead import winning
from dicecup.drop_dead.bots import advise
from dicecup.drop_dead.winning import estimate, win_chances
from dicecup.drop_dead.work import finish
from sitebuild.bench.odds_games import hinted_chances, played_on, simulated_chances
from tests.drop_dead.positions import holding, play, scored, start

GAMES = 20_000

SHORT = {
    "last turn, one die": holding(scored(start(rounds=1), 10), 6),
    "target reached, one to play": scored(start(3, target=20, banking="safe"), 3, 24),
    "teams": holding(scored(start(4, teams=True, rounds=1), 20, 9), 0, live=3),
    "tie-break to win": scored(start(4, rounds=1), 9, 9, 1, 9, 7),
    "tie-break to stay": holding(scored(start(3, knockout="lowest"), 1, 12, 1), 4),
    "tie-break of the last two": scored(start(knockout="lowest"), 4, 4, 11),
    "nobody may reach the floor": scored(start(3, knockout="floor", floor_step=40), 20, 9, 30, 14),
    "tie-break under the floor": scored(start(3, knockout="floor", floor_step=99), 9, 9, 4, 0, 0, 0, 7),
}


def staked(seats=2, **options):
    return start(seats, banking="stake", **options)


CHASE = play(staked(rounds=1), "roll 13466", "bank", "roll 14446", "roll 22251")
STAKED = {
    "a point behind in the last turn": CHASE,
    "about to bank a tie": holding(scored(staked(rounds=1), 20), 20),
    "two chasers to come": holding(staked(3, rounds=1), 12, live=2),
    "a leader still to play": scored(staked(3, rounds=2), 0, 9, 20),
    "three rounds": staked(rounds=3),
    "both near the target": scored(staked(target=30), 29, 28),
    "to 25": staked(target=25),
    "teams and poison": scored(staked(4, teams=True, poison=6, rounds=1), 30),
    "lowest, level on nothing": scored(staked(3, knockout="lowest"), 0, 0),
    "tie-break to stay": scored(staked(3, knockout="lowest"), 8, 12, 8),
    "tie-break of three": scored(staked(3, rounds=1), 9, 9, 9),
    "under the floor": scored(staked(3, knockout="floor", floor_step=20), 20, 9, 0),
}

LONG = {
    "to 500": holding(scored(start(), 60, 0, 30), 20, live=4),
    "to 5,000": scored(start(3, target=5000), 300, 0, 150),
    "poison": scored(start(4, poison=6, target=400), 90, 0, 30),
    "100 rounds": scored(start(4, rounds=100, teams=True), 200),
    "the usual floor": scored(start(5, knockout="floor"), 0, 3, 30, 9, 0, 1),
    "a floor step of 1": scored(start(3, knockout="floor", floor_step=1, poison=6), 200, 0, 90),
    "eight in a knockout": holding(scored(start(8, knockout="lowest"), 0, 30, 9, 0, 55), 14, live=2),
    "teams in a knockout": scored(start(8, knockout="lowest", teams=True, poison=6), 90, 0, 30),
}


def turn_scores(state):
    """The turn in `state`, thrown many times by the real rules."""
    random = Random(1)
    ends = (
        next(later for later in played_on(state, random) if later.turns_played > state.turns_played)
        for _ in range(GAMES)
    )
    return [end.last_points for end in ends]


@cache
def fresh_scores(banking):
    return turn_scores(start(banking=banking))


def by_the_rules(state):
    """Each seat's share of wins, with every turn's score handed to the real standings."""
    random, fresh, wins = Random(2), fresh_scores(state.options.banking), Counter()
    after_turn = cache(lambda standings, points: standings.after_turn(points))
    for points in turn_scores(state) if state.turn.throws else fresh:
        standings = after_turn(state.standings, points)
        while standings.winner is None:
            standings = after_turn(standings, random.choice(fresh))
        wins.update(standings.seats_of([standings.winner]))
    return [wins[seat] / GAMES for seat in range(len(state.players))]


@pytest.mark.parametrize("name", SHORT)
def test_chances_match_games_played_by_the_rules(name):
    truth = by_the_rules(SHORT[name])
    assert win_chances(SHORT[name]) == approx(truth, abs=0.01)
    assert finish(estimate(SHORT[name])) == approx(truth, abs=0.02)


@pytest.mark.parametrize("name", LONG)
def test_chances_in_long_games_match_a_separate_simulation(name):
    truth = simulated_chances(LONG[name], 40_000)
    assert win_chances(LONG[name])[: len(truth)] == approx(truth, abs=0.01)
    assert finish(estimate(LONG[name]))[: len(truth)] == approx(truth, abs=0.02)


@pytest.mark.parametrize("name", STAKED)
def test_chances_with_a_stake_match_games_played_as_the_hint_says(name):
    truth = hinted_chances(STAKED[name], 10_000)  # itself good to half a point
    assert win_chances(STAKED[name])[: len(truth)] == approx(truth, abs=0.015)
    assert finish(estimate(STAKED[name]))[: len(truth)] == approx(truth, abs=0.02)


def test_the_last_player_chases_rather_than_bank_a_loss():
    assert win_chances(CHASE) == approx([0.4, 0.6], abs=0.01)


@pytest.mark.parametrize(
    ("state", "certain"),
    [
        (holding(scored(staked(rounds=1), 4), 5, live=5), {}),
        (holding(scored(start(rounds=1), 4), 5), {0: 0, 1: 1}),
        (scored(staked(3, rounds=1), 8, 9), {0: 0}),
        (holding(scored(start(3, rounds=1), 8), 9), {0: 0}),
        (holding(scored(staked(3, rounds=1), 8), 9), {}),
        (scored(staked(rounds=1), 900), {}),
        (scored(start(rounds=1), 900), {}),
        (scored(start(3, knockout="lowest"), 900), {}),
    ],
)
def test_only_what_is_certain_is_0_or_1(state, certain):
    chances = finish(estimate(state))
    assert {seat: chance for seat, chance in enumerate(chances) if not 1e-9 < chance < 1 - 1e-9} == certain


def test_a_win_that_is_still_to_be_banked_is_all_but_certain():
    state = holding(scored(staked(rounds=1), 4), 5, live=1)
    assert finish(estimate(state)) == approx([0, 1], abs=1e-5)
    assert win_chances(state) == [0, 1]


@pytest.mark.parametrize("reckless", [False, True])
def test_no_loser_was_ever_shown_a_certain_win(reckless):
    for seed in range(12):
        state, random, shown = staked(3, rounds=1), Random(seed), []
        while not state.finished:
            shown.append(finish(estimate(state)))
            faces = tuple(random.choices(range(1, 7), k=state.turn.live))
            banks = advise(state).move == "bank" and not (reckless and random.random() < 0.7)
            state = state.after(Bank() if banks else Roll(faces))
        assert all(chances[state.winners[0]] > 1e-9 for chances in shown)


@pytest.mark.parametrize(("options", "lead"), [({"target": 500}, 60), ({"knockout": "floor", "floor_step": 1}, 30)])
def test_skipping_quiet_rounds_changes_no_chance(options, lead, monkeypatch):
    state = scored(staked(**options), 200 + lead, 200)
    skipping = win_chances(state)
    monkeypatch.setattr("dicecup.drop_dead.staked._DEVIATIONS", 100)
    assert skipping == approx(win_chances(state), abs=0.01)


def test_a_chance_that_can_be_worked_by_hand():
    # Level with one die: any clean throw wins, and a dead one leads to an even tie-break.
    assert win_chances(holding(scored(start(rounds=1), 6), 6)) == approx([1 / 6, 5 / 6], abs=1e-5)


@pytest.mark.parametrize("ending", [{}, {"rounds": 5}, {"knockout": "lowest"}, {"knockout": "floor"}])
@pytest.mark.parametrize("seats", [2, 3, 8])
def test_nobody_is_favoured_at_the_start(ending, seats):
    assert finish(estimate(start(seats, **ending))) == approx([1 / seats] * seats)


@pytest.mark.parametrize("ending", [{"target": 40}, {"rounds": 2}, {"knockout": "lowest"}, {"knockout": "floor"}])
@pytest.mark.parametrize(("seats", "variants"), [(3, {}), (6, {"teams": True, "banking": "stake"})])
def test_every_position_of_a_game_has_sound_chances(ending, seats, variants):
    for state in played_on(start(seats, floor_step=20, **ending, **variants), Random(3)):
        chances, sides = finish(estimate(state)), state.standings.sides
        assert min(chances) >= 0
        assert sum(chances[:sides]) == approx(1)
        assert chances == chances[:sides] * (seats // sides)
        assert not any(chances[seat] for seat in state.out)
    assert chances == [float(seat in state.winners) for seat in range(seats)]


@pytest.mark.parametrize("ending", [{}, {"rounds": 100}, {"knockout": "lowest"}, {"knockout": "floor"}])
def test_an_enormous_turn_is_a_certain_win(ending):
    state = play(start(3, banking="stake", **ending), *["roll 66666"] * 2000, "bank")
    assert win_chances(state) == approx([1, 0, 0], abs=1e-3)


@pytest.mark.parametrize("ending", [{"target": 333}, {"knockout": "lowest"}, {"rounds": 3, "banking": "stake"}])
def test_an_estimate_pauses_often_and_dropping_it_changes_no_later_answer(ending, monkeypatch):
    monkeypatch.setattr(winning, "_SLICE_SECONDS", 0)
    state = holding(scored(start(4, poison=3, **ending), 31), 17)
    for pauses in range(1, 20):
        assert len(list(islice(estimate(state), pauses))) == pauses
    interrupted = finish(estimate(state))
    for other in range(40):  # enough to push that position out of memory
        finish(estimate(scored(start(rounds=1, poison=1 + other % 6), 10 + other)))
    assert finish(estimate(state)) == interrupted
