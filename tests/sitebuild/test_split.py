"""The first part of Pyodide answers as the whole does, or stops. `build.py bench first_part` has more players."""

import json
from functools import partial

import pytest

from sitebuild import BuildError, split
from sitebuild.image import INSIDE, pack_image
from sitebuild.node import run_python
from sitebuild.profiling import collector_functions
from sitebuild.profiling.players import MISSING_FUNCTION, PROFILED_SEEDS, TAPS_IN_A_GAME, compare, on_stock_pyodide
from sitebuild.split import TABLES, WHOLE, first_part, profiled_functions, runtime_hash, the_rest, wasm, write_runtime

STALE = "The profile is stale. Run: python build.py profile"


def test_the_profile_and_the_tables_belong_to_this_runtime():
    assert json.loads(split.PROFILE.read_text("utf-8"))["runtime"] == runtime_hash(), STALE
    assert runtime_hash() == split.TABLES_FOUND_IN


def test_another_runtime_is_not_split_by_this_profile(monkeypatch):
    monkeypatch.setattr(split, "runtime_hash", lambda: "another")
    with pytest.raises(BuildError, match=r"build\.py profile"):
        profiled_functions()


def test_the_collector_can_visit_every_type_that_is_in_use():
    needed = collector_functions(profiled_functions())
    assert len(needed) > 100
    assert needed <= profiled_functions()


def test_each_function_is_whole_in_one_part_and_blank_in_the_other():
    whole, kept = WHOLE.read_bytes(), profiled_functions()
    first = first_part(kept)
    rest = the_rest(first)
    bodies = wasm.functions(whole)
    assert 0 < len(kept) < len(bodies) / 2
    for number, body in enumerate(bodies):
        code = slice(body.start, body.stop - 1)  # the byte that ends it stays in the first part
        holder, other = (first, rest) if number in kept else (rest, first)
        assert (holder[code], other[code].strip(b"\0")) == (whole[code], b""), number


@pytest.mark.parametrize("name", TABLES)
def test_a_table_is_held_back_only_with_all_of_its_readers(name):
    whole, table = WHOLE.read_bytes(), TABLES[name]
    places = list(filter(None, split.places_of([table.addresses], whole)))
    without, with_a_reader = first_part(profiled_functions()), first_part({table.readers[-1]})
    assert not any(any(without[place.start : place.stop]) for place in places), "the game has begun to use it"
    assert all(with_a_reader[place.start : place.stop] == whole[place.start : place.stop] for place in places)
    bodies = wasm.functions(whole)
    assert any(each in table.addresses for reader in table.readers for each in wasm.constants(whole, bodies[reader]))


@pytest.mark.parametrize("source", ["import unicodedata; unicodedata.name('é')", "import _codecs_jp"])
def test_reaching_for_a_table_that_is_held_back_stops_python(source):
    with pytest.raises(BuildError, match=MISSING_FUNCTION):
        pack_image().run(f"try:\n    {source}\nexcept BaseException:\n    pass")


def test_everyday_python_and_every_character_come_out_as_on_stock_pyodide():
    workout = (INSIDE / "workout.py").read_text("utf-8")
    assert pack_image().run(workout) == on_stock_pyodide(workout)


def test_players_who_were_not_profiled_get_the_replies_of_stock_pyodide():
    seeds = range(12)  # one in each language
    assert set(seeds).isdisjoint(PROFILED_SEEDS)
    result = compare(seeds, TAPS_IN_A_GAME)
    assert result.different == []
    assert len(result.alike) >= len(seeds) - 1, STALE


def test_the_comparison_notices_another_reply():
    def with_other_dice(source):
        return pack_image().run(source.replace("self.chance.randbytes", "bytes"))

    assert compare(range(2), 15, with_other_dice).different


def test_the_comparison_notices_a_missing_function(tmp_path):
    image = pack_image()
    write_runtime(tmp_path, first_part(set()))
    run = partial(run_python, runtime=tmp_path, stdlib=image.stdlib, path=[image.engine, image.library])
    assert compare(range(1), 1, run).stopped == [0]
