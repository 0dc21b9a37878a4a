"""Takes a policy out of the environment, to the arena or to a table."""

from collections.abc import Callable
from typing import SupportsIndex

from rummikub._rules.actions import Lay
from rummikub._rules.tiles import TILES, Table, without
from rummikub._rules.view import SeatView
from rummikub._solver.solve import solve
from rummikub.learn._observation import Observation, encode_view, observe
from rummikub.learn._turn import OpenTurn


def as_player(
    policy: Callable[[Observation], SupportsIndex], *, tidy: bool = True
) -> Callable[[SeatView], Table | None]:
    """A player that asks `policy` for actions until its turn ends. With `tidy` it keeps sets whole."""

    def player(view: SeatView) -> Table | None:
        turn, encoded = OpenTurn(view.position), encode_view(view)
        while (action := turn.take(policy(observe(encoded, turn)))) is None:
            pass
        if not isinstance(action, Lay):
            return None
        laid = [TILES[code] for code in turn.chosen]
        move = tidy and solve(view.position, must_lay=laid, must_keep=without(view.rack, laid))
        return move.table if move else action.table

    player.__name__ = getattr(policy, "__name__", "policy")
    return player
