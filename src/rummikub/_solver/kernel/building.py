"""Turning the best path into sets.

A place in a set holds its cell, plus IS_JOKER if a joker stands for it, plus IS_KEPT within a kept set.
"""

from .blocks import JOIN, KEEP
from .compiling import inner
from .state import TO_GROUPS, TO_RUNS, TO_VACANCIES, USES_JOKERS, USES_TILES, field
from .workspace import (
    BLOCK_STAGE,
    CELL_STAGE,
    COLOURS,
    FIRST,
    JOKER,
    JOKERS,
    KINDS,
    LAST,
    RANKS,
    SHORTEST_SET,
    TILES,
    VACANCY,
    Work,
)

CELL_MASK, IS_JOKER, IS_KEPT = 0b0011_1111, 0b0100_0000, 0b1000_0000
NO_TAIL = -9
"""The tail of a group. A run's is its last cell. No cell, and not -1, which lies just below cell 0."""


@inner
def build_sets(work: Work) -> bool:
    """Fill `work.sets` and `work.used`. False if a relaxed path turns out not to be a legal one."""
    work.set_count = 0
    for tile in range(KINDS):
        work.used[tile] = 0
    for stage in range(work.stage_count):
        subject, choice = work.stage_subject[stage], work.best_path[stage]
        if work.stage_kind[stage] == CELL_STAGE:
            _place_cell(work, subject, choice)
        elif work.stage_kind[stage] != BLOCK_STAGE:
            _deal_groups(work, subject, field(choice, USES_JOKERS))
        elif choice & KEEP:
            _place_block(work, subject, choice)
    if not work.strict and not _place_spare_jokers(work):
        return False
    if work.used[JOKER] >= SHORTEST_SET and not _mend_all_joker_set(work):
        return False
    return bool(work.points == 0 or _worth(work) >= work.points)


@inner
def _new_set(work: Work) -> int:
    row = work.set_count
    work.set_count += 1
    work.set_size[row], work.set_tail[row], work.set_vacancy[row] = 0, NO_TAIL, -1
    return int(row)


@inner
def _append(work: Work, row: int, place: int) -> None:
    work.sets[row, work.set_size[row]] = place
    work.set_size[row] += 1
    work.used[JOKER if place & IS_JOKER else place & CELL_MASK] += 1


@inner
def _is_all_jokers(work: Work, row: int) -> bool:
    common = IS_JOKER
    for index in range(work.set_size[row]):
        common &= work.sets[row, index]
    return common != 0


@inner
def _run_to_extend(work: Work, cell: int) -> int:
    """The run that ends just below a cell and most needs to go on, or -1."""
    best, best_size = -1, RANKS + 1
    if cell % RANKS > 0:
        for row in range(work.set_count):
            if work.set_tail[row] == cell - 1:
                size = work.set_size[row]
                if size >= SHORTEST_SET and not _is_all_jokers(work, row):
                    size += 1
                if size < best_size:
                    best, best_size = row, size
    return best


@inner
def _place_cell(work: Work, cell: int, choice: int) -> None:
    # The cell's number tiles go to new groups first, then to runs, then to kept groups.
    tiles = field(choice, USES_TILES) - field(choice, TO_GROUPS)
    for _ in range(field(choice, TO_RUNS)):
        row = _run_to_extend(work, cell)
        row = _new_set(work) if row < 0 else row
        _append(work, row, cell if tiles > 0 else cell | IS_JOKER)
        work.set_tail[row] = cell
        tiles -= 1
    row = 0
    for _ in range(field(choice, TO_VACANCIES)):
        while work.set_vacancy[row] != cell:
            row += 1
        _append(work, row, cell if tiles > 0 else cell | IS_JOKER)
        work.set_vacancy[row] = -1
        tiles -= 1


