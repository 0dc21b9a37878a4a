"""The entry points for other compiled code."""

from random import Random

import numpy as np

from rummikub._rules.ruleset import STANDARD
from rummikub._rules.tiles import KINDS, TILES, tiles_on
from rummikub._solver.kernel.compiling import entry
from rummikub._solver.kernel.counts import NO_LAY, best_lay, can_lay_all, stages_visited
from rummikub._solver.kernel.workspace import new_workspace
from rummikub._solver.solve import solve
from tests.solver.random_positions import random_position


@entry
def ask(workspace, table, rack, weights, points, laid):
    value = best_lay(workspace, table, rack, weights, points, laid)
    return value, can_lay_all(workspace, table, rack, points), stages_visited(workspace)


def test_counts_agree_with_solve():
    random, workspace, visited = Random(1), new_workspace(), 0
    weights, laid = np.array([tile.number or 30 for tile in TILES]), np.zeros(KINDS, np.int64)
    for _ in range(200):
        opened = random.random() < 0.7
        position = random_position(
            random, STANDARD, opened=opened, sets=12 * opened, rack=random.randint(1, 12)
        )
        table, rack = (
            np.bincount(np.array(tiles, int), minlength=KINDS)
            for tiles in (tiles_on(position.table), position.rack)
        )
        value, goes_out, now = ask(workspace, table, rack, weights, 0 if opened else 30, laid)
        move = solve(position, objective="points", tidy=False)
        assert value == (weights[list(move.laid)].sum() if move else 0 if opened else NO_LAY)
        assert laid @ weights == max(value, 0)
        assert goes_out == (laid == rack).all()
        assert now > visited
        visited = now
