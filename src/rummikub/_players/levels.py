"""The computer players by name. Neither this import nor the two kind levels load Numba."""

from collections.abc import Iterable
from random import Random

from rummikub._players import baselines
from rummikub._players.expert import expert_move
from rummikub._players.family import BEGINNER, CASUAL, family_move
from rummikub._players.laying import tidied
from rummikub._players.master.choice import master_move
from rummikub._players.thinking import Thinking
from rummikub._rules.errors import RummikubError
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView
from rummikub._solver import solve as solver

LEVELS = ("beginner", "casual", "strong", "expert", "master")
DEFAULT_LEVEL = "casual"

_FAMILY = {"beginner": BEGINNER, "casual": CASUAL}
_BASELINES = {"greedy": baselines.greedy, "keeper": baselines.keeper, "hoarder": baselines.hoarder}
PLAYERS = (*LEVELS, *_BASELINES)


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
    if level in _FAMILY:
        return family_move(view, _FAMILY[level], random)
    if level in _BASELINES:
        return _BASELINES[level](view)
    thinking = Thinking(think_ms, clock)
    if level == "master":
        return tidied(view.position, master_move(view, random, thinking), thinking)
    if level == "expert":
        return tidied(view.position, expert_move(view), thinking)
    if level == "strong":
        move = solver.solve(view.position, effort=thinking.tidying)
        return move.table if move else None
    return choose_move(view, check_player(level), random=random, think_ms=think_ms, clock=clock)


def warm_up(players: Iterable[str] = PLAYERS) -> None:
    """Compiles or loads all that these players need, so that no move waits for it."""
    names = set(players)
    if names - set(_FAMILY):
        solver.warm_up()
    if "master" in names:
        from rummikub._players.master.forecast import warm_up_rollouts

        warm_up_rollouts()
