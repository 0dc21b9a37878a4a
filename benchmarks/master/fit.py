"""Fits the master's evaluator, and writes its weights into the package. The same flags give the same weights.

    python -m benchmarks.master.fit [--games N] [--jobs N]

It is a ridge regression on how much better each plan did than the others of its turn. Before the last fit, it
prints what the evaluator's choice gains over the usual move in games that it was not fitted to.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from benchmarks.master.trials import Trial, trials_in_game
from rummikub._players.arena.workers import available_cores
from rummikub._players.levels import warm_up
from rummikub._players.master.evaluator import ALWAYS, WEIGHTS_FILE
from rummikub._players.master.race import WIN_AS_POINTS

RIDGE = 30_000
FOLDS = 4
# The part of a weight that holds in every context is shrunk less.
ALWAYS_SIZE = 2


class Regression:
    def __init__(self, trials: list[Trial]) -> None:
        self.trials = trials
        contexts = np.array([list(trial.context.values()) for trial in trials], float)
        self.mean, self.spread = contexts.mean(axis=0), contexts.std(axis=0) + 1e-9
        self.effect_spread = np.concatenate(list(map(centred_effects, trials))).std(axis=0) + 1e-9

    def inputs(self, trial: Trial) -> np.ndarray:
        """By plan, every effect times every part of the context."""
        context = [ALWAYS_SIZE, *(list(trial.context.values()) - self.mean) / self.spread]
        return np.kron(centred_effects(trial) / self.effect_spread, context)

    def sums(self, trials: list[Trial]) -> np.ndarray:
        """The normal equations, with their right-hand side as the last column."""
        total = 0
        for start in range(0, len(trials), 500):
            some = trials[start : start + 500]
            inputs = np.concatenate(list(map(self.inputs, some)))
            values = np.concatenate([trial.results @ [1, WIN_AS_POINTS] for trial in some])
            total += inputs.T @ np.column_stack([inputs, values])
        return total

    def named(self, weights: np.ndarray) -> dict[str, dict[str, float]]:
        """For features as they come, not scaled."""
        rows = weights.reshape(len(self.effect_spread), -1) / self.effect_spread[:, None]
        slopes = rows[:, 1:] / self.spread
        rows = np.column_stack([ALWAYS_SIZE * rows[:, 0] - slopes @ self.mean, slopes])
        names = [ALWAYS, *self.trials[0].context]
        return {
            effect: {name: float(f"{weight:.4g}") for name, weight in zip(names, row, strict=True)}
            for effect, row in zip(self.trials[0].effects[0], rows, strict=True)
        }


def centred_effects(trial: Trial) -> np.ndarray:
    effects = np.array([list(plan.values()) for plan in trial.effects], float)
    return effects - effects.mean(axis=0)


def solved(sums: np.ndarray) -> np.ndarray:
    return np.linalg.solve(sums[:, :-1] + RIDGE * np.eye(len(sums)), sums[:, -1])


def fit(games: list[list[Trial]]) -> None:
    folds = [[trial for game in games[fold::FOLDS] for trial in game] for fold in range(FOLDS)]
    regression = Regression([trial for fold in folds for trial in fold])
    sums = list(map(regression.sums, folds))
    gains: dict[bool, list[np.ndarray]] = {False: [], True: []}
    for fold, own in zip(folds, sums, strict=True):
        weights = solved(sum(sums) - own)
        for trial in fold:
            chosen = (regression.inputs(trial) @ weights).argmax()
            gains[bool(trial.context["last rounds"])].append(trial.results[chosen] - trial.results[0])
    for is_low, found in gains.items():
        (score, wins), errors = np.mean(found, axis=0), 2 * np.std(found, axis=0) / len(found) ** 0.5
        print(f"{len(found):,} turns with a {'low' if is_low else 'full'} pool gain", end=" ")
        print(f"{score:+.1f} ± {errors[0]:.1f} points and {wins:+.2%} ± {errors[1]:.2%} of wins each.")
    rows = (
        f"{json.dumps(name)}: {json.dumps(row)}" for name, row in regression.named(solved(sum(sums))).items()
    )
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")


def game_trials(seed: str) -> list[Trial]:
    return list(trials_in_game(seed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=available_cores())
    flags = parser.parse_args()
    warm_up(["master"])
    with ProcessPoolExecutor(flags.jobs) as workers:
        seeds = (f"{flags.seed} {number}" for number in range(flags.games))
        fit(list(workers.map(game_trials, seeds, chunksize=10)))


if __name__ == "__main__":
    main()
