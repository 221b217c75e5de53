from random import Random

import pytest

from dicecup.core.errors import IllegalMove
from dicecup.core.moves import Bank, Roll
from dicecup.drop_dead.turn import Turn
from tests.drop_dead.positions import holding, play, scored, start


def test_a_clean_throw_scores_its_sum():
    assert play(start(), "roll 13466").turn == Turn(live=5, points=20, throws=1)


def test_twos_and_fives_die_and_their_throw_scores_nothing():
    assert play(start(), "roll 13466", "roll 25662").turn == Turn(live=2, points=20, throws=2)


def test_the_last_die_scores_nothing_as_it_dies_and_the_turn_joins_the_total():
    state = play(start(), "roll 22251", "roll 6")
    assert (state.totals, state.to_move) == ((0, 0), 0)
    state = play(state, "roll 5")
    assert (state.totals, state.to_move, state.turn, state.last_points) == ((6, 0), 1, Turn(), 6)


@pytest.mark.parametrize("move", ["roll 1346", "roll 13"])
def test_a_throw_has_exactly_the_live_dice(move):
    with pytest.raises(IllegalMove, match=r"move 2: .*3 dice are thrown now"):
        play(start(), "roll 25134", move)


@pytest.mark.parametrize("move", ["hold 12", "score chance"])
def test_five_dice_moves_are_refused(move):
    with pytest.raises(IllegalMove, match="no holds or boxes"):
        play(start(), "roll 13466", move)


def test_turns_go_in_seat_order():
    assert [scored(start(3), *[1] * turns).to_move for turns in range(5)] == [0, 1, 2, 0, 1]


def test_reaching_the_target_finishes_the_round_so_all_have_equal_turns():
    state = scored(start(3, target=20), 20)
    assert not state.finished
    assert scored(state, 0, 19).winners == (0,)
    assert scored(state, 0, 21).winners == (2,)


def test_one_short_of_the_target_plays_on():
    assert scored(start(target=20), 19, 19).standings.round == 2


def test_the_highest_total_wins_after_the_last_round():
    state = scored(start(rounds=2), 10, 3, 0)
    assert not state.finished
    end = scored(state, 8)
    assert (end.winners, end.totals, end.to_move, end.out) == ((1,), (10, 11), None, ())


@pytest.mark.parametrize("move", ["roll 13466", "bank"])
def test_a_finished_game_takes_no_move(move):
    with pytest.raises(IllegalMove, match="the game is over"):
        play(scored(start(rounds=1, banking="safe"), 3, 1), move)


def test_sudden_death_narrows_to_those_still_level_and_leaves_the_totals_alone():
    tie = scored(start(4, rounds=1), 9, 4, 9, 9)
    assert tie.standings.waiting == (0, 2, 3)
    again = scored(tie, 3, 7, 7)
    assert again.standings.waiting == (2, 3)
    end = scored(again, 0, 1)
    assert (end.winners, end.totals) == ((3,), (9, 4, 9, 9))


def test_a_tie_below_the_top_needs_no_tie_break():
    assert scored(start(3, rounds=1), 4, 4, 9).winners == (2,)


def test_tie_break_turns_follow_the_banking_and_poison_rules():
    tie = scored(start(rounds=1, banking="stake", poison=6), 9, 9)
    assert play(tie, "roll 55555", "roll 66666", "roll 22222", "bank").winners == (1,)


@pytest.mark.parametrize("banking", ["stake", "safe"])
def test_banking_keeps_the_points_and_ends_the_turn(banking):
    state = play(start(banking=banking), "roll 13466", "bank")
    assert (state.totals, state.to_move) == ((20, 0), 1)


@pytest.mark.parametrize(("banking", "kept"), [("stake", 0), ("safe", 20), (None, 20)])
def test_only_a_stake_is_lost_by_dropping_dead(banking, kept):
    assert play(start(banking=banking), "roll 13466", "roll 22555").totals == (kept, 0)


@pytest.mark.parametrize("banking", ["stake", "safe"])
@pytest.mark.parametrize("moves", [(), ("roll 21346",)])
def test_banking_needs_points(banking, moves):
    with pytest.raises(IllegalMove, match="no points to bank"):
        play(start(banking=banking), *moves, "bank")


def test_banking_needs_the_variant():
    with pytest.raises(IllegalMove, match="no banking"):
        play(holding(start(), 6), "bank")


@pytest.mark.parametrize("poison", range(1, 7))
def test_the_poison_face_alone_kills(poison):
    others = "".join(str(face) for face in range(1, 7) if face != poison)
    state = play(start(poison=poison), f"roll {others}", f"roll {poison}{others[1:]}")
    assert state.turn == Turn(live=4, points=21 - poison, throws=2)