@inner
def _place_block(work: Work, block: int, choice: int) -> None:
    first, last = work.blocks[block, FIRST], work.blocks[block, LAST]
    row = _run_to_extend(work, first) if choice & JOIN else _new_set(work)
    for cell in range(first, JOKER):
        if (work.blocks[block, TILES] >> cell) & 1:
            _append(work, row, cell | IS_KEPT)
        elif (work.blocks[block, JOKERS] >> cell) & 1:
            _append(work, row, cell | IS_KEPT | IS_JOKER)
    work.set_tail[row] = last if last >= 0 else NO_TAIL
    work.set_vacancy[row] = work.blocks[block, VACANCY]


@inner
def _choice_at(work: Work, cell: int) -> int:
    return int(work.best_path[work.cell_stage[cell]]) if work.cell_stage[cell] >= 0 else 0


@inner
def _deal_groups(work: Work, rank: int, jokers: int) -> None:
    """Deal a rank's tiles round the groups like cards: no group gets a colour twice, and none falls short."""
    total, groups = jokers, 0
    for cell in range(rank, JOKER, RANKS):
        count = field(_choice_at(work, cell), TO_GROUPS)
        total, groups = total + count, max(groups, count)
    if total == 0:
        return
    groups = max(groups, (total + COLOURS - 1) // COLOURS)
    first, turn = work.set_count, 0
    for _ in range(groups):
        _new_set(work)
    for cell in range(rank, JOKER, RANKS):
        choice = _choice_at(work, cell)
        for copy in range(field(choice, TO_GROUPS)):
            _append(work, first + turn, cell if copy < field(choice, USES_TILES) else cell | IS_JOKER)
            turn = turn + 1 if turn + 1 < groups else 0
    for _ in range(jokers):
        _add_joker_to_group(work, first + turn, rank)
        turn = turn + 1 if turn + 1 < groups else 0


@inner
def _add_joker_to_group(work: Work, row: int, rank: int) -> None:
    taken = 0
    for index in range(work.set_size[row]):
        taken |= 1 << (work.sets[row, index] & CELL_MASK)
    cell = rank
    while (taken >> cell) & 1:
        cell += RANKS
    _append(work, row, cell | IS_JOKER)


@inner
def _place_spare_jokers(work: Work) -> bool:
    """Add the jokers that a relaxed search did not need, to the highest sets that have room."""
    goal = work.most[JOKER] if work.weight[JOKER] >= 0 else work.least[JOKER]
    row = work.set_count - 1
    while work.used[JOKER] < goal and row >= 0:
        head, tail = work.sets[row, 0] & CELL_MASK, work.set_tail[row]
        if work.set_size[row] == (COLOURS if tail == NO_TAIL else RANKS):
            row -= 1
        elif tail == NO_TAIL:
            _add_joker_to_group(work, row, head % RANKS)
        elif tail % RANKS < RANKS - 1:
            _append(work, row, tail + 1 | IS_JOKER)
            work.set_tail[row] += 1
        else:
            _append(work, row, head - 1 | IS_JOKER)
            for index in range(work.set_size[row] - 1, 0, -1):
                work.sets[row, index] = work.sets[row, index - 1]
            work.sets[row, 0] = head - 1 | IS_JOKER
    return bool(work.used[JOKER] >= goal)


@inner
def _mend_all_joker_set(work: Work) -> bool:
    """If a set is all jokers, swap one with the tile that it stands for. There is at most one such set."""
    faulty = 0
    while faulty < work.set_count and not _is_all_jokers(work, faulty):
        faulty += 1
    if faulty == work.set_count:
        return True
    for index in range(work.set_size[faulty]):
        cell = work.sets[faulty, index] & CELL_MASK
        for row in range(work.set_count):
            for other in range(work.set_size[row]):
                if work.sets[row, other] == cell:
                    work.sets[row, other], work.sets[faulty, index] = cell | IS_JOKER, cell
                    return True
    return False


@inner
def _worth(work: Work) -> int:
    points = 0
    for row in range(work.set_count):
        for index in range(work.set_size[row]):
            points += (work.sets[row, index] & CELL_MASK) % RANKS + 1
    return points
