"""Asks a computer or a baseline for a move, by its name."""

from collections.abc import Iterable
from random import Random

from rummikub._players.baselines import BASELINES
from rummikub._players.cast import CAST, COMPUTERS, NAMES
from rummikub._players.computer import Compiled
from rummikub._players.thinking import Thinking
from rummikub._rules.errors import RummikubError
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView
from rummikub._solver import solve as solver

LEVELS = ("beginner", "casual", "strong", "expert", "master")
"""Five of the cast, far apart. Programs count on this tuple, so it does not grow with the cast."""
DEFAULT_LEVEL = "casual"
PLAYERS = (*NAMES, *BASELINES)

_POLICIES = {computer.name: computer.move for computer in CAST} | BASELINES


def check_player(name: str) -> str:
    """The player's name as `PLAYERS` has it."""
    if (known := name.strip().lower()) not in PLAYERS:
        raise RummikubError(f"There is no computer player {name!r:.40}. Choose from {', '.join(PLAYERS)}.")
    return known


def choose_move(
    view: SeatView, level: str, *, random: Random, think_ms: float = 1000, clock: bool = True
) -> Table | None:
    """The table after the turn, or None to draw or pass. Any number of threads may ask at once.

    `think_ms` buys a fixed amount of search. With `clock`, a slow or busy machine does less of it.
    """
    return _POLICIES[check_player(level)](view, random, Thinking(think_ms, clock))


def warm_up(players: Iterable[str] = PLAYERS) -> None:
    """Compiles or loads all that these players need, so that no move waits for it."""
    for name in players:
        if part := COMPUTERS[name].needs if name in COMPUTERS else "solver":
            load(part)


def load(part: Compiled) -> None:
    solver.warm_up()
    if part == "rollouts":
        from rummikub._players.master.forecast import warm_up_rollouts

        warm_up_rollouts()
