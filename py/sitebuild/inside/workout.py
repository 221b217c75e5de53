"""Uses everyday Python far more widely than the engine does, so that new code seldom meets a missing function.

It prints a hash of what it got, which must be the same on every runtime.
"""

import binascii
import bisect
import collections
import datetime
import functools
import gc
import gettext
import hashlib
import heapq
import itertools
import json
import math
import operator
import os
import re
import time
import unicodedata

# A string's widest character chooses the code that handles it, so there is one of each width.
TEXTS = ["", "a, b\n1", "é, ß b", "Жa, ש b", "🎲a, Ж b"]
NUMBERS = [0, 2, -3, 2.5, True]
VALUES = [*TEXTS, *NUMBERS, None, b"a b", (1, 2), [2, 1], ["é", "Ж"], {"a": 1}, {1, 2}, range(3), slice(0, 3, 2), abs]
MORE_VALUES = [10**30, 1e-7, frozenset({1}), bytearray(b"a"), {"a": 1}.keys(), {"a": 1}.items(), {"a": 1}.values()]
MORE_VALUES += [collections.deque([1]), collections.defaultdict(int), collections.Counter("ab"), KeyError("a")]
MORE_VALUES += [datetime.date(2027, 1, 6), datetime.timedelta(1), re.compile("(?P<a>a)"), re.match("(?P<a>a)", "a")]
BUILT_IN = [abs, all, any, ascii, bin, bool, bytes, callable, chr, dict, divmod, enumerate, filter, float, format]
BUILT_IN += [frozenset, getattr, hasattr, hex, int, isinstance, issubclass, iter, len, list, map, max, min, next, ord]
BUILT_IN += [pow, range, repr, reversed, round, set, slice, sorted, str, sum, tuple, type, vars, zip, functools.reduce]
PATTERNS = [
    r"\w+",
    r"(?i)[a-zа-я]*?b$",
    r"\s*,\s*",
    r"(?P<x>a|Ж)(?=,)|\d{1,3}\b",
    r"[^\W\d]+(?<!b)",
    r"(?s)^.(.)\1?",
    ", ",
]
FORMATS = ["", ">9", "*^9", "+,d", "03d", "x", ",.1f", ".0%", "g", "e", "_"]
# These differ from run to run, or need tables that the first part lacks.
LEFT_OUT = {"__hash__", "__sizeof__", "__dir__", "__init__", "__subclasshook__", "__init_subclass__", "__class__"}
LEFT_OUT |= {"today", "name", "lookup", "UCD", "tee", "strptime", "encode", "decode"}

results = hashlib.sha256()


def attempt(function: object, *arguments: object) -> None:
    """Most of these calls make no sense, and the ways in which they fail are worth having too."""
    try:
        result = function(*(each.copy() if hasattr(each, "copy") else each for each in arguments))
        if hasattr(result, "__next__"):
            result = list(itertools.islice(result, 5))
        said = repr(result)
    except Exception as error:
        said = type(error).__name__
    if " at 0x" not in said:
        results.update(said.encode(errors="surrogatepass"))


def with_any_arguments(function: object, *first: object) -> None:
    for count in (0, 1, 2):
        for arguments in itertools.product(VALUES, repeat=count):
            attempt(function, *first, *arguments)


def members(owner: object) -> list[object]:
    found = [getattr(owner, name, None) for name in dir(owner) if name not in LEFT_OUT]
    return list(filter(callable, found))


def leave_in_a_cycle() -> None:
    """The collector runs when it likes, and each type has functions of its own for it."""
    cycle: list[object] = []

    async def waiting() -> object:
        return cycle

    try:
        raise KeyError(cycle)
    except KeyError as error:
        caught = error
    task = waiting()
    task.close()
    cycle += [caught, caught.__traceback__, task, (each for each in cycle), waiting, functools.partial(len, cycle)]
    cycle += [collections.deque([cycle]), collections.defaultdict(lambda: cycle), {waiting}, {"a": cycle}.items()]
    cycle += [type("Made", (), {"cycle": cycle, "own": property(waiting)})(), functools.cache(waiting), cycle.append]


leave_in_a_cycle()
gc.collect()

for value in [*VALUES, *MORE_VALUES]:
    for method in members(type(value)):
        if value != 10**30 or "pow" not in method.__name__:
            with_any_arguments(method, value)
            attempt(method, value, *[value] * (value != 10**30))
    for spec in FORMATS:
        attempt(format, value, spec)
    for options in ({}, {"indent": 1, "sort_keys": True}, {"ensure_ascii": False}):
        attempt(lambda each, options=options: json.loads(json.dumps({"a": [each]}, **options)), value)
    attempt(lambda each: "%s %r %5d %.1f" % (each, each, each, each), value)  # noqa: UP031
for module in (binascii, bisect, heapq, itertools, math, operator, unicodedata):
    BUILT_IN += [each for each in members(module) if not each.__name__.startswith("_")]
for function in BUILT_IN:
    with_any_arguments(function)

for text in [*TEXTS, *(each * 300 for each in TEXTS), "\ud800"]:
    for pattern in PATTERNS:
        for use in (re.search, re.fullmatch, re.findall, re.split, re.finditer):
            attempt(use, pattern, text)
        attempt(re.sub, pattern, r"-\g<0>", text)
    for part in [*TEXTS, text[:150] + "!"]:
        for use in (str.find, str.rfind, str.count, str.split, str.rsplit, str.partition, str.rpartition):
            attempt(use, text * 30, part)
    for encoding in ("utf-8", "ascii", "latin-1", "utf-16", "utf-32"):
        for errors in ("strict", "replace", "ignore", "surrogatepass", "backslashreplace"):
            attempt(lambda *how, text=text: (text.encode(*how) + b"\xff").decode(*how), encoding, errors)

# Every character there is, in the planes that hold more than Chinese ideographs.
letters = "".join(map(chr, range(0x20000)))
for describe in (unicodedata.category, unicodedata.bidirectional, unicodedata.combining, unicodedata.east_asian_width):
    attempt(lambda describe=describe: list(map(describe, letters)))
for form in ("NFC", "NFD", "NFKC", "NFKD"):
    attempt(unicodedata.normalize, form, letters)
for change in (str.casefold, str.upper, str.lower, str.title, str.split):
    attempt(change, letters)

for values in (range(999), map(str, range(999)), map(float, range(999)), zip(range(999), letters, strict=False)):
    shuffled = sorted(values, key=lambda each: hashlib.sha256(repr(each).encode()).digest())
    attempt(sorted, shuffled)
attempt(lambda: (divmod(7**999, 3**500), int(str(7**999)) ** 2, 7**999 / 7**998))
attempt(gettext.c2py("n==0 ? 0 : n%10==1 && n%100!=11 ? 1 : n%10>=2 && (n%100<10 || n%100>=20) ? 2 : 3"), 22)
time.strftime("%Y-%m-%d", time.gmtime(time.time() + time.perf_counter() + len(os.urandom(16))))

print("workout", results.hexdigest())
