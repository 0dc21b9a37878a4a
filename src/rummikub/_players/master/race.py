"""Picks a move by rollouts, dropping those that fall behind. Importing this module loads Numba."""

from random import Random

import numpy as np

from rummikub._players.master.forecast import Forecast
from rummikub._players.master.kernel.rollouts import SCORE, WON
from rummikub._players.thinking import Thinking
from rummikub._rules.tiles import Tiles
from rummikub._rules.view import SeatView

WIN_AS_POINTS = 150
"""What winning the game is worth besides its score."""

_HEAD_START_WORLDS = 16
_FEWEST_WORLDS = 12
_STANDARD_ERRORS = 1.7
_MOST_WORLDS = 4000


def race(view: SeatView, moves: list[Tiles], head_start: int, random: Random, thinking: Thinking) -> Tiles:
    """The best of `moves`, where the first counts as `head_start` points better in a few worlds already."""
    forecast = Forecast(view, random)
    values = np.zeros((0, len(moves)))
    totals = np.zeros(len(moves))
    totals[0] = head_start * _HEAD_START_WORLDS
    while len(moves) > 1 and len(values) < _MOST_WORLDS and thinking.steps_left():
        results = forecast.sample(moves, thinking)
        batch = results[..., SCORE] + WIN_AS_POINTS * results[..., WON]
        values, totals = np.concatenate([values, batch]), totals + batch.sum(axis=0)
        if len(values) >= _FEWEST_WORLDS:
            # The moves meet the same worlds, so their differences vary less than they do.
            spread = (values - values[:, [totals.argmax()]]).std(axis=0) + WIN_AS_POINTS / len(values)
            alive = totals.max() - totals <= _STANDARD_ERRORS * spread * len(values) ** 0.5
            moves = [move for move, stays in zip(moves, alive, strict=True) if stays]
            values, totals = values[:, alive], totals[alive]
    return moves[totals.argmax()]
