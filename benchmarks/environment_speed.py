"""What a step of the environment costs, with its observation and mask, in median solves of the same run.

    python benchmarks/environment_speed.py

The median solve is that of `solver_speed.py`. Times are the processor's, so a busy machine changes little.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import numpy as np

from rummikub import Rules, learn, parse_position, solve

CASES = Path(__file__).parent.parent / "tests" / "data" / "positions.jsonl"
TABLES = {
    "standard, 2": (2, "standard"),
    "standard, 4": (4, "standard"),
    "classic, 2": (2, "classic"),
    "playing on, 3": (3, Rules(play_on=True)),
    "large set, 6": (6, "standard"),
}

Policy = Callable[[dict[str, np.ndarray], Random], int]


def at_random(seen: dict[str, np.ndarray], random: Random) -> int:
    return random.choice(np.flatnonzero(seen["action_mask"]))


def greedy(seen: dict[str, np.ndarray], random: Random) -> int:
    most = seen["observation"][learn.FIELDS["most"]]
    return most.argmax() if most.any() else learn.DONE if seen["action_mask"][learn.DONE] else learn.DRAW


def hoarder(seen: dict[str, np.ndarray], random: Random) -> int:
    rack, most, opened, pool = (
        seen["observation"][learn.FIELDS[f]] for f in ("rack", "most", "opened", "pool")
    )
    waits = seen["action_mask"][learn.DRAW] and opened[0] and pool[0] and (rack > most).any()
    return learn.DRAW if waits else greedy(seen, random)


def median_solve() -> float:
    cases = (json.loads(line) for line in CASES.read_text().splitlines())
    positions = [
        parse_position(**{key: case[key] for key in ("rack", "table", "opened", "rules")})
        for case in cases
        if case["id"].startswith(("play", "hoard"))
    ]
    times: list[list[float]] = [[] for _ in positions]
    for _ in range(5):
        for position, taken in zip(positions, times, strict=True):
            started = time.thread_time()
            solve(position, tidy=False)
            taken.append(time.thread_time() - started)
    return statistics.median(map(statistics.median, times))


def mean_step(players: int, rules: Rules | str, policy: Policy, games: int) -> float:
    env, random, seconds, steps = learn.env(players, rules), Random(0), 0.0, 0
    for seed in range(games):
        started = time.thread_time()
        env.reset(seed)
        seen, _, is_over, _, _ = env.last()
        while not is_over:
            seconds += time.thread_time() - started
            action, steps = policy(seen, random), steps + 1
            started = time.thread_time()
            env.step(action)
            seen, _, is_over, _, _ = env.last()
        seconds += time.thread_time() - started
    return seconds / steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=50)
    games = parser.parse_args().games
    unit, policies = median_solve(), (at_random, greedy, hoarder)
    print(f"A median solve takes {unit * 1000:.3f} ms. A mean step takes so many, where every seat plays:\n")
    print(f"{'Rules, players':<16}", *(f"{policy.__name__:>10}" for policy in policies))
    for name, table in TABLES.items():
        print(f"{name:<16}", *(f"{mean_step(*table, policy, games) / unit:>10.1f}" for policy in policies))


if __name__ == "__main__":
    main()
