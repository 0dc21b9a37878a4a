"""The few moves that are worth weighing. The one that the tuned rules would play comes first."""

from collections.abc import Iterator

from rummikub._players.laying import fewest_on_a_rack, own_sets, shedding
from rummikub._players.master.kernel.timing import JOKER_AS_TILES, is_time_to_open
from rummikub._players.openings import smallest_openings
from rummikub._rules.position import Position
from rummikub._rules.tiles import JOKER, Tiles, tiles_on, without
from rummikub._rules.view import SeatView
from rummikub._solver.move import Move
from rummikub._solver.solve import solve

_KEEP_BELOW = (10, 7)


def usual_move(view: SeatView) -> Move | None:
    """Open late and small, draw while there is a pool, and then shed."""
    position = view.position
    if not view.pool:
        return shedding(position)
    if position.opened or not (openings := smallest_openings(position)):
        return None
    laid = openings[0].laid
    size = len(laid) + (JOKER_AS_TILES - 1) * laid.count(JOKER)
    at_hand = len(view.rack) + len(tiles_on(view.table))
    is_time = is_time_to_open(size, at_hand, fewest_on_a_rack(view), view.pool, len(view.tile_counts))
    return openings[0] if is_time else None


def other_moves(position: Position) -> Iterator[Move | None]:
    """The likeliest to be good come first, as a short search takes only some."""
    yield None
    plain = [tile for tile in position.rack if tile is not JOKER]
    if not position.opened:
        yield from smallest_openings(position)[:1]
        yield shedding(position, without(position.rack, plain))
        return
    yield one_tile(position)
    yield shedding(position)
    for lowest in _KEEP_BELOW:
        yield shedding(position, (tile for tile in position.rack if tile.number < lowest))
    yield shedding(position, without(position.rack, own_sets(plain, position)))
    yield shedding(position, without(position.rack, plain))


def one_tile(position: Position) -> Move | None:
    """The least that can be laid: it changes whose turn it is when the pool runs out."""
    plain = [tile for tile in position.rack if tile is not JOKER]
    movable = solve(position, must_keep=without(position.rack, plain), tidy=False)
    highest_first = sorted(set(movable.laid if movable else ()), key=lambda tile: (-tile.number, tile))
    for tile in highest_first:
        if move := shedding(position, without(position.rack, [tile])):
            return move
    sets = smallest_openings(Position((), tuple(plain), False, position.rules))
    return Move(position.table + sets[0].table, sets[0].laid) if sets else None


def laid_by(move: Move | None) -> Tiles:
    return tuple(sorted(move.laid)) if move else ()
