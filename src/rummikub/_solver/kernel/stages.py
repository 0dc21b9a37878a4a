"""Listing the stages of a sweep. Cells and ranks in which nothing can happen get none."""

from .compiling import inner
from .workspace import (
    BLOCK_STAGE,
    BRIDGES,
    CELL_STAGE,
    FINISHES,
    FIRST,
    GROUPS_STAGE,
    JOKER,
    MOST_STAGES,
    NO_USE,
    OLD_SET,
    RANKS,
    SHORTEST_SET,
    STARTS,
    Work,
)


@inner
def plan_stages(work: Work) -> None:
    work.stage_count = 0
    work.old_set_count = work.blocks[work.block_count - 1, OLD_SET] + 1 if work.block_count else 0
    for old_set in range(work.old_set_count):
        work.first_block_stage[old_set] = MOST_STAGES
    for rank in range(RANKS):
        first = work.rank_stage[rank] = work.stage_count
        for cell in range(rank, JOKER, RANKS):
            if work.block_count:
                _add_blocks(work, cell, rank)
            work.joker_use[cell] = _joker_use(work, cell, rank)
            is_live = _is_supplied(work, cell) or work.joker_use[cell] != NO_USE
            work.cell_stage[cell] = work.stage_count if is_live else -1
            if is_live:
                _add_stage(work, CELL_STAGE, cell, rank)
        if work.stage_count > first:
            _add_stage(work, GROUPS_STAGE, rank, rank)
            work.opens_rank[first] = 1
    work.rank_stage[RANKS] = work.stage_count


@inner
def _is_supplied(work: Work, cell: int) -> bool:
    return bool(work.most[cell] | work.wanted[cell])


@inner
def _joker_use(work: Work, cell: int, rank: int) -> int:
    """The most that a joker could be needed for. Anything else it can do as well elsewhere."""
    if work.most[JOKER] == 0:
        return NO_USE
    if work.strict:
        return STARTS
    follows = rank > 0 and _is_supplied(work, cell - 1)
    precedes = rank < RANKS - 1 and _is_supplied(work, cell + 1)
    # A joker that leads a run could as well end it, except in `j 12 13`.
    if rank == RANKS - SHORTEST_SET and precedes and _is_supplied(work, cell + 2):
        return STARTS
    if work.block_count or work.most[JOKER] > 2:
        return BRIDGES if precedes else FINISHES
    # That leaves `a j b`, `a b j` and `a j j b`. The run `a j j` could as well be a group.
    two_below = rank > 1 and _is_supplied(work, cell - 2)
    two_above = rank < RANKS - 2 and _is_supplied(work, cell + 2)
    has_pair = work.most[JOKER] == 2
    if precedes and (follows or (has_pair and two_below)):
        return BRIDGES
    return FINISHES if follows and (two_below or (has_pair and two_above)) else NO_USE


@inner
def _add_stage(work: Work, kind: int, subject: int, rank: int) -> None:
    stage = work.stage_count
    work.stage_kind[stage], work.stage_subject[stage], work.stage_rank[stage] = kind, subject, rank
    work.opens_rank[stage] = 0
    work.stage_count += 1


@inner
def _add_blocks(work: Work, cell: int, rank: int) -> None:
    for block in range(work.block_count):
        if work.blocks[block, FIRST] == cell:
            old_set = work.blocks[block, OLD_SET]
            work.first_block_stage[old_set] = min(work.first_block_stage[old_set], work.stage_count)
            work.last_block_stage[old_set] = work.stage_count
            _add_stage(work, BLOCK_STAGE, block, rank)
