"""Times `rummikub.solve` beside `rummikub-solver` with GLPK, on the same positions, in one run.

    uv run --group benchmark python benchmarks/solver_speed.py

Both get their own ready-made position and must return sets. Neither remembers an answer. The two take
turns over the whole list, and a position's time is its median over the rounds.
"""

import argparse
import json
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from rummikub_solver import GameState, MILPSolver, RuleSet

import rummikub
from rummikub._solver.keeping import kept_sets

CASES = Path(__file__).parent.parent / "tests" / "data" / "positions.jsonl"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    print(f"Python {platform.python_version()} on {platform.machine()}; times in milliseconds\n")
    race([case for case in cases if case["id"].startswith(("play", "hoard"))], rounds)
    tidiness([case for case in cases if case["expect"]["tiles"]], rounds)
    start_up(rounds)


def race(cases: list[dict[str, Any]], rounds: int) -> None:
    positions = [position_of(case) for case in cases]
    peer = RuleSet(solver_backend=MILPSolver.GLPK_MI)
    ours = [partial(rummikub.solve, position, tidy=False) for position in positions]
    theirs = [partial(peer.solve, peer_state(peer, position)) for position in positions]
    most = [case["expect"]["tiles"] for case in cases]
    our_right = sum(
        len(move.laid if (move := call()) else ()) == n for call, n in zip(ours, most, strict=True)
    )
    their_right = sum(
        len(move.tiles if (move := call()) else ()) == n for call, n in zip(theirs, most, strict=True)
    )
    our_times, their_times = map(summary, time_in_turns([ours, theirs], rounds))
    print(
        f"{f'{len(cases)} positions':<22}{'median':>10}{'mean':>10}{'p99':>10}{'worst':>10}{'best move':>11}"
    )
    print(f"{row('rummikub', our_times)}{our_right:>11}")
    print(f"{row('rummikub-solver, GLPK', their_times)}{their_right:>11}")
    ratios = (slow / quick for slow, quick in zip(their_times, our_times, strict=True))
    print(f"{'times faster':<22}{''.join(f'{ratio:>10.0f}' for ratio in ratios)}\n")


def tidiness(cases: list[dict[str, Any]], rounds: int) -> None:
    positions = [position_of(case) for case in cases]
    calls = [partial(rummikub.solve, position) for position in positions]
    tidiest = sum(
        len(kept_sets(position.table, call().table)) == case["expect"]["kept"]
        for case, position, call in zip(cases, positions, calls, strict=True)
    )
    print(f"{f'{len(cases)} with a move':<62}{'tidiest':>11}")
    print(f"{row('rummikub, tidy', summary(time_in_turns([calls], rounds)[0]))}{tidiest:>11}")


def start_up(rounds: int) -> None:
    command = [sys.executable, "-m", "rummikub", "solve", "--table", "krbo4", "--rack", "b5 b6"]
    with tempfile.TemporaryDirectory() as cache:
        env = os.environ | {"NUMBA_CACHE_DIR": cache}
        run = partial(subprocess.run, command, env=env, check=True, capture_output=True)
        first, later = (time_in_turns([[run]], times)[0][0] / 1000 for times in (1, rounds))
    print(f"\nrummikub solve, from start to exit: {later:.2f} s ({first:.0f} s the first time, to compile)")


def position_of(case: dict[str, Any]) -> rummikub.Position:
    return rummikub.parse_position(**{key: case[key] for key in ("table", "rack", "opened", "rules")})


def peer_state(peer: RuleSet, position: rummikub.Position) -> GameState:
    # Both number their tiles colour by colour with the joker last, and the colours' names do not matter.
    state = peer.new_game()
    state.initial = False
    state.add_table(*(peer.tiles[tile] for tiles in position.table for tile in tiles))
    state.add_rack(*(peer.tiles[tile] for tile in position.rack))
    return state


def time_in_turns(solvers: Sequence[Sequence[Callable[[], object]]], rounds: int) -> list[list[float]]:
    samples: list[list[list[float]]] = [[[] for _ in calls] for calls in solvers]
    for _ in range(rounds):
        for calls, by_position in zip(solvers, samples, strict=True):
            for call, times in zip(calls, by_position, strict=True):
                start = time.perf_counter()
                call()
                times.append((time.perf_counter() - start) * 1000)
    return [list(map(statistics.median, by_position)) for by_position in samples]


def summary(times: list[float]) -> tuple[float, float, float, float]:
    p99 = statistics.quantiles(times, n=100, method="inclusive")[98]
    return statistics.median(times), statistics.mean(times), p99, max(times)


def row(name: str, figures: Sequence[float]) -> str:
    return f"{name:<22}{''.join(f'{figure:>10.3f}' for figure in figures)}"


if __name__ == "__main__":
    main()
