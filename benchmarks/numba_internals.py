"""What each use of Numba's internals buys: the solver as it is, and without one of them at a time.

    python benchmarks/numba_internals.py

Every variant compiles into an empty folder. Further processes then load it and solve, taking turns.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CASES = Path(__file__).parent.parent / "tests" / "data" / "positions.jsonl"
ROUNDS = 3

VARIANTS = {
    "as it is": "",
    "without ignore_constants": "internals.ignore_constants = lambda dispatcher: None",
    "without NO_*_WRAPPER": "internals.NO_PYTHON_WRAPPER = internals.NO_C_WRAPPER = {}",
    # Code that counts references can be loaded only by Numba's own cache.
    "without NO_REFERENCE_COUNTS, use_code_cache": (
        "internals.NO_REFERENCE_COUNTS = {}; internals.use_code_cache = lambda it: it.enable_caching()"
    ),
    "without use_code_cache": "internals.use_code_cache = lambda it: it.enable_caching()",
    "without without_dispatch": "internals.without_dispatch = lambda function, *example: function",
}

PROGRAM = """
import json, statistics, sys, time, timeit
import rummikub
from rummikub._solver.kernel import numba_internals as internals
exec(sys.argv[1])
rummikub.arrange("r1-3")
ready = time.process_time()
cases = [case for case in map(json.loads, open(sys.argv[2])) if case["id"].startswith(("play", "hoard"))]
positions = [rummikub.parse_position(table=case["table"], rack=case["rack"]) for case in cases]
times = [min(timeit.repeat(lambda: rummikub.solve(one, tidy=False), number=1)) for one in positions]
print(json.dumps([ready, 1e6 * statistics.median(times), 1e6 * statistics.mean(times)]))
"""


def run(change: str, folder: str) -> list[float]:
    command = [sys.executable, "-c", PROGRAM, change, str(CASES)]
    return json.loads(subprocess.check_output(command, env=os.environ | {"NUMBA_CACHE_DIR": folder}))


def main() -> None:
    with tempfile.TemporaryDirectory() as root, ThreadPoolExecutor(2) as pool:
        # Only a home of its own keeps the user's cache out of it.
        os.environ |= {"HOME": root, "XDG_CACHE_HOME": root}
        folders = [f"{root}/{number}" for number in range(len(VARIANTS))]
        first = list(pool.map(run, VARIANTS.values(), folders))
        later = [list(map(run, VARIANTS.values(), folders)) for _ in range(ROUNDS)]
    print(f"{'':<46}{'first start, s':>16}{'later start, s':>16}{'median, µs':>12}{'mean, µs':>12}")
    for name, (compiling, *_), *rounds in zip(VARIANTS, first, *later, strict=True):
        start, median, mean = map(statistics.median, zip(*rounds, strict=True))
        print(f"{name:<46}{compiling:>16.1f}{start:>16.2f}{median:>12.1f}{mean:>12.1f}")


if __name__ == "__main__":
    main()
