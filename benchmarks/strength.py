"""Prints the master's results in docs/computer-players.md. The same flags give the same table.

With `--other`, it also plays the master of another installation, which gets the same amount of search.
"""

import argparse
import shlex

from rummikub._players.arena.referee import Entry, Match
from rummikub._players.arena.standings import standings
from rummikub._players.arena.workers import available_cores, play_match

ROWS = ["greedy", "hoarder", "keeper", "3-greedy", "3-hoarder", "other", "3-other"]

# `rummikub bot` would also stop at the clock, and so play worse on a busy machine.
OTHER_MASTER = """
import functools, rummikub._cli.bot as cli
cli.choose_move = functools.partial(cli.choose_move, clock=False)
cli.bot("master", {think}, 0)
"""


def row(name, flags):
    opponent, count = name.removeprefix("3-"), 3 if name.startswith("3-") else 1
    is_other = opponent == "other"
    command = shlex.join([flags.other, "-c", OTHER_MASTER.format(think=flags.think)]) if is_other else None
    entries = (Entry("master"), *[Entry(opponent, command)] * count)
    match = Match(entries, flags.games // len(entries), flags.seed, think_ms=flags.think)
    # An outside program keeps one generator for all its games, so their order matters.
    result, *others = standings(match, list(play_match(match, 1 if is_other else flags.jobs)))
    if any(standing.forfeits for standing in (result, *others)):
        raise SystemExit(f"A game against {name} was forfeited.")
    wins = "{:.1%} ({:.1%} to {:.1%})".format(result.win_rate, *result.win_rate_interval)
    score = "{:+.1f} ({:+.1f} to {:+.1f})".format(result.mean_score, *result.mean_score_interval)
    return f"| `master` against {'three ' * (count == 3)}`{opponent}` | {wins} | {score} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--think", type=float, default=100)
    parser.add_argument("--jobs", type=int, default=available_cores())
    parser.add_argument("--other", metavar="PYTHON", help="the other installation's Python")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS)
    flags = parser.parse_args()
    print("| Match | Wins | Mean score |\n|---|---|---|")
    for name in flags.rows:
        if flags.other or "other" not in name:
            print(row(name, flags), flush=True)


if __name__ == "__main__":
    main()
