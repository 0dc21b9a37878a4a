"""A club player: holds sets and jokers back, lays the loose tiles, and unloads when the end is near."""

from rummikub._players.laying import going_out, own_sets, shedding
from rummikub._players.openings import smallest_openings
from rummikub._rules.tiles import JOKER
from rummikub._rules.view import SeatView
from rummikub._solver.move import Move
from rummikub._solver.solve import solve

_CLOSE_TO_OUT = 1
_MOST_HELD = 12


def expert_move(view: SeatView) -> Move | None:
    position = view.position
    if out := going_out(position):
        return out
    fewest = min(count for seat, count in enumerate(view.tile_counts) if seat != view.seat)
    if fewest <= _CLOSE_TO_OUT or not view.pool:
        return shedding(position)
    if not position.opened:
        return next(iter(smallest_openings(position)), None)
    plain = [tile for tile in view.rack if tile is not JOKER]
    held = own_sets(plain, position)
    jokers = (JOKER,) * (len(view.rack) - len(plain))
    move = solve(position, must_keep=held + jokers, tidy=False)
    if move is None and len(held) > _MOST_HELD:
        return solve(position, must_keep=jokers, tidy=False)
    return move
