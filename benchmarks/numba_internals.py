"""What each use of Numba's internals buys: the solver as it is, and without one of them at a time.

    python benchmarks/numba_internals.py

Every variant compiles into an empty folder, and is loaded again. Then they take turns to solve the `play` and
`hoard` positions. Repeated figures are the least seen, since a shared machine only ever adds to it.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

CASES = Path(__file__).parent.parent / "tests" / "data" / "positions.jsonl"
STARTS = 4
ROUNDS = 40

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
import json, sys, time, timeit
import rummikub
from rummikub._solver.kernel import numba_internals as internals
exec(sys.argv[1])
rummikub.arrange("r1-3")
print(time.process_time(), flush=True)
cases = [case for case in map(json.loads, open(sys.argv[2])) if case["id"].startswith(("play", "hoard"))]
positions = [rummikub.parse_position(table=case["table"], rack=case["rack"]) for case in cases]
for _ in sys.stdin:
    print([timeit.timeit(lambda: rummikub.solve(one, tidy=False), number=1) for one in positions], flush=True)
"""


def launch(change: str, folder: str) -> subprocess.Popen[str]:
    # A home of its own keeps the user's cache out of it.
    env = os.environ | {"NUMBA_CACHE_DIR": folder, "HOME": folder, "XDG_CACHE_HOME": folder}
    command = [sys.executable, "-c", PROGRAM, change, str(CASES)]
    return subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def start_seconds(change: str, folder: str) -> float:
    return float(launch(change, folder).communicate()[0])


def solve_seconds(solvers: list[subprocess.Popen[str]]) -> list[list[float]]:
    """For each solver, each position's best time."""

    def one_round(solver: subprocess.Popen[str]) -> list[float]:
        print(file=solver.stdin, flush=True)
        return json.loads(solver.stdout.readline())

    for solver in solvers:
        solver.stdout.readline()
    rounds = [list(map(one_round, solvers)) for _ in range(ROUNDS)]
    return [list(map(min, *own)) for own in zip(*rounds, strict=True)]


def main() -> None:
    with tempfile.TemporaryDirectory() as root, ThreadPoolExecutor(2) as pool, ExitStack() as stack:
        variants = VARIANTS.values(), [f"{root}/{number}" for number in range(len(VARIANTS))]
        first = list(pool.map(start_seconds, *variants))
        later = map(min, *[list(map(start_seconds, *variants)) for _ in range(STARTS)])
        solving = solve_seconds([stack.enter_context(solver) for solver in map(launch, *variants)])
    print(f"{'':<46}{'first start, s':>16}{'later start, s':>16}{'median, µs':>12}{'mean, µs':>12}")
    for name, compiling, loading, times in zip(VARIANTS, first, later, solving, strict=True):
        median, mean = 1e6 * statistics.median(times), 1e6 * statistics.mean(times)
        print(f"{name:<46}{compiling:>16.1f}{loading:>16.2f}{median:>12.1f}{mean:>12.1f}")


if __name__ == "__main__":
    main()
