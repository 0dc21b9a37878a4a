"""Prints the master's results in docs/computer-players.md. The same flags give the same table."""

import argparse

from rummikub._players.arena.referee import Entry, Match
from rummikub._players.arena.standings import standings
from rummikub._players.arena.workers import available_cores, play_match

# A player, its opponent, and how many of those it faces.
ROWS = [
    ("master", "greedy", 1),
    ("master", "hoarder", 1),
    ("master", "keeper", 1),
    ("master", "greedy", 3),
    ("master", "hoarder", 3),
]


def row(player, opponent, count, flags):
    entries = (Entry(player), *[Entry(opponent)] * count)
    match = Match(entries, flags.games // len(entries), flags.seed, think_ms=flags.think)
    result = standings(match, list(play_match(match, flags.jobs)))[0]
    wins = "{:.1%} ({:.1%} to {:.1%})".format(result.win_rate, *result.win_rate_interval)
    score = "{:+.1f} ({:+.1f} to {:+.1f})".format(result.mean_score, *result.mean_score_interval)
    return f"| `{player}` against {'three ' * (count == 3)}`{opponent}` | {wins} | {score} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--think", type=float, default=100)
    parser.add_argument("--jobs", type=int, default=available_cores())
    flags = parser.parse_args()
    print("| Match | Wins | Mean score |\n|---|---|---|")
    for player, opponent, count in ROWS:
        print(row(player, opponent, count, flags), flush=True)


if __name__ == "__main__":
    main()
