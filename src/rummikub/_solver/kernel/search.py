"""From a problem in the workspace to its best sets: which sweeps to run, and in what order."""

from .blocks import toggle_set
from .bounds import set_first_bounds
from .building import build_sets
from .compiling import entry, inner
from .options import usable_longs
from .stages import plan_stages
from .state import COLOUR_BITS, JOKERS_LEFT, LONGS, POINTS_MISSING
from .sweep import sweep
from .workspace import (
    COLOURS,
    IMPOSSIBLE,
    JOKER,
    MEMO_SIZE,
    MOST_STAGES,
    OUT_OF_EFFORT,
    RANKS,
    Work,
)

# Most positions are settled by one short sweep, with a memo that fits the processor's nearest cache.
QUICK_EFFORT = 3000
QUICK_MEMO_SIZE = 1 << 10
# So many sweeps try just the next possible loss, before the steps begin to grow.
_NARROW_ROUNDS = 2


# An entry, so that other compiled code finds it on disk and need not compile it again.
@entry
def search(work: Work, floor: int, ceiling: int, most_breaks: int, effort: int) -> int:
    """The least loss below `ceiling`, with its sets built, or IMPOSSIBLE. No loss is below `floor`.

    With blocks, it breaks as few old sets as staying below `ceiling` allows, and at most `most_breaks`.
    `work.finished` says whether `effort` was enough to be sure.
    """
    visit_limit = work.visited + effort
    for strict in range(2):
        work.strict = strict
        plan_stages(work)
        _set_final_losses(work)
        loss = OUT_OF_EFFORT
        if work.block_count == 0:
            loss = _quick_search(work, floor, ceiling, min(effort, QUICK_EFFORT))
        if loss == OUT_OF_EFFORT:
            work.visit_limit = visit_limit
            loss = _deep_search(work, floor, ceiling, most_breaks)
        if loss >= ceiling:
            break
        if build_sets(work):
            return loss
        # What a relaxed search cannot do, a strict one cannot either.
        floor = loss
    return IMPOSSIBLE


@inner
def _quick_search(work: Work, floor: int, ceiling: int, effort: int) -> int:
    _clear_memo(work, QUICK_MEMO_SIZE)
    set_first_bounds(work, 0)
    work.visit_limit, work.finished, work.breaks = work.visited + effort, 1, 0
    floor = max(floor, work.unavoidable[0, 0, work.most[JOKER]])
    return sweep(work, 0, _first_state(work), 0, floor, ceiling) if floor < ceiling else floor


@inner
def _deep_search(work: Work, floor: int, ceiling: int, most_breaks: int) -> int:
    """Allow one more broken set at a time. Each round first learns what its high ranks must lose."""
    _clear_memo(work, MEMO_SIZE)
    work.finished = 0
    for breaks in range(most_breaks + 1):
        set_first_bounds(work, breaks)
        if not _bound_high_ranks(work, breaks, ceiling):
            return IMPOSSIBLE
        loss = _widening_sweeps(work, 0, _first_state(work), breaks, floor, ceiling)
        if loss == OUT_OF_EFFORT:
            return IMPOSSIBLE
        if loss < ceiling:
            work.finished, work.breaks = 1, breaks
            return loss
    work.finished = 1
    return IMPOSSIBLE


@inner
def _bound_high_ranks(work: Work, breaks: int, ceiling: int) -> bool:
    """Solve the last rank, then the last two, and so on, as if finished runs of every colour led up to them.

    No real start is better than that, so each answer bounds the sweeps that follow. Without it, a tile at
    13 that fits nowhere is found out again for every arrangement of the low ranks.
    """
    for rank in range(RANKS - 1, 0, -1):
        start = work.rank_stage[rank]
        keep_state = breaks ^ _toggle_begun_sets(work, start)
        loss = 0
        for jokers in range(work.most[JOKER], -1, -1):
            # More jokers never harm a relaxed search.
            floor = max(work.unavoidable[breaks, rank, jokers], 0 if work.strict else loss)
            state = jokers << JOKERS_LEFT
            for colour in range(COLOURS):
                state |= usable_longs(work, colour * RANKS + rank, jokers) << (colour * COLOUR_BITS + LONGS)
            loss = _widening_sweeps(work, start, state, keep_state, floor, ceiling)
            if loss == OUT_OF_EFFORT:
                break
            work.unavoidable[breaks, rank, jokers] = loss
        _toggle_begun_sets(work, start)
        if loss == OUT_OF_EFFORT:
            return False
    return True


@inner
def _toggle_begun_sets(work: Work, start: int) -> int:
    """Count the sets that could begin before a stage as kept, or undo it. Returns the keep state's change."""
    change = 0
    for old_set in range(work.old_set_count):
        if work.first_block_stage[old_set] < start <= work.last_block_stage[old_set]:
            change ^= toggle_set(work, old_set)
    return change


@inner
def _widening_sweeps(work: Work, start: int, state: int, keep_state: int, floor: int, ceiling: int) -> int:
    """Like `sweep`, but hoping for the best first: a sweep with little to lose is a narrow one."""
    slack, rounds = 0, 0
    while floor < ceiling:
        limit = min(ceiling, floor + slack + 1)
        loss = sweep(work, start, state, keep_state, floor, limit)
        if loss < limit:
            return loss
        rounds += 1
        slack = slack + loss - floor if rounds > _NARROW_ROUNDS else 0
        floor = loss
    return floor


@inner
def _first_state(work: Work) -> int:
    return int(work.most[JOKER] << JOKERS_LEFT | work.strict * work.points << POINTS_MISSING)


@inner
def _clear_memo(work: Work, memo_size: int) -> None:
    """No old entry has the new stamp, so nothing needs to be overwritten."""
    work.memo_stamp += MOST_STAGES
    work.memo_mask = memo_size - 1


@inner
def _set_final_losses(work: Work) -> None:
    """What it costs to end with so many jokers unused."""
    optional, weight = work.most[JOKER] - work.least[JOKER], work.weight[JOKER]
    for left in range(work.most[JOKER] + 1):
        if work.strict and left > optional:
            work.final_loss[left] = IMPOSSIBLE
        elif weight < 0:
            work.final_loss[left] = max(0, optional - left) * -weight
        else:
            work.final_loss[left] = work.strict * left * weight
