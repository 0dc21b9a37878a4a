"""Picks a plan by rollouts, dropping those that fall behind. Importing this module loads Numba."""

from random import Random

import numpy as np

from rummikub._players.master.forecast import Forecast
from rummikub._players.master.kernel.rollouts import SCORE, WON
from rummikub._players.master.plans import Plan
from rummikub._players.thinking import Thinking
from rummikub._rules.view import SeatView

WIN_AS_POINTS = 150
"""What winning the game is worth besides its score."""

_HEAD_START_WORLDS = 16
_FEWEST_WORLDS = 12
_STANDARD_ERRORS = 1.7
_MOST_WORLDS = 4000


def race(view: SeatView, expected: dict[Plan, float], random: Random, thinking: Thinking) -> Plan:
    """The best plan, where each counts as having been worth what is `expected` in a few worlds already."""
    forecast, plans = Forecast(view, random), list(expected)
    values = np.zeros((0, len(plans)))
    totals = _HEAD_START_WORLDS * np.array(list(expected.values()))
    while len(plans) > 1 and len(values) < _MOST_WORLDS and thinking.steps_left():
        results = forecast.sample([plan.laid for plan in plans], thinking, [plan.delays for plan in plans])
        batch = results[..., SCORE] + WIN_AS_POINTS * results[..., WON]
        values, totals = np.concatenate([values, batch]), totals + batch.sum(axis=0)
        if len(values) >= _FEWEST_WORLDS:
            # The plans meet the same worlds, so their differences vary less than they do.
            spread = (values - values[:, [totals.argmax()]]).std(axis=0) + WIN_AS_POINTS / len(values)
            alive = totals.max() - totals <= _STANDARD_ERRORS * spread * len(values) ** 0.5
            plans = [plan for plan, stays in zip(plans, alive, strict=True) if stays]
            values, totals = values[:, alive], totals[alive]
    return plans[int(totals.argmax())]
