"""From a problem in the workspace to its best sets: which sweeps to run, and in what order."""

from .blocks import toggle_set
from .bounds import set_first_bounds
from .building import build_sets
from .compiling import entry, inner, pasted
from .fields import work_in
from .memo import forget
from .options import usable_longs
from .stages import plan_stages
from .state import COLOUR_BITS, JOKERS_LEFT, LONGS, POINTS_MISSING
from .sweep import sweep
from .workspace import (
    COLOURS,
    IMPOSSIBLE,
    JOKER,
    MEMO_SIZE,
    OUT_OF_EFFORT,
    RANKS,
    Work,
    Workspace,
)

# Most positions are settled by one short sweep, with a memo that fits the processor's nearest cache.
QUICK_EFFORT = 1000
QUICK_MEMO_SIZE = 1 << 10
# So many sweeps try just the next possible loss, before the steps begin to grow.
_NARROW_ROUNDS = 2


@entry
def search(
    workspace: Workspace,
    points: int,
    floor: int,
    ceiling: int,
    effort: int,
    block_count: int,
    most_breaks: int,
) -> int:
    """The least loss below `ceiling`, with its sets built, or IMPOSSIBLE. No loss is below `floor`.

    The sets are worth `points` or more. So many rows of `work.blocks` are ways to keep an old set: it breaks
    as few of those as staying below `ceiling` allows, and at most `most_breaks`.
    `work.finished` says whether `effort` was enough to be sure.
    """
    work = work_in(workspace)
    work.points, work.block_count = points, block_count
    visit_limit = work.visited + effort
    for strict in range(2):
        work.strict = strict
        plan_stages(work)
        _set_final_losses(work)
        loss = IMPOSSIBLE
        for is_deep in range(min(block_count, 1), 2):
            work.visit_limit = visit_limit if is_deep else work.visited + min(effort, QUICK_EFFORT)
            forget(work, MEMO_SIZE if is_deep else QUICK_MEMO_SIZE, not (strict or block_count))
            for breaks in range(most_breaks + 1):
                work.breaks = breaks
                set_first_bounds(work, breaks)
                loss = _rank_by_rank(work, is_deep, breaks, floor, ceiling)
                if loss < ceiling:
                    break
            if loss != OUT_OF_EFFORT:
                break
        work.finished = loss != OUT_OF_EFFORT
        if loss == OUT_OF_EFFORT or loss >= ceiling:
            break
        if build_sets(work):
            return loss
        # What a relaxed search cannot do, a strict one cannot either.
        floor = loss
    return IMPOSSIBLE


@pasted
def _rank_by_rank(work: Work, is_deep: int, breaks: int, floor: int, ceiling: int) -> int:
    """A deep search first solves the last rank, then the last two, and so on, from the best possible start.

    No real start is better than that, so each answer bounds the sweeps that follow. Without it, a tile at
    13 that fits nowhere is found out again for every arrangement of the low ranks.
    """
    loss = 0
    for rank in range((RANKS - 1) * is_deep, -1, -1):
        start, most_jokers = work.rank_stage[rank], work.most[JOKER]
        keep_state = breaks ^ _toggle_begun_sets(work, start)
        loss = 0 if rank else floor
        for jokers in range(most_jokers, -1 if rank else most_jokers - 1, -1):
            # More jokers never harm a relaxed search.
            least = max(work.unavoidable[breaks, rank, jokers], 0 if rank and work.strict else loss)
            state = _best_start(work, rank, jokers)
            loss = _widening_sweeps(
                work, start, state, keep_state, least, ceiling, 0 if is_deep else IMPOSSIBLE
            )
            if loss == OUT_OF_EFFORT:
                break
            work.unavoidable[breaks, rank, jokers] = loss
        _toggle_begun_sets(work, start)
        if loss == OUT_OF_EFFORT:
            break
    return loss


@inner
def _toggle_begun_sets(work: Work, start: int) -> int:
    """Count the sets that could begin before a stage as kept, or undo it. Returns the keep state's change."""
    change = 0
    for old_set in range(work.old_set_count):
        if work.first_block_stage[old_set] < start <= work.last_block_stage[old_set]:
            change ^= toggle_set(work, old_set)
    return change


@pasted
def _widening_sweeps(
    work: Work, start: int, state: int, keep_state: int, floor: int, ceiling: int, slack: int
) -> int:
    """Like `sweep`, but hoping to lose only `slack` more than `floor`, which keeps a sweep narrow."""
    rounds = 0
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
def _best_start(work: Work, rank: int, jokers: int) -> int:
    """The true start at rank 0. Later, as if finished runs of every colour led up to the rank."""
    state = jokers << JOKERS_LEFT
    if rank == 0:
        return int(state | work.strict * work.points << POINTS_MISSING)
    for colour in range(COLOURS):
        state |= usable_longs(work, colour * RANKS + rank, jokers) << (colour * COLOUR_BITS + LONGS)
    return state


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
