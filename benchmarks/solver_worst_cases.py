"""Hunts for the positions that take the solver longest, by climbing from random ones.

    uv run python benchmarks/solver_worst_cases.py [--large-set] [--save FILE]

The climb follows the amount of search, which is the same on every machine. The worst find is then timed.
"""

import argparse
import json
import resource
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from rummikub import Position, Rules, arrange, format_table, format_tiles, solve
from rummikub._rules.ruleset import full_set
from rummikub._rules.tiles import JOKER, tiles_on, without
from rummikub._solver.threads import engine

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.solver.random_positions import random_position

Task = Callable[[Position], object]

# By name: the options of `solve`, or None for `arrange`; the house rules; whether the player has opened.
HUNTS: dict[str, tuple[dict[str, object] | None, dict[str, object], bool]] = {
    "most tiles": ({"tidy": False}, {}, True),
    "most points": ({"objective": "points", "tidy": False}, {}, True),
    "classic": ({"tidy": False}, {"joker_rule": "exact"}, True),
    "opening": ({"objective": "points"}, {"opening_points": 50}, False),
    "playing on": ({"tidy": False}, {"opening_points": 50, "play_on": True}, False),
    "loose heap": (None, {}, True),
    "tidy": ({}, {}, True),
    "tidy, classic": ({}, {"joker_rule": "exact"}, True),
}


def as_heap(position: Position) -> object:
    return arrange([*tiles_on(position.table), *position.rack], position.rules)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--large-set", action="store_true")
    parser.add_argument("--climbs", type=int, default=4)
    parser.add_argument("--tries", type=int, default=300, help="changes tried in each climb")
    parser.add_argument("--show", action="store_true", help="print the positions")
    parser.add_argument("--save", type=Path, help="add the positions to this file, for beside.py")
    options = parser.parse_args()
    arrange("r1-3")
    memory_before = peak_megabytes()
    print(f"{'':<15}{'stages':>10}{'ms':>8}{'table':>7}{'rack':>6}")
    for name, (asked, house_rules, opened) in HUNTS.items():
        task = as_heap if asked is None else partial(solve, **asked)
        rules, random = Rules("standard", large_set=options.large_set, **house_rules), Random(name)
        finds = [
            climb(task, start(task, random, rules, opened), random, options.tries)
            for _ in range(options.climbs)
        ]
        worst = max(finds, key=lambda position: stages(task, position))
        table = len(tiles_on(worst.table))
        took = min(milliseconds(task, worst) for _ in range(3))
        print(f"{name:<15}{stages(task, worst):>10}{took:>8.1f}{table:>7}{len(worst.rack):>6}")
        tiles = {"table": format_table(worst.table), "rack": format_tiles(sorted(worst.rack))}
        if options.show:
            print('  --table "{table}" --rack "{rack}"'.format(**tiles))
        if options.save and asked is not None:
            with options.save.open("a") as file:
                print(
                    json.dumps(tiles | {"opened": opened, "house": house_rules, "options": asked}), file=file
                )
    print(f"Peak memory grew by {peak_megabytes() - memory_before:.0f} MB.")


def start(task: Task, random: Random, rules: Rules, opened: bool) -> Position:
    """The hardest of some random positions, from bare tables with huge racks to full tables."""
    tiles = len(full_set(rules))
    sizes = [
        (random.randint(0, tiles // 3), random.randint(1, random.choice([15, tiles]))) for _ in range(40)
    ]
    positions = (
        random_position(random, rules, opened=opened, sets=sets, rack=rack, jokers=0.05)
        for sets, rack in sizes
    )
    return max(positions, key=lambda position: stages(task, position))


def climb(task: Task, position: Position, random: Random, tries: int) -> Position:
    height = stages(task, position)
    for _ in range(tries):
        other = changed(position, random)
        if (other_height := stages(task, other)) >= height:
            position, height = other, other_height
    return position


def changed(position: Position, random: Random) -> Position:
    """The position with a few tiles or a set more or less."""
    table, rack = list(position.table), list(position.rack)
    if table and random.random() < 0.2:
        rack += table.pop(random.randrange(len(table)))[random.randint(0, 2) :]
    elif random.random() < 0.2:
        table += move.table[:1] if (move := solve(Position((), position.rack, rules=position.rules))) else ()
        rack = without(rack, tiles_on(table[len(position.table) :]))
    rack = without(rack, random.sample(rack, min(len(rack), random.randint(0, 2))))
    box = without(full_set(position.rules), [*tiles_on(table), *rack])
    drawn = (
        [JOKER]
        if JOKER in box and random.random() < 0.1
        else random.sample(box, min(len(box), random.randint(0, 2)))
    )
    return replace(position, table=tuple(table), rack=(*rack, *drawn))


def stages(task: Task, position: Position) -> int:
    before = engine().visited
    task(position)
    return engine().visited - before


def milliseconds(task: Task, position: Position) -> float:
    started = time.thread_time()
    task(position)
    return (time.thread_time() - started) * 1000


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1 << 20 if sys.platform == "darwin" else 1 << 10
    )


if __name__ == "__main__":
    main()
