"""The command around the solver, which is stood in for here because a whole run is slow."""

import sys

from dicecup import FiveDice
from dicecup.cards import solve
from dicecup.cards.coach import Coach
from dicecup.cards.stages import UPPER_BITS, every_filled, upper_sums
from dicecup.cli import main
from dicecup.cli.solve import DRILLS_PATH


def test_it_shows_progress_and_writes_a_file_that_the_coach_reads(monkeypatch, tmp_path, capsys):
    def flat(card, progress):
        for share in 0, 0.5, 0.51, 1:
            progress(share)
        rows = {filled: [7.0] * len(upper_sums(filled & UPPER_BITS)) for filled in every_filled(card)}
        return solve.Solved(rows, {filled: [0.5] * len(row) for filled, row in rows.items()}, [1 / 376] * 376)

    monkeypatch.setattr(solve, "solve", flat)
    assert main(["solve", "--output", str(tmp_path / "coach.bin")]) == 0
    assert capsys.readouterr().err.splitlines() == ["Solving: 0 %", "Solving: 50 %", "Solving: 100 %"]
    assert Coach((tmp_path / "coach.bin").read_bytes()).expected(FiveDice()) == 7


def test_an_interrupted_run_leaves_the_old_file(monkeypatch, tmp_path):
    def interrupted(card, progress):
        raise KeyboardInterrupt

    monkeypatch.setattr(solve, "solve", interrupted)
    (tmp_path / "coach.bin").write_bytes(b"old")
    assert main(["solve", "--output", str(tmp_path / "coach.bin")]) == 130
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_bad_path_is_refused_before_the_wait(tmp_path, capsys):
    assert main(["solve", "--output", str(tmp_path / "missing/coach.bin")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "cannot be written" in line


def test_the_first_drills_are_what_their_command_makes(tmp_path):
    assert main(["drills", "--output", str(tmp_path / "drills.py")]) == 0
    assert (tmp_path / "drills.py").read_text("utf-8") == DRILLS_PATH.read_text("utf-8")


def test_without_numpy_it_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert main(["solve"]) == 1
    assert "pip install numpy" in capsys.readouterr().err
