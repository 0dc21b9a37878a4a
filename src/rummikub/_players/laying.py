"""Questions that several players ask. The moves are found quickly, and tidied once one is chosen."""

from collections.abc import Iterable

from rummikub._players.thinking import Thinking
from rummikub._rules.position import Position
from rummikub._rules.tiles import Table, Tile, Tiles, without
from rummikub._rules.view import SeatView
from rummikub._solver.move import Move
from rummikub._solver.solve import solve


def fewest_on_a_rack(view: SeatView) -> int:
    """Among the opponents who are still playing."""
    others = set(range(len(view.tile_counts))) - {view.seat} - view.resigned
    return min(view.tile_counts[seat] for seat in others)


def going_out(position: Position) -> Move | None:
    return solve(position, must_lay=position.rack, tidy=False)


def shedding(position: Position, kept: Iterable[Tile] = ()) -> Move | None:
    """The move that sheds the most points, short of the tiles `kept`."""
    return solve(position, objective="points", must_keep=tuple(kept), tidy=False)


def own_sets(rack: Iterable[Tile], position: Position) -> Tiles:
    """The most tiles of `rack` that make sets with no help from the table."""
    move = solve(Position((), tuple(rack), True, position.rules), tidy=False)
    return move.laid if move else ()


def tidied(position: Position, move: Move | None, thinking: Thinking) -> Table | None:
    """The same tiles, laid so that the most sets stay whole."""
    if move is None:
        return None
    kept = without(position.rack, move.laid)
    return (solve(position, must_lay=move.laid, must_keep=kept, effort=thinking.tidying) or move).table
