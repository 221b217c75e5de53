"""A long run: python -m tests.household --seed 100 --households 20 --steps 80"""

import sys
import tempfile
import traceback
from argparse import ArgumentParser
from collections import Counter

from tests.household.household import Household

parser = ArgumentParser(description=__doc__)
parser.add_argument("--seed", type=int, default=100, help="the first household's")
parser.add_argument("--households", type=int, default=1)
parser.add_argument("--steps", type=int, default=80)
arguments = parser.parse_args()

failed, done = [], Counter()
for seed in range(arguments.seed, arguments.seed + arguments.households):
    try:
        with tempfile.TemporaryDirectory() as folder, Household(seed, folder) as home:
            home.live(arguments.steps)
    except Exception:
        traceback.print_exc(limit=-3, file=sys.stdout)
        failed.append(seed)
    done += home.done
print(f"{done.total()} steps were possible: {dict(done)}\nFailed seeds: {failed or 'none'}")
sys.exit(bool(failed))
