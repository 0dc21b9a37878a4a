"""The tuned rule for when to open. The master and its rollouts share it, so it imports nothing."""

JOKER_AS_TILES = 7
"""A joker on the table helps the others as much as so many tiles."""

_ENOUGH_AT_HAND = 19
_MORE_WITH_TWO_SEATS = 15
_MORE_PER_TILE = 3
_GENEROUS = 8
_POOL_IS_LOW = 12


def is_time_to_open(size: int, at_hand: int, fewest_on_a_rack: int, pool: int, seats: int) -> bool:
    """An opening of `size` tiles feeds the others, and is of no use until somebody may go out.

    `at_hand` counts the tiles of the table and the player's rack.
    """
    enough = _ENOUGH_AT_HAND + _MORE_PER_TILE * size + _MORE_WITH_TWO_SEATS * (seats == 2)
    return at_hand >= enough or fewest_on_a_rack <= (6 if size < _GENEROUS else 2) or pool <= _POOL_IS_LOW
