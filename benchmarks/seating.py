"""How well and how fast events are seated under `mix`: python benchmarks/seating.py"""

import time
from collections import Counter
from itertools import combinations
from random import Random

from rummikub._rules.seating import mixed_rounds

EVENTS = [(14, 3), (16, 5), (24, 7), (28, 9), (40, 8), (64, 20), (200, 4), (199, 20)]
SEEDS = 5


def measure(count: int, rounds: int, seed: int) -> tuple[int, int, float]:
    start = time.process_time()
    seated = mixed_rounds(range(count), rounds, Random(seed))
    seconds = time.process_time() - start
    tables = [table for tables in seated for table in tables]
    pairs = [frozenset(pair) for table in tables for pair in combinations(table, 2)]
    at_three = Counter(player for table in tables if len(table) < 4 for player in table)
    shares = [at_three[player] for player in range(count)]
    return len(pairs) - len(set(pairs)), max(shares) - min(shares), seconds


if __name__ == "__main__":
    print(f"The worst of {SEEDS} seeds\nplayers  rounds  repeats  spread of threes  seconds")
    for count, rounds in EVENTS:
        repeats, spread, seconds = map(
            max, zip(*(measure(count, rounds, s) for s in range(SEEDS)), strict=True)
        )
        print(f"{count:7}  {rounds:6}  {repeats:7}  {spread:16}  {seconds:7.2f}")
