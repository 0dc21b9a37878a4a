"""Times the library beside another installation's, such as the last release's.

    python benchmarks/beside.py OTHER/.venv/bin/python [--only solve,worst,games,arena,first]

Both run this file, and take turns at short rounds, so that a busy machine slows them alike. Times are the
processor's. For the first solve both compile at once, each into an empty folder.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random

import rummikub

CASES = Path(__file__).parent.parent / "tests" / "data" / "positions.jsonl"
SLOW_CASES = Path(__file__).parent / "slow_positions.jsonl"
GAMES = 40


def solves() -> Iterator[Callable[[], object]]:
    for case in map(json.loads, CASES.read_text().splitlines()):
        if case["id"].startswith(("play", "hoard")):
            position = rummikub.parse_position(table=case["table"], rack=case["rack"])
            yield partial(rummikub.solve, position, tidy=False)


def slow_solves() -> Iterator[Callable[[], object]]:
    """The worst that `solver_worst_cases.py --large-set` has found, for this solver and the released one."""
    for case in map(json.loads, SLOW_CASES.read_text().splitlines()):
        rules = rummikub.Rules(large_set=True, **case["house"])
        position = rummikub.parse_position(
            table=case["table"], rack=case["rack"], opened=case["opened"], rules=rules
        )
        yield partial(rummikub.solve, position, **case["options"])


def greedy_game(seed: int) -> None:
    game = rummikub.new_game(2, random=Random(seed))
    while not game.outcome:
        move = rummikub.solve(game.position, tidy=False)
        game = game.lay(move.table) if move else game.draw()


def arena_games() -> None:
    from rummikub._players.arena.referee import Entry, Match
    from rummikub._players.arena.workers import play_match

    list(play_match(Match((Entry("greedy"),) * 2, GAMES // 2, seed=1)))


# By name: the row's title, its calls, its rounds, and what to make of the calls' times.
ROWS = {
    "solve": ("Median solve", solves, 25, statistics.median),
    "worst": ("Worst large-set position", slow_solves, 2, max),
    "games": (
        "A greedy game, by `solve` and `Game`",
        lambda: [partial(greedy_game, seed) for seed in range(GAMES)],
        9,
        statistics.mean,
    ),
    "arena": ("A greedy game in the arena", lambda: [arena_games], 9, lambda times: times[0] / GAMES),
}


def answer_rounds() -> None:
    """For each row named on standard input, prints the time of each of its calls."""
    rummikub.arrange("r1-3")
    for name in sys.stdin:
        times = []
        for call in list(ROWS[name.strip()][1]()):
            started = time.thread_time()
            call()
            times.append(time.thread_time() - started)
        print(json.dumps(times), flush=True)


def seconds_in_turns(name: str, workers: list[subprocess.Popen[str]]) -> list[float]:
    def one_round(worker: subprocess.Popen[str]) -> list[float]:
        print(name, file=worker.stdin, flush=True)
        return json.loads(worker.stdout.readline())

    _, _, count, summary = ROWS[name]
    rounds = [list(map(one_round, workers)) for _ in range(count)]
    return [
        summary(list(map(statistics.median, zip(*own, strict=True)))) for own in zip(*rounds, strict=True)
    ]


def first_solve_seconds(pythons: list[str]) -> list[float]:
    def start(python: str) -> subprocess.Popen[bytes]:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        env = os.environ | dict.fromkeys(("NUMBA_CACHE_DIR", "HOME", "XDG_CACHE_HOME"), folder)
        command = [python, "-m", "rummikub", "solve", "--table", "krbo4", "--rack", "b5 b6"]
        return subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    with ExitStack() as stack:
        usages = [os.wait4(process.pid, 0) for process in list(map(start, pythons))]
    if any(status for _, status, _ in usages):
        raise SystemExit("`rummikub solve` failed.")
    return [usage.ru_utime + usage.ru_stime for _, _, usage in usages]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("python", help="the other installation's")
    parser.add_argument("--only", type=lambda text: text.split(","), default=[*ROWS, "first"])
    options = parser.parse_args()
    pythons = [sys.executable, options.python]
    print("| | Ours, ms | Other, ms | Times faster |\n|---|---|---|---|")

    def show(title: str, ours: float, other: float) -> None:
        print(f"| {title} | {1000 * ours:.5g} | {1000 * other:.5g} | {other / ours:.2f} |", flush=True)

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        workers = [
            stack.enter_context(subprocess.Popen([python, __file__, "-"], **pipes)) for python in pythons
        ]
        for name in filter(options.only.__contains__, ROWS):
            show(ROWS[name][0], *seconds_in_turns(name, workers))
    if "first" in options.only:
        show("The first `rummikub solve`", *first_solve_seconds(pythons))


if __name__ == "__main__":
    answer_rounds() if sys.argv[1:] == ["-"] else main()
