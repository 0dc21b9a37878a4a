"""What Python calls before and after the search: tile codes in, sets out."""

from .building import CELL_MASK, IS_JOKER, NO_TAIL
from .compiling import brief_entry, inner
from .fields import work_in
from .workspace import COLOURS, JOKER, KINDS, RANKS, SET_END, SHORTEST_SET, Integers, Workspace


@brief_entry
def load(
    workspace: Workspace,
    fixed: bytes,
    optional: bytes,
    wanted: bytes,
    weights: Integers,
    copies: int,
    jokers: int,
) -> bool:
    """Ask for sets of all of `fixed` and the best of `optional`. They hold `wanted`, or jokers for them.

    True only if one box holds these tiles, and each SET_END in `fixed` closes a valid set that is in order.
    """
    work, start, is_sound = work_in(workspace), 0, True
    least, most = work.least, work.most
    for tile in range(KINDS):
        least[tile], most[tile], work.wanted[tile], work.weight[tile] = 0, 0, 0, weights[tile]
    for at in range(len(fixed)):
        if fixed[at] < KINDS:
            least[fixed[at]] += 1
        else:
            is_sound &= fixed[at] == SET_END and _is_set(fixed, start, at)
            start = at + 1
    for tile in wanted:
        work.wanted[tile] += 1
    for tile in optional:
        if tile >= KINDS:
            return False
        most[tile] += 1
    for tile in range(KINDS):
        most[tile] += least[tile]
        is_sound &= most[tile] <= (jokers if tile == JOKER else copies)
    return is_sound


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


@brief_entry
def write_answer(workspace: Workspace, answer: bytearray) -> int:
    """The sets found, each closed by SET_END, and then the optional tiles in them. Returns the length."""
    work, at = work_in(workspace), 0
    for row in range(work.set_count):
        start = at
        for index in range(work.set_size[row]):
            place = work.sets[row, index]
            answer[at] = JOKER if place & IS_JOKER else place & CELL_MASK
            # A group is written in the order of its codes.
            end = at
            while work.set_tail[row] == NO_TAIL and end > start and answer[end - 1] > answer[end]:
                answer[end - 1], answer[end] = answer[end], answer[end - 1]
                end -= 1
            at += 1
        answer[at] = SET_END
        at += 1
    for tile in range(KINDS):
        for _ in range(work.used[tile] - work.least[tile]):
            answer[at] = tile
            at += 1
    return at
