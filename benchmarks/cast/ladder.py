"""Who beats whom, and the ratings that follow."""

import shlex
from itertools import combinations, pairwise
from math import log10

from benchmarks.cast.matches import THINK_MS
from rummikub._players.arena.referee import Entry
from rummikub._players.cast import CAST, COMPUTERS, NAMES
from rummikub._players.difficulty import TEN_TO_ONE
from rummikub._players.levels import LEVELS

_NEAR = 4


def steps(matches, flags):
    """Each computer against the one below."""
    print(f"| Computer | Wins at {flags.seats} seats |\n|---|---|")
    for lower, higher in pairwise(NAMES):
        share = matches.share(Entry(higher), Entry(lower), flags.games, flags.seed, flags.seats)
        print(f"| `{higher}` | {share:.1%} |", flush=True)


def ratings(matches, flags):
    """Fits ratings to all pairs, and shows how far the cast's present ones are from these games."""
    results = {}
    for (low, lower), (high, higher) in combinations(enumerate(NAMES), 2):
        # Lopsided matches vary less, and need fewer games.
        games = flags.games // (1 if high - low == 1 else 2 if high - low <= _NEAR else 5)
        results[higher, lower] = matches.share(Entry(higher), Entry(lower), games, flags.seed), games
    print("Fitted:", ", ".join(f"{name} {rating:.0f}" for name, rating in _fitted(results).items()))
    misses = {pair: share - _predicted(*pair) for pair, (share, _) in results.items()}
    print("\n| Furthest from the cast's ratings | Games | Wins | Predicted |\n|---|---|---|---|")
    for pair in sorted(misses, key=lambda pair: -abs(misses[pair]))[:8]:
        share, games = results[pair]
        print(f"| `{pair[0]}` against `{pair[1]}` | {games} | {share:.1%} | {_predicted(*pair):.1%} |")
    print(f"\nMean miss over {len(misses)} pairs: {sum(map(abs, misses.values())) / len(misses):.1%}")


def release(matches, flags):
    """The five levels against their namesakes in another installation, given as --other."""
    print("| Level | Wins against its namesake |\n|---|---|")
    for level in LEVELS:
        command = shlex.join([flags.other, "bot", "--level", level, "--think", str(THINK_MS), "--seed", "1"])
        share = matches.share(Entry(level), Entry("other", command), flags.games, flags.seed)
        print(f"| `{level}` | {share:.1%} |", flush=True)


def _predicted(name, opponent):
    return 1 / (1 + 10 ** ((COMPUTERS[opponent].rating - COMPUTERS[name].rating) / TEN_TO_ONE))


def _fitted(results):
    """The most likely ratings, by Zermelo's iteration. The weakest keeps the rating that it has."""
    sides = results | {
        (lower, higher): (1 - share, games) for (higher, lower), (share, games) in results.items()
    }
    strengths = dict.fromkeys(NAMES, 1.0)
    for _ in range(2000):
        for name in NAMES:
            played = [(other, *result) for (one, other), result in sides.items() if one == name]
            wins = sum(share * games for _, share, games in played)
            strengths[name] = wins / sum(
                games / (strengths[name] + strengths[other]) for other, _, games in played
            )
    return {
        name: CAST[0].rating + TEN_TO_ONE * log10(strengths[name] / strengths[NAMES[0]]) for name in NAMES
    }
