"""Plain policies to measure the levels against. All three are greedy to open, and with an empty pool."""

from rummikub._players.computer import Policy
from rummikub._players.laying import going_out, own_sets
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView
from rummikub._solver.solve import solve


def greedy(view: SeatView, *_: object) -> Table | None:
    """Always lays the most tiles."""
    move = solve(view.position, tidy=False)
    return move.table if move else None


def keeper(view: SeatView, *_: object) -> Table | None:
    """Holds complete sets back until it can go out, lays the rest, and draws if there is no rest."""
    position = view.position
    if not position.opened or not view.pool:
        return greedy(view)
    move = going_out(position) or solve(position, must_keep=own_sets(view.rack, position), tidy=False)
    return move.table if move else None


def hoarder(view: SeatView, *_: object) -> Table | None:
    """Opens, then draws until it can go out."""
    position = view.position
    if not position.opened or not view.pool:
        return greedy(view)
    move = going_out(position)
    return move.table if move else None


BASELINES: dict[str, Policy] = {"greedy": greedy, "keeper": keeper, "hoarder": hoarder}
