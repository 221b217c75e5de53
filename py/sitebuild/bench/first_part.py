"""How safe the first part of Python is: the tests' random players, but many more."""

from sitebuild.profiling.players import TAPS_IN_A_GAME, compare

_PLAYERS = range(1000, 1200)


def run() -> None:
    result = compare(_PLAYERS, TAPS_IN_A_GAME)
    print(f"{len(_PLAYERS)} players who are not in the profile, {TAPS_IN_A_GAME} taps each")
    print(f"  got another reply than from stock Pyodide: {len(result.different)} (none may)")
    print(f"  met a missing function: {len(result.stopped)} (at most {len(_PLAYERS) // 100})")
