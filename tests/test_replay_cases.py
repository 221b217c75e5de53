"""Records from a separate implementation of the rules, with what `dicecup replay` must say of them."""

import json
from pathlib import Path

from dicecup.cli import main

CASES = [json.loads(line) for line in (Path(__file__).parent / "fixtures/replays.jsonl").read_text().splitlines()]


def test_every_case_replays_as_the_other_implementation_says(tmp_path, capsys):
    paths = [tmp_path / f"{number}.json" for number in range(len(CASES))]
    for path, case in zip(paths, CASES, strict=True):
        path.write_text(json.dumps(case["record"]))
    assert main(["replay", "--json", *map(str, paths)]) == 0
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == [case["replay"] for case in CASES]
