"""`python build.py profile`: finds which of Pyodide's functions the game calls, and writes profile.json."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from sitebuild import ROOT, BuildError
from sitebuild.chromium import chromium, wait_for_mark
from sitebuild.image import INSIDE, pack_image
from sitebuild.loopback import serving
from sitebuild.node import PYODIDE, run_python
from sitebuild.profiling.players import PROFILED_SEEDS, play
from sitebuild.site import build_site
from sitebuild.split import (
    PROFILE,
    PROFILING,
    TABLES,
    TABLES_FOUND_IN,
    WHOLE,
    blanked,
    places_of,
    runtime_hash,
    wasm,
    write_runtime,
)

_TAPS = 200
_SUITE = ["-m", "pytest", "-q", "--all", "-n2", "-ofaulthandler_timeout=0", "tests/sitebuild/test_image.py"]
# Pyodide starts differently where WebAssembly has newer features than Node's. Python runs in the page, to be in reach.
_KEEP_MEMORY = """delete window.Worker;
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...given) => {
  const made = await instantiate(...given);
  if (made.exports?.Py_Version) window.memory = made.exports.memory;
  return made;
};"""


def make_profile() -> None:
    if runtime_hash() != TABLES_FOUND_IN:
        raise BuildError("This is another Pyodide, so first find TABLES again, in py/sitebuild/split/__init__.py.")
    with TemporaryDirectory() as name:
        runtime = Path(name)
        marks = write_marking_runtime(runtime)
        os.environ[PROFILING] = name
        with ThreadPoolExecutor() as pool:
            suite = pool.submit(subprocess.call, [sys.executable, *_SUITE], cwd=ROOT)
            pack_image().run((INSIDE / "workout.py").read_text("utf-8"))
            play(pack_image().run, PROFILED_SEEDS, _TAPS)
            (runtime / "chromium.marks").write_bytes(marks_in_chromium(marks))
        called = {number for file in runtime.glob("*.marks") for number, mark in enumerate(file.read_bytes()) if mark}
    kept = called | collector_functions(called)
    write_profile(kept)
    print(f"Wrote {PROFILE}: {len(kept):,} of {len(marks):,} functions are kept")
    if suite.result():
        raise BuildError("Some of the engine's tests failed, so the profile may lack what they would have reached.")


def write_marking_runtime(folder: Path) -> range:
    """Gives the addresses of its marks, one for each function. They take the place of a table that is never read."""
    whole, table = WHOLE.read_bytes(), TABLES["East Asian codecs"].addresses
    marks = table[: len(wasm.functions(whole))]
    write_runtime(folder, wasm.marking_calls(blanked(whole, places_of([marks], whole)), marks.start))
    (folder / "marks.json").write_text(json.dumps([marks.start, marks.stop]))
    return marks


def marks_in_chromium(marks: range) -> bytes:
    with TemporaryDirectory() as site:
        build_site(Path(site))
        with serving(Path(site)) as address, chromium() as browser:
            page = browser.new_page(service_workers="block")
            page.add_init_script(_KEEP_MEMORY)
            page.goto(address)
            wait_for_mark(page)
            page.click("[data-control=roll]")
            page.click("[data-control=box-chance]")
            return bytes(page.evaluate(f"[...new Uint8Array(memory.buffer, {marks.start}, {len(marks)})]"))


def collector_functions(called: set[int]) -> set[int]:
    """The collector runs when it likes, so it may meet any type that is in use, though it did not while profiled."""
    source = (INSIDE / "collector_functions.py").read_text("utf-8")
    types = json.loads(run_python(source, mounts={"/pyodide": PYODIDE}))
    return {number for each in types if called.issuperset(each["frees"]) for number in each["collects"]}


def write_profile(kept: set[int]) -> None:
    profile = {"runtime": runtime_hash(), "functions": sorted(kept)}
    PROFILE.write_text(json.dumps(profile, separators=(",", ":")) + "\n", "utf-8")
