"""A short list of moves for a program to choose from. No two lay the same tiles."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, islice
from numbers import Integral

from rummikub._players.laying import shedding
from rummikub._rules.errors import RummikubError
from rummikub._rules.position import Position
from rummikub._rules.tiles import Tiles, without
from rummikub._solver.move import Move
from rummikub._solver.solve import solve

_MOST_CANDIDATES = 1000


def candidate_moves(position: Position, limit: int = 20, *, tidy: bool = True) -> list[Move]:
    """Up to `limit` legal moves that lay different tiles, the most first. A shorter list holds them all."""
    if not isinstance(position, Position):
        raise RummikubError("Moves are listed for a Position, such as `view.position`.")
    if not isinstance(limit, Integral) or not 1 <= limit <= _MOST_CANDIDATES:
        raise RummikubError(
            f"The limit must be a whole number from 1 to {_MOST_CANDIDATES}, not {limit!r:.40}."
        )
    moves = islice(_distinct(_unlike_ones_first(position)), limit)
    return [_tidied(position, move) if tidy else move for move in moves]


def _distinct(moves: Iterator[Move | None]) -> Iterator[Move]:
    seen: set[Tiles] = set()
    for move in moves:
        if move and (laid := tuple(sorted(move.laid))) not in seen:
            seen.add(laid)
            yield Move(move.table, laid)


def _unlike_ones_first(position: Position) -> Iterator[Move | None]:
    from rummikub._players.master.candidates import other_moves  # Loads Numba.

    largest_first = _largest_first(position)
    if most := next(largest_first, None):
        yield most
        yield shedding(position)
        yield from other_moves(position)
        yield from largest_first


def _largest_first(position: Position) -> Iterator[Move]:
    """Every choice of tiles. Any other than the largest lacks one of its tiles, so split on which."""
    found: list[tuple[int, int, Move, Tiles, Tiles]] = []
    order = count()

    def look(forced: Tiles, optional: Tiles) -> None:
        kept = without(position.rack, forced + optional)
        if move := solve(position, must_lay=forced, must_keep=kept, tidy=False):
            heappush(found, (-len(move.laid), next(order), move, forced, optional))

    look((), position.rack)
    while found:
        _, _, move, forced, optional = heappop(found)
        yield move
        for tile in without(move.laid, forced):
            look(forced, tuple(other for other in optional if other is not tile))
            forced, optional = (*forced, tile), tuple(without(optional, [tile]))


def _tidied(position: Position, move: Move) -> Move:
    return solve(position, must_lay=move.laid, must_keep=without(position.rack, move.laid)) or move
