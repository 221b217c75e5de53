"""How safe the first part of Python is: the tests' random players, but for as long as a first game."""

from sitebuild.profiling.players import compare

_PLAYERS = range(1000, 1200)
_TAPS = 120


def run() -> None:
    result = compare(_PLAYERS, _TAPS)
    print(f"{len(_PLAYERS)} players who are not in the profile, {_TAPS} taps each")
    print(f"  got another reply than from stock Pyodide: {len(result.different)} (none may)")
    print(f"  met a missing function: {len(result.stopped)} (at most {len(_PLAYERS) // 100})")
