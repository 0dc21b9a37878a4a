"""Losses that can be seen without searching, from the tiles that no set can hold unless it has a joker."""

from .compiling import inner
from .workspace import IMPOSSIBLE, JOKER, RANKS, Work

# Masks of cells, with three spare bits after each colour so that a shift does not join two colours.
LANE = 16
LANE_MASK = (1 << LANE) - 1
EVERY_COLOUR = 0x0001_0001_0001_0001
"""The lowest cell of each colour. Multiplying by it copies one lane into all four."""


@inner
def set_first_bounds(work: Work, breaks: int) -> None:
    """Fill `work.unavoidable[breaks]`, from the top rank down."""
    present, fixed = _masks(work)
    isolated = present & ~_in_plain_sets(present)
    near_fixed = _within_one_jokers_reach(isolated & fixed)
    # An isolated tile counts at the ranks that surely lie at or below its joker.
    follows = (present << 1) & isolated
    # Tiles out of reach of each other need a joker each.
    reached, pinned, needed, optional, lightest, all_lost = 0, 0, 0, 0, IMPOSSIBLE, 0
    for rank in range(RANKS - 1, -1, -1):
        due = isolated & ~follows & EVERY_COLOUR << (rank + 1) | follows & EVERY_COLOUR << (rank + 2)
        if rank == 0:
            due |= isolated & EVERY_COLOUR | follows & EVERY_COLOUR << 1
        while due:
            bit = due & -due
            due ^= bit
            weight = 0 if bit & fixed else max(0, work.weight[_cell_of(bit)]) * work.most[_cell_of(bit)]
            all_lost += weight
            if bit & fixed and not bit & reached:
                needed += 1
                reached |= _within_one_jokers_reach(bit)
            elif weight and not bit & (reached | near_fixed):
                optional, lightest = optional + 1, min(lightest, work.weight[_cell_of(bit)])
                reached |= _within_one_jokers_reach(bit)
        for cell in range(rank, JOKER, RANKS):
            pinned += max(0, work.wanted[cell] - work.most[cell])
        for jokers in range(work.most[JOKER] + 1):
            loss = all_lost if jokers == 0 else max(0, optional + needed - jokers) * lightest
            work.unavoidable[breaks, rank, jokers] = IMPOSSIBLE if jokers < max(pinned, needed) else loss


@inner
def _masks(work: Work) -> tuple[int, int]:
    present, fixed = 0, 0
    for colour in range(JOKER // RANKS):
        for rank in range(RANKS):
            present |= min(work.most[colour * RANKS + rank], 1) << (colour * LANE + rank)
            fixed |= min(work.least[colour * RANKS + rank], 1) << (colour * LANE + rank)
    return present, fixed


@inner
def _in_plain_sets(present: int) -> int:
    """The cells that are one of three in a row, or at a rank that has three colours."""
    starts = present & present >> 1 & present >> 2
    black, red, blue, orange = present, present >> LANE, present >> 2 * LANE, present >> 3 * LANE
    grouped = (black & red & (blue | orange) | blue & orange & (black | red)) & LANE_MASK
    return starts | starts << 1 | starts << 2 | grouped * EVERY_COLOUR


@inner
def _within_one_jokers_reach(cells: int) -> int:
    """The cells that one joker could serve along with one of these: in a group, or as in `3 4 j 6 7`."""
    ranks = (cells | cells >> LANE | cells >> 2 * LANE | cells >> 3 * LANE) & LANE_MASK
    near = cells | cells << 1 | cells << 2 | cells << 3 | cells << 4
    return near | cells >> 1 | cells >> 2 | cells >> 3 | cells >> 4 | ranks * EVERY_COLOUR


@inner
def _cell_of(bit: int) -> int:
    """Finds the one bit of a 64-bit mask by halving."""
    place = 0
    for width in (32, 16, 8, 4, 2, 1):
        place += width if bit >> (place + width) else 0
    return place // LANE * RANKS + place % LANE
