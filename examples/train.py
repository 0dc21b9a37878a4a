"""Trains a player from nothing by the cross-entropy method, and finds its place on the ladder."""

import argparse
from functools import partial
from itertools import count

import numpy as np

from rummikub import RATINGS, arena, learn

NUMBERS = np.array([tile.number / 13 for tile in learn.TILES])
# Three weights for a tile, and one for drawing in each of eight situations.
SPREAD = np.array([1, 0.2, 0.2, *[2] * 8])


def choose(weights, seen):
    """Takes the allowed action with the best score. What deserves a good score is left to the training."""
    rack, most, opened, pool = (
        seen["observation"][learn.FIELDS[field]] for field in ("rack", "most", "opened", "pool")
    )
    tiles = weights[:3] @ [most > 0, NUMBERS, NUMBERS == 0]
    situation = int(opened[0]) + 2 * (pool[0] == 0) + 4 * (rack == most).all()
    done, draw = 0, weights[3 + situation]
    return np.where(seen["action_mask"], np.append(tiles, [done, draw]), -np.inf).argmax()


def share_won(env, weights, seeds):
    wins = 0
    for seed in seeds:
        (seen, _), is_over = env.reset(seed=seed), False
        while not is_over:
            seen, _, is_over, _, info = env.step(choose(weights, seen))
        wins += info["won"]
    return wins / len(seeds)


def train(test_games, random):
    """It practises against `greedy`, which moves quickly, and meets `strong` only in the test."""
    env, mean, spread = learn.gym_env("greedy"), 0 * SPREAD, SPREAD
    for generation in count(1):
        tried = random.normal(mean, spread, (48, len(mean)))
        # The better half goes on to more games, and then the better half of those.
        for games in (1, 2, 6):
            seeds = random.integers(2**63, size=games).tolist()
            won = np.array([share_won(env, weights, seeds) for weights in tried])
            tried = tried[won.argsort(kind="stable")[len(tried) // 2 :]]
        mean, spread = tried.mean(axis=0), tried.std(axis=0) + 0.2 * SPREAD
        practice = share_won(env, tried[-1], random.integers(2**63, size=20).tolist())
        print(f"The best of generation {generation} wins {practice:.0%} against greedy.", flush=True)
        if practice >= 0.8:
            player = learn.as_player(partial(choose, tried[-1]), tidy=False)
            mine, _ = arena([player, "strong"], games=test_games, seed=int(random.integers(2**63)))
            interval = "{:.1%} to {:.1%}".format(*mine.win_rate_interval)
            print(f"It beats strong in {mine.win_rate:.1%} of {test_games:,} fresh games ({interval}).")
            if mine.win_rate > 0.6:
                print("Weights:", tried[-1].round(2).tolist())
                return player


def print_ladder(player, games):
    """Its rating is the one at which it would be expected to win as often as it did."""
    won = {name: arena([player, name], games=games, think_ms=5)[0].win_rate for name in RATINGS}
    ratings = np.arange(3000)
    expected = sum(1 / (1 + 10 ** ((other - ratings) / 400)) for other in RATINGS.values())
    rows = [(RATINGS[name], f"{name}, beaten in {won[name]:.0%} of {games} games") for name in won]
    rows.append((abs(expected - sum(won.values())).argmin(), "YOUR PLAYER"))
    for place, (rating, text) in enumerate(sorted(rows, reverse=True), start=1):
        print(f"{place:>2}. {rating:>4}  {text}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="test it in a few games only")
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args()
    player = train(40 if flags.short else 1000, np.random.default_rng(flags.seed))
    print_ladder(player, 2 if flags.short else 40)
