"""Lower bounds on the loss from states that a sweep has left. Forgetting one costs time, never the answer.

The *exact* memo finds only the very same state. The *ranked* memo also finds one that is at least as good,
which spares a hard position nine stages in ten. It serves a relaxed search without blocks.
"""

from .compiling import inner
from .state import GROUPED, GROUPED_MASK, GROUPS, JOKERS_LEFT, LONGS, ONES, TWOS, field, runs_of
from .workspace import (
    COLOURS,
    MEMO_BOUND,
    MEMO_KEEP_STATE,
    MEMO_STAMP,
    MEMO_STATE,
    MOST_GROUPS,
    MOST_JOKERS,
    MOST_STAGES,
    RANKED_LENGTH,
    RANKED_ROWS,
    Work,
)

# The hash multiplies by large odd numbers, and takes high bits, which depend on all the lower ones.
# Other numbers would change only how often two keys share a slot.
_KEEP_STATE_MULTIPLIER = 0x51ED27
_STATE_MULTIPLIER = 0x2545F4914F6CDD1D
_STAGE_MULTIPLIER = 0x1E3779B97F4A7C15
_FOLD_SHIFT = 29
_SLOT_SHIFT = 40

# A spare bit above each field of a merit. Subtracting a merit borrows it only where that one's is greater.
_SPARE_BITS = 0x8888_8888_8888 | (GROUPED_MASK + 1) << 48
# Comparing so many entries takes about as long as visiting a stage.
_ENTRIES_A_VISIT = 32


@inner
def forget(work: Work, exact_size: int, is_ranked: bool) -> None:
    # No old entry of the exact memo has the new stamp, so nothing there needs to be overwritten.
    work.memo_stamp += MOST_STAGES
    work.memo_mask, work.is_memo_ranked = exact_size - 1, is_ranked
    for row in range(RANKED_ROWS * is_ranked):
        work.ranked_count[row] = 0


@inner
def recall(work: Work, stage: int, state: int, keep_state: int, enough: int) -> int:
    """A known bound, or 0. One below `enough` may be passed over."""
    if not work.is_memo_ranked:
        memo, slot = work.memo, _slot(work, stage, state, keep_state)
        is_same = memo[slot, MEMO_STATE] == state and memo[slot, MEMO_KEEP_STATE] == keep_state
        return (
            int(memo[slot, MEMO_BOUND])
            if is_same and memo[slot, MEMO_STAMP] == work.memo_stamp + stage
            else 0
        )
    row, merit = _row(stage, state), _merit(state)
    for place in range(work.ranked_count[row]):
        other, bound = work.ranked_merit[row, place], work.ranked_bound[row, place]
        if _is_as_good(other, merit) and bound >= enough:
            _put_first(work, row, other, bound)
            return int(bound)
    work.visited += work.ranked_count[row] // _ENTRIES_A_VISIT
    return 0


@inner
def remember(work: Work, stage: int, state: int, keep_state: int, bound: int) -> None:
    if work.is_memo_ranked:
        _put_first(work, _row(stage, state), _merit(state), bound)
    else:
        memo, slot = work.memo, _slot(work, stage, state, keep_state)
        memo[slot, MEMO_STATE], memo[slot, MEMO_KEEP_STATE] = state, keep_state
        memo[slot, MEMO_STAMP], memo[slot, MEMO_BOUND] = work.memo_stamp + stage, bound


@inner
def _slot(work: Work, stage: int, state: int, keep_state: int) -> int:
    key = state ^ state >> _FOLD_SHIFT ^ keep_state * _KEEP_STATE_MULTIPLIER
    return int((key * _STATE_MULTIPLIER + stage * _STAGE_MULTIPLIER) >> _SLOT_SHIFT & work.memo_mask)


@inner
def _row(stage: int, state: int) -> int:
    """Only states with as many groups and jokers are compared."""
    return (stage * (MOST_GROUPS + 1) + field(state, GROUPS)) * (MOST_JOKERS + 1) + field(state, JOKERS_LEFT)


@inner
def _merit(state: int) -> int:
    """Fields in which more is better: tiles in the groups, and by colour open runs and few short ones."""
    merit = (state >> GROUPED) & GROUPED_MASK
    for colour in range(COLOURS):
        runs = runs_of(state, colour)
        ones = field(runs, ONES)
        short = ones + field(runs, TWOS)
        merit = merit << 12 | (short + field(runs, LONGS)) << 8 | (7 - short) << 4 | 7 - ones
    return merit


@inner
def _is_as_good(merit: int, other: int) -> bool:
    return ((merit | _SPARE_BITS) - other) & _SPARE_BITS == _SPARE_BITS


@inner
def _put_first(work: Work, row: int, merit: int, bound: int) -> None:
    """The entries move back, as far as the first that this one makes needless. A full row loses its last."""
    merits, bounds, count = work.ranked_merit, work.ranked_bound, work.ranked_count[row]
    moved_merit, moved_bound = merit, bound
    for place in range(min(count + 1, RANKED_LENGTH)):
        merits[row, place], moved_merit = moved_merit, merits[row, place]
        bounds[row, place], moved_bound = moved_bound, bounds[row, place]
        if place == count:
            work.ranked_count[row] += 1
        elif _is_as_good(merit, moved_merit) and bound >= moved_bound:
            return
