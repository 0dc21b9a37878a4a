"""What a plan is worth, by the weights that `python -m benchmarks.master.fit` writes.

A plan's value is a weighted sum of its effects, and each effect's weight is a weighted sum of the context.
"""

import json
from functools import cache
from pathlib import Path

from rummikub._players.master.features import Features

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
ALWAYS = "always"
"""The part of an effect's weight that does not depend on the context."""


class Evaluator:
    def __init__(self, context: Features) -> None:
        self._weights = {effect: _dot(row, context | {ALWAYS: 1}) for effect, row in _fitted().items()}

    def value(self, effects: Features) -> float:
        """In points, with a win counted as in `race`. It serves only to compare the plans of one turn."""
        return _dot(self._weights, effects)


def _dot(weights: Features, features: Features) -> float:
    return sum(weights[name] * value for name, value in features.items())


@cache
def _fitted() -> dict[str, Features]:
    weights: dict[str, Features] = json.loads(WEIGHTS_FILE.read_text())
    return weights
