"""The master's move."""

from random import Random

from rummikub._players.laying import going_out, shedding
from rummikub._players.openings import smallest_openings
from rummikub._players.thinking import Thinking
from rummikub._rules.view import SeatView
from rummikub._solver.move import Move


def master_move(view: SeatView, random: Random, thinking: Thinking) -> Move | None:
    position = view.position
    if out := going_out(position):
        return out
    if not view.pool:
        return shedding(position)
    return None if position.opened else next(iter(smallest_openings(position)), None)
