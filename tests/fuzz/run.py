"""Fuzzes one parser with atheris: `python -m tests.fuzz.run record|link|import|save [libFuzzer's options]`."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

sys.path.insert(0, str(Path(__file__).parents[2] / "py"))
with atheris.instrument_imports(include=["dicecup"]):
    from tests.fuzz import targets


def main():
    name, *options = sys.argv[1:]
    samples = [json.dumps(sample).encode() for sample in (*targets.GAMES, targets.EXPORT | {"games": []})]
    starts = [b"\0" + sample for sample in samples] + [bytes([first, *range(4)]) for first in range(1, 256, 2)]
    starts += [b"\1" + bytes(64), b"\5" + json.dumps(targets.TABLE).encode()]
    with TemporaryDirectory() as corpus:
        for number, start in enumerate(starts):
            Path(corpus, str(number)).write_bytes(start)
        atheris.Setup([sys.argv[0], corpus, "-max_total_time=180", "-timeout=20", *options], targets.TARGETS[name])
        atheris.Fuzz()


if __name__ == "__main__":
    main()
