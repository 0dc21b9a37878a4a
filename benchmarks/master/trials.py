"""Plays against a mixed field, and at some turns tries several plans against the same tiles and draws."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from rummikub import Game, Rules, SeatView, new_game
from rummikub._players.baselines import BASELINES
from rummikub._players.laying import going_out
from rummikub._players.master.candidates import usual_move
from rummikub._players.master.features import Features, Situation, is_pool_low
from rummikub._players.master.forecast import Forecast
from rummikub._players.master.plans import plans
from rummikub._players.thinking import Thinking

# Each field is the opponents to pick from. "self" plays by the master's tuned rules, as seat 0 does.
FIELDS = [["greedy"]] * 6 + [
    ["hoarder"],
    ["hoarder", "self"],
    ["self"],
    ["greedy", "greedy", "hoarder", "self"],
]
SEATS = [3] * 3 + [4] * 16 + [5]
PLANS_TRIED = 8
DRAW_ORDERS = 3


class Trial(NamedTuple):
    context: Features
    effects: list[Features]
    """By plan."""
    results: np.ndarray
    """By plan, the mean score and the share of wins."""


def trials_in_game(seed: str) -> Iterator[Trial]:
    random = Random(seed)
    seats, field = random.choice(SEATS), random.choice(FIELDS)
    names = ["self", *random.choices(field, k=seats - 1)]
    game = new_game(seats, rules=Rules(large_set=seats > 4), leader=random.randrange(seats), random=random)
    while game.pool and not game.outcome:
        view = game.view(game.to_move)
        if names[view.seat] != "self":
            table = BASELINES[names[view.seat]](view)
        elif out := going_out(view.position):
            table = out.table
        else:
            if random.random() < share_tried(view, field) and (trial := tried(game, names, random)):
                yield trial
            move = usual_move(view)
            table = move and move.table
        game = game.lay(table) if table else game.draw()


def share_tried(view: SeatView, field: list[str]) -> float:
    """Among players who hold back, little happens until the pool is low."""
    if is_pool_low(view):
        return 1
    return 0.5 if "greedy" in field else 0.05


def tried(game: Game, names: list[str], random: Random) -> Trial | None:
    view = game.view(game.to_move)
    situation = Situation(view)
    usual, *others = plans(view, situation)
    if not others:
        return None
    chosen = sorted(others, key=lambda plan: random.random() - plan.delays)[: PLANS_TRIED - 1]
    laid, delays = zip(*((plan.laid, plan.delays) for plan in (usual, *chosen)), strict=True)
    opponents = [(view.seat + step) % len(names) for step in range(1, len(names))]
    forecast = Forecast(view, random)
    racks, holds = [game.racks[seat] for seat in opponents], [names[seat] != "greedy" for seat in opponents]
    forecast.reveal(racks, holds, game.pool)
    worlds: list[np.ndarray] = []
    while len(worlds) < DRAW_ORDERS:
        worlds.extend(forecast.sample(laid, Thinking(1e6, clock=False), delays))
    return Trial(situation.context, list(map(situation.effects, laid, delays)), np.mean(worlds, axis=0))
