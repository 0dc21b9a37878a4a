"""The search for Python callers: tile codes in, sets out. A table is its sets, each closed by SET_END."""

from typing import NamedTuple

from .building import CELL_MASK, IS_JOKER, NO_TAIL
from .compiling import entry, inner
from .search import search
from .workspace import (
    COLOURS,
    IMPOSSIBLE,
    JOKER,
    KINDS,
    RANKS,
    SET_END,
    SHORTEST_SET,
    Integers,
    Work,
    Workspace,
)

FINISHED, BROKEN, TABLE_END, LAID_COUNT, HEADER = range(5)
"""The answer's first bytes. After them come the sets, up to byte TABLE_END, and then the tiles laid."""


class Bounds(NamedTuple):
    """What the sets must reach, and how far to look for them. The defaults rule nothing out."""

    points: int = 0
    """The least that the sets must be worth together."""
    floor: int = 0
    """A loss that is known to be unavoidable."""
    ceiling: int = IMPOSSIBLE
    """Only a smaller loss is of use."""
    effort: int = IMPOSSIBLE
    """The most stages to visit."""
    block_count: int = 0
    """How many rows of the workspace's `blocks` are ways to keep an old set."""
    most_breaks: int = 0
    """How many of those old sets may be given up."""


@entry
def lay_out(
    workspace: Workspace,
    answer: bytearray,
    fixed: bytes,
    optional: bytes,
    wanted: bytes,
    weights: Integers,
    bounds: Bounds,
) -> int:
    """Make sets of all of `fixed` and the best of `optional`. Returns the loss, or IMPOSSIBLE.

    Each tile of `wanted` must be in the sets, or a joker that stands for it.
    """
    work = workspace[0]
    for tile in range(KINDS):
        work.least[tile], work.most[tile], work.wanted[tile], work.weight[tile] = 0, 0, 0, weights[tile]
    for tile in fixed:
        if tile != SET_END:
            work.least[tile] += 1
            work.most[tile] += 1
    for tile in optional:
        work.most[tile] += 1
    for tile in wanted:
        work.wanted[tile] += 1
    work.points, work.block_count = bounds.points, bounds.block_count
    loss = search(work, bounds.floor, bounds.ceiling, bounds.most_breaks, bounds.effort)
    answer[FINISHED], answer[LAID_COUNT] = work.finished, 0
    if loss < IMPOSSIBLE:
        _write_answer(work, answer)
    return loss


@inner
def _write_answer(work: Work, answer: bytearray) -> None:
    at = HEADER
    for row in range(work.set_count):
        start = at
        for index in range(work.set_size[row]):
            place = work.sets[row, index]
            answer[at] = JOKER if place & IS_JOKER else place & CELL_MASK
            at += 1
        if work.set_tail[row] == NO_TAIL:
            _sort(answer, start, at)
        answer[at] = SET_END
        at += 1
    table_end = at
    for tile in range(KINDS):
        for _ in range(work.used[tile] - work.least[tile]):
            answer[at] = tile
            at += 1
    answer[BROKEN], answer[TABLE_END], answer[LAID_COUNT] = work.breaks, table_end, at - table_end


@inner
def _sort(tiles: bytearray, start: int, stop: int) -> None:
    for end in range(start + 1, stop):
        at = end
        while at > start and tiles[at - 1] > tiles[at]:
            tiles[at - 1], tiles[at] = tiles[at], tiles[at - 1]
            at -= 1


@entry
def is_plainly_sound(workspace: Workspace, table: bytes, rack: bytes, copies: int, jokers: int) -> bool:
    """True only for a position that the rules accept. False also for a run that is out of order."""
    counts = workspace[0].used
    for tile in range(KINDS):
        counts[tile] = 0
    start = 0
    for at in range(len(table)):
        if table[at] < KINDS:
            counts[table[at]] += 1
        elif table[at] == SET_END and _is_set(table, start, at):
            start = at + 1
        else:
            return False
    for tile in rack:
        if tile >= KINDS:
            return False
        counts[tile] += 1
    sound = counts[JOKER] <= jokers
    for tile in range(JOKER):
        sound &= counts[tile] <= copies
    return bool(sound)


@inner
def _is_set(table: bytes, start: int, stop: int) -> bool:
    first = start
    while first < stop and table[first] == JOKER:
        first += 1
    if stop - start < SHORTEST_SET or first == stop:
        return False
    rank = table[first] % RANKS
    is_run = rank >= first - start and rank + stop - first <= RANKS
    is_group, seen = stop - start <= COLOURS, 0
    for at in range(first, stop):
        if table[at] != JOKER:
            is_run &= table[at] == table[first] + at - first
            is_group &= table[at] % RANKS == rank and not (seen >> table[at]) & 1
            seen |= 1 << table[at]
    return is_run or is_group
