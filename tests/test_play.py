"""The public API, and whole games of both kinds."""

import random
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

import dicecup
from dicecup import BadOptions, DicecupError, FiveDice, Game, IllegalMove, Record, replay
from dicecup.cards.card import SIMPLE

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
ENDINGS = [{}, {"target": 40}, {"rounds": 2}, {"knockout": "lowest"}, {"knockout": "floor"}]
VARIANTS = [
    {**ending, "banking": banking, "poison": poison, "teams": teams}
    for ending, banking, poison, teams in product(ENDINGS, (None, "stake", "safe"), (None, *range(1, 7)), (False, True))
]


def test_the_public_names_stay():
    errors = {"BadOptions", "BadRecord", "DicecupError", "IllegalMove", "MalformedMove"}
    assert set(dicecup.__all__) >= {"DropDead", "FiveDice", "Game", "Record", "replay", *errors}
    assert all(issubclass(getattr(dicecup, name), DicecupError) for name in errors)


def test_the_engine_and_coach_import_only_the_standard_library():
    script = "import sys; old = {*sys.modules}; import dicecup.cards.review; print(*{*sys.modules} - old)"
    source = Path(dicecup.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=source).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"dicecup"}


def test_a_turn_in_a_few_lines():
    game = Game.five_dice()
    first = game.roll()
    game.hold(2, 1)
    second = game.roll()
    game.score("Chance")
    assert game.state.total == sum(first[:2]) + sum(second)
    assert game.record.moves[1::2] == ("hold 12", "score chance")


def test_games_without_a_seed_differ():
    assert len({Game.five_dice().roll() for _ in range(10)}) > 1


def test_resuming_with_the_same_seed_gives_no_second_chance_at_a_throw():
    game = Game.five_dice(seed="mine")
    game.roll()
    saved = game.record.to_json()
    assert Game.resume(Record.from_json(saved), seed="mine").roll() == game.roll()


def test_a_refused_roll_names_its_move():
    game = Game.resume(Record("five-dice", ("roll 12345",) * 3))
    with pytest.raises(IllegalMove, match="move 4: 'roll': a turn has only three throws"):
        game.roll()


def test_a_game_stops_at_the_longest_record_that_can_be_read():
    game = Game.resume(Record("five-dice", ("roll 12345", *["hold"] * 199_998)))
    game.hold(1)
    with pytest.raises(IllegalMove, match="at most 200,000 moves"):
        game.hold(2)
    assert len(Record.from_json(game.record.to_json()).moves) == 200_000


def test_five_dice_has_no_options():
    assert replay(Record("five-dice", options={"banking": "off", "teams": False, "poison": None})) == FiveDice()
    with pytest.raises(BadOptions, match="no option 'rounds'"):
        replay(Record("five-dice", options={"rounds": 5}))


@pytest.mark.parametrize(("option", "limit"), [("target", 5000), ("rounds", 100), ("floor_step", 1000)])
def test_the_limits_on_options(option, limit):
    assert getattr(Game.drop_dead(NAMES, **{option: limit}).state.options, option) == limit
    for value in 0, limit + 1:
        with pytest.raises(BadOptions, match=f"{option} must be .* 1 to {limit:,}"):
            Game.drop_dead(NAMES, **{option: value})


def test_the_limits_on_players():
    names = ("<b>Ann</b>", "李" * 24)
    assert Game.drop_dead(names).state.players == names
    for players, cause in [
        (["Ann", "李" * 25], "24"),
        (["Ann"], "2 to 8"),
        ([*NAMES, "Ivy"], "2 to 8"),
        ("Al", "list"),
    ]:
        with pytest.raises(BadOptions, match=cause):
            Game.drop_dead(players)


def try_anything(game, chooser):
    """Make a random move, legal or not. It must be taken exactly when the position says that it can be."""
    state = game.state
    positions, box = chooser.sample(range(1, 6), chooser.randrange(6)), chooser.choice(SIMPLE.boxes)
    if isinstance(state, FiveDice):
        allowed = state.can_roll, state.can_hold, box in state.previews, False
    else:
        allowed = not state.finished, False, False, state.can_bank
    moves = game.roll, lambda: game.hold(*positions), lambda: game.score(box), game.bank
    ((move, legal),) = chooser.choices(list(zip(moves, allowed, strict=True)), weights=(12, 1, 1, 1))
    if legal:
        move()
        return
    with pytest.raises(IllegalMove):
        move()
    assert game.state is state


@pytest.mark.parametrize(
    ("seed", "options"),
    list(enumerate([None] * 10 + VARIANTS)),
    ids=lambda value: "-".join(map(str, value.values())) if isinstance(value, dict) else None,
)
def test_random_play_ends_and_its_record_replays_to_the_same_position(seed, options):
    chooser = random.Random(seed)
    if options is None:
        game = Game.five_dice(seed=str(seed))
    else:
        seats = chooser.choice((4, 6, 8) if options["teams"] else range(2, 9))
        game = Game.drop_dead(NAMES[:seats], seed=str(seed), **options)
    for _ in range(20_000):
        try_anything(game, chooser)
        if game.state.finished:
            break
    state = game.state
    assert state.finished
    for _ in range(5):
        try_anything(game, chooser)
    assert replay(Record.from_json(game.record.to_json())) == state
    if options is None:
        assert 0 <= state.total == sum(state.boxes.values()) + state.bonus <= 375
        return
    assert len(state.winners) == (2 if options["teams"] else 1)
    if "knockout" in options:
        assert sorted(state.out + state.winners) == list(range(seats))
    else:
        sides = seats // len(state.winners)
        totals = [sum(state.totals[side::sides]) for side in range(sides)]
        assert totals[state.winners[0]] == max(totals) >= (state.options.target or 0)
