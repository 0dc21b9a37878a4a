"""Objectives, as a whole-number weight for each tile."""

from collections.abc import Mapping
from functools import cache
from numbers import Real
from typing import Literal

from rummikub._rules.errors import RummikubError
from rummikub._rules.ruleset import Rules
from rummikub._rules.tiles import KINDS, TILES, Tile
from rummikub._solver.problem import Weights

Objective = Literal["tiles", "points"] | Mapping[Tile, float] | Mapping[str, float]

EQUAL_WEIGHTS: Weights = (1,) * KINDS
HEAVIEST = 1_000_000
_PRECISION = 1_000_000


def weights_for(objective: Objective, rules: Rules) -> Weights:
    if objective == "tiles":
        return EQUAL_WEIGHTS
    if objective == "points":
        return _most_points(rules.joker_cost)
    if not isinstance(objective, Mapping):
        raise RummikubError(f'The objective is "tiles", "points" or a weight by tile, not {objective!r:.40}.')
    weights = [_PRECISION] * KINDS
    for name, weight in objective.items():
        tile = name if isinstance(name, Tile) else Tile(name)
        if not isinstance(weight, Real) or not -HEAVIEST <= weight <= HEAVIEST:
            raise RummikubError(f"The weight of {tile} must be within ±{HEAVIEST:,}, not {weight!r:.40}.")
        weights[tile] = round(weight * _PRECISION)
    return tuple(weights)


@cache
def _most_points(joker_cost: int) -> Weights:
    if not joker_cost:
        # A joker that costs nothing is still worth laying, but all four are worth less than one point.
        return tuple(5 * tile.number or 1 for tile in TILES)
    return tuple(tile.number or joker_cost for tile in TILES)