@pytest.mark.parametrize("seats", [4, 6, 8])
def test_partners_sit_opposite_and_win_together(seats):
    turns = [0] * seats
    turns[0], turns[1], turns[1 + seats // 2] = 15, 8, 8
    assert scored(start(seats, teams=True, rounds=1), *turns).winners == (1, 1 + seats // 2)


def test_team_totals_reach_the_target():
    assert scored(start(4, teams=True, target=20), 10, 19, 10, 0).winners == (0, 2)


def test_both_partners_play_a_tie_break_and_their_turns_are_summed():
    tie = scored(start(6, teams=True, rounds=1), 4, 0, 1, 4, 0, 7)
    assert tie.standings.waiting == (0, 2, 3, 5)
    assert scored(tie, 10, 6, 0, 6).winners == (2, 5)


def test_the_lowest_total_drops_out_each_round():
    state = scored(start(3, knockout="lowest"), 10, 1, 4)
    assert (state.out, state.standings.waiting) == ((1,), (0, 2))
    end = scored(state, 0, 4)  # the lowest total, not the lowest turn
    assert (end.out, end.winners) == ((1, 2), (0,))


def test_those_level_for_lowest_play_until_one_is_worst_and_nobody_drops_out_before():
    tie = scored(start(4, knockout="lowest"), 1, 9, 1, 1)
    assert (tie.out, tie.standings.waiting) == ((), (0, 2, 3))
    again = scored(tie, 3, 8, 3)
    assert (again.out, again.standings.waiting) == ((), (0, 3))
    settled = scored(again, 0, 4)
    assert (settled.out, settled.totals, settled.standings.round) == ((0,), (1, 9, 1, 1), 2)


def test_a_team_drops_out_together():
    assert scored(start(6, teams=True, knockout="lowest"), 0, 4, 9, 20, 4, 0).out == (1, 4)


def test_the_floor_rises_by_the_step_times_the_rounds_gone():
    assert [start(knockout="floor").options.floor(number) for number in (1, 2, 3, 4, 10)] == [0, 4, 12, 24, 180]


def test_all_under_the_floor_drop_out_and_one_on_it_stays():
    first = scored(start(4, knockout="floor"), 0, 0, 0, 0)
    assert first.out == ()
    assert scored(first, 3, 4, 0, 9).out == (0, 2)
    assert scored(first, 3, 4, 0, 1).winners == (1,)


def test_team_totals_meet_the_floor():
    assert scored(start(4, teams=True, knockout="floor"), 1, 3, 0, 0, 0, 0, 3, 0).winners == (0, 2)


def test_if_nobody_reaches_the_floor_the_highest_wins_and_the_rest_drop_out():
    end = scored(start(3, knockout="floor", floor_step=100), 1, 9, 4, 0, 0, 0)
    assert (end.winners, end.out) == ((1,), (0, 2))


def test_a_tie_under_the_floor_is_settled_before_anyone_drops_out():
    tie = scored(start(3, knockout="floor", floor_step=100), 9, 9, 4, 0, 0, 0)
    assert (tie.out, tie.standings.waiting) == ((), (0, 1))
    end = scored(tie, 3, 1)
    assert (end.winners, end.out) == ((0,), (1, 2))


@pytest.mark.parametrize("ending", [{"target": 60}, {"rounds": 2}, {"knockout": "lowest"}, {"knockout": "floor"}])
@pytest.mark.parametrize("banking", [None, "stake", "safe"])
@pytest.mark.parametrize("poison", [None, 3])
@pytest.mark.parametrize("teams", [False, True])
def test_random_play_of_every_combination_ends_with_one_winning_side(ending, banking, poison, teams):
    random = Random(0)
    for seats in (4, 6, 8) if teams else (2, 3, 8):
        state = start(seats, banking=banking, poison=poison, teams=teams, **ending)
        while not state.finished:
            assert state.to_move not in state.out
            banks = state.can_bank and random.random() < 0.2
            before = state
            state = state.after(Bank() if banks else Roll(tuple(random.choices(range(1, 7), k=state.turn.live))))
            assert all(now >= then for now, then in zip(state.totals, before.totals, strict=True))
            assert set(state.out) >= set(before.out)
        assert len(state.winners) == (2 if teams else 1)
        if "knockout" in ending:
            assert sorted(state.out + state.winners) == list(range(seats))
        else:
            totals = [state.standings.side_total(side) for side in range(state.standings.sides)]
            assert totals[state.standings.winner] == max(totals)
