"""Prints the cast's figures in docs/computer-players.md, and fits its ratings.

Run from the repository's root: uv run python -m benchmarks.cast steps
"""

import argparse
import shelve

from benchmarks.cast.ladder import ratings, release, steps
from benchmarks.cast.matches import Matches
from benchmarks.cast.tables import habits, times

FIGURES = {figure.__name__: figure for figure in (steps, ratings, release, habits, times)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "figure", choices=FIGURES, help=" ".join(f"{n}: {f.__doc__}" for n, f in FIGURES.items())
    )
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--seats", type=int, choices=(2, 4), default=2, help="For steps.")
    parser.add_argument("--other", default="rummikub", help="For release: the other rummikub command.")
    parser.add_argument(
        "--keep", metavar="FILE", help="Keeps match results. Delete it when the code changes."
    )
    flags = parser.parse_args()
    with shelve.open(flags.keep) if flags.keep else shelve.Shelf({}) as store:
        FIGURES[flags.figure](Matches(store), flags)


if __name__ == "__main__":
    main()
