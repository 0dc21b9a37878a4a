"""A club player's move: hold sets and jokers back, lay the loose tiles, and unload when the end is near."""

from rummikub._players.laying import fewest_on_a_rack, going_out, own_sets, shedding
from rummikub._players.openings import smallest_openings
from rummikub._rules.tiles import JOKER
from rummikub._rules.view import SeatView
from rummikub._solver.move import Move
from rummikub._solver.solve import solve

# At so many tiles on an opponent's rack it unloads its high sets, and then everything.
_CLOSE, _VERY_CLOSE = 2, 1
_HIGH = 7


def holding_move(view: SeatView) -> Move | None:
    position, fewest = view.position, fewest_on_a_rack(view)
    if out := going_out(position):
        return out
    if fewest <= _VERY_CLOSE or not view.pool:
        return shedding(position)
    if not position.opened:
        return next(iter(smallest_openings(position)), None)
    plain = [tile for tile in view.rack if tile is not JOKER]
    worth_holding = [tile for tile in plain if fewest > _CLOSE or tile.number < _HIGH]
    jokers = (JOKER,) * view.rack.count(JOKER)
    return solve(position, must_keep=own_sets(worth_holding, position) + jokers, tidy=False)
