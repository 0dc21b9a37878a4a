"""Keeping an old set whole: its tiles leave the supply, and it offers its ends to the other tiles.

Besides its state, a tidy search carries a *keep state*: in the low byte the sets that it may still
break, and above that a hash of the kept sets that still matter.
"""

from .compiling import inner
from .options import push
from .state import COLOUR_BITS, JOKERS_LEFT, ONES, RESERVED_MASK, TWOS, field, runs_of
from .workspace import COLOURS, FIRST, JOKERS, LAST, MOST_BLOCKS, OLD_SET, RANKS, TILES, VACANCY, Work

KEEP, JOIN, BREAK = 1, 2, 4
BREAKS_BITS = 8
BREAKS_MASK = (1 << BREAKS_BITS) - 1

# The two largest primes below 2**31, so that a square fits an int64, and an arbitrary multiplier.
_PRIME, _OTHER_PRIME, _MULTIPLIER = 0x7FFFFFFF, 0x7FFFFFED, 0x2545F491
# Widens a hash from 31 bits to 54, which leaves room for the breaks and the sign.
_WIDENING_SHIFT = 23


@inner
def _cells(work: Work, block: int) -> tuple[int, int, int]:
    """The range of cells in which a block lies."""
    first, last = work.blocks[block, FIRST], work.blocks[block, LAST]
    return (first, last + 1, 1) if last >= 0 else (first, COLOURS * RANKS, RANKS)


@inner
def _hash(index: int) -> int:
    """A fixed, random-looking number for each index. XOR adds it to a keep state, and takes it out again."""
    mixed = (index + 1) * _MULTIPLIER % _PRIME
    mixed = mixed * mixed % _PRIME
    return (mixed << _WIDENING_SHIFT ^ mixed * mixed % _OTHER_PRIME) << BREAKS_BITS


@inner
def block_options(work: Work, top: int, stage: int, state: int, keep_state: int, last_choice: int) -> int:
    block = work.stage_subject[stage]
    old_set = work.blocks[block, OLD_SET]
    reserved = last_choice & RESERVED_MASK
    if work.is_kept[old_set]:
        return push(work, top, state, 0, reserved)
    jokers, available = 0, True
    start, stop, step = _cells(work, block)
    for cell in range(start, stop, step):
        jokers += (work.blocks[block, JOKERS] >> cell) & 1
        available &= work.most[cell] >= (work.blocks[block, TILES] >> cell) & 1
    if available and jokers <= field(state, JOKERS_LEFT):
        kept = state - (jokers << JOKERS_LEFT)
        joined = _join_short_run(work, block, kept)
        if joined != kept:
            top = push(work, top, joined, 0, reserved | KEEP | JOIN)
        top = push(work, top, kept, 0, reserved | KEEP)
    if stage < work.last_block_stage[old_set]:
        return push(work, top, state, 0, reserved)
    return push(work, top, state, 0, reserved | BREAK) if keep_state & BREAKS_MASK else top


@inner
def _join_short_run(work: Work, block: int, state: int) -> int:
    """A kept run may finish the shortest open run that reaches it."""
    if work.blocks[block, LAST] < 0:
        return state
    colour = work.blocks[block, FIRST] // RANKS
    runs = runs_of(state, colour)
    joined = 1 << ONES if field(runs, ONES) else 1 << TWOS if field(runs, TWOS) else 0
    return int(state - (joined << (colour * COLOUR_BITS)))


@inner
def toggle_set(work: Work, old_set: int) -> int:
    """Mark an old set as kept, or undo that. Returns the change to the keep state."""
    mark = _hash(MOST_BLOCKS + old_set)
    work.is_kept[old_set] ^= 1
    work.expiring[work.last_block_stage[old_set]] ^= mark
    return mark


@inner
def toggle_block(work: Work, block: int) -> int:
    """Take a block's tiles from the supply, or put them back. Returns the change to the keep state."""
    old_set = work.blocks[block, OLD_SET]
    sign = -1 if work.is_kept[old_set] else 1
    start, stop, step = _cells(work, block)
    for cell in range(start, stop, step):
        tile, joker = (work.blocks[block, TILES] >> cell) & 1, (work.blocks[block, JOKERS] >> cell) & 1
        work.least[cell] -= sign * tile
        work.most[cell] -= sign * tile
        work.wanted[cell] -= sign * (tile + joker)
        if joker:
            for rank in range(start % RANKS + 1, cell % RANKS + 1):
                work.kept_jokers[rank] += sign
    final = work.blocks[block, LAST]
    if final >= 0:
        work.kept_ends[final] += sign
    elif work.blocks[block, VACANCY] >= 0:
        work.vacancies[work.blocks[block, VACANCY]] += sign
    work.expiring[work.cell_stage[final] if final >= 0 else work.rank_stage[start + 1] - 1] ^= _hash(block)
    return _hash(block) ^ toggle_set(work, old_set)
