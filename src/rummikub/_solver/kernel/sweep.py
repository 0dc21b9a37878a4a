"""One depth-first pass over the stages, with branch and bound and a memo of lower bounds.

It minimises the *loss*: the weight of the tiles that stay on the rack.
"""

from .blocks import BREAK, BREAKS_MASK, KEEP, block_options, toggle_block
from .compiling import inlined, inner
from .options import cell_options, groups_options
from .state import JOKERS_LEFT, POINTS_MISSING, field
from .workspace import BLOCK_STAGE, CELL_STAGE, GROUPS_STAGE, IMPOSSIBLE, OUT_OF_EFFORT, Work

# A frame's columns: how its stage was reached, the options left to try, and the least loss seen below it.
STATE, LEDGER, SPENT, NEXT, END, BOUND, CHOICE = range(7)


@inner
def sweep(work: Work, start: int, state: int, ledger: int, floor: int, ceiling: int) -> int:
    """The least loss from stage `start` on, if it is below `ceiling`; its path is then in `work.best_path`.

    Otherwise a lower bound that is at least `ceiling`, or OUT_OF_EFFORT. No loss is below `floor`.
    """
    frames, options = work.frames, work.options
    stage, spent, choice, top = start, 0, 0, 0
    while True:
        # Arrive at a stage: either its outcome is known well enough, or it gets a frame of options.
        if stage == work.stage_count:
            bound = IMPOSSIBLE if state >> POINTS_MISSING else work.final_loss[field(state, JOKERS_LEFT)]
            if spent + bound < ceiling:
                ceiling = spent + bound
                for passed in range(start, stage):
                    work.best_path[passed] = frames[passed, CHOICE]
                if ceiling <= floor:
                    _unwind(work, start, stage)
                    return int(ceiling)
        else:
            bound = _known_bound(work, stage, state, ledger)
        if spent + bound < ceiling:
            work.visited += 1
            if work.visited > work.visit_limit:
                _unwind(work, start, stage)
                return OUT_OF_EFFORT
            frames[stage, STATE], frames[stage, LEDGER], frames[stage, SPENT] = state, ledger, spent
            frames[stage, NEXT], frames[stage, BOUND] = top, IMPOSSIBLE
            frames[stage, END] = _options(work, top, stage, state, ledger, choice)
        elif stage == start:
            return int(bound)
        else:
            stage -= 1
            _take_back(work, stage, bound)

        # Leave the stages that have no option left.
        while frames[stage, NEXT] == frames[stage, END]:
            bound = frames[stage, BOUND]
            _remember(work, stage, frames[stage, STATE], frames[stage, LEDGER], bound)
            if stage == start:
                return int(bound)
            stage -= 1
            _take_back(work, stage, bound)

        option = frames[stage, NEXT]
        frames[stage, NEXT] += 1
        state, spent, choice = (
            options[option, 0],
            frames[stage, SPENT] + options[option, 1],
            options[option, 2],
        )
        frames[stage, CHOICE] = choice
        ledger, top = _ledger_after(work, stage, choice), frames[stage, END]
        stage += 1


@inlined
def _options(work: Work, top: int, stage: int, state: int, ledger: int, last_choice: int) -> int:
    kind = work.stage_kind[stage]
    if kind == CELL_STAGE:
        return cell_options(work, top, work.stage_subject[stage], work.stage_rank[stage], state, last_choice)
    if kind == GROUPS_STAGE:
        return groups_options(work, top, work.stage_subject[stage], state, last_choice)
    return block_options(work, top, stage, state, ledger, last_choice)


@inlined
def _ledger_after(work: Work, stage: int, choice: int) -> int:
    ledger = work.frames[stage, LEDGER]
    if work.stage_kind[stage] == BLOCK_STAGE:
        if choice & KEEP:
            ledger ^= toggle_block(work, work.stage_subject[stage])
        elif choice & BREAK:
            ledger -= 1
    return int(ledger ^ work.expiring[stage])


@inlined
def _take_back(work: Work, stage: int, bound_below: int) -> None:
    loss = work.options[work.frames[stage, NEXT] - 1, 1]
    work.frames[stage, BOUND] = min(work.frames[stage, BOUND], loss + bound_below)
    if work.stage_kind[stage] == BLOCK_STAGE and work.frames[stage, CHOICE] & KEEP:
        toggle_block(work, work.stage_subject[stage])


@inner
def _unwind(work: Work, start: int, stop: int) -> None:
    if work.block_count:
        for stage in range(stop - 1, start - 1, -1):
            _take_back(work, stage, IMPOSSIBLE)


@inner
def _slot(work: Work, stage: int, state: int, ledger: int) -> int:
    mixed = (state ^ state >> 29 ^ ledger * 0x51ED27) * 0x2545F4914F6CDD1D + stage * 0x1E3779B97F4A7C15
    return int(mixed >> 40 & work.memo_mask)


@inner
def _known_bound(work: Work, stage: int, state: int, ledger: int) -> int:
    if work.stage_kind[stage] == GROUPS_STAGE:
        return 0
    bound = 0
    if work.opens_rank[stage]:
        rank = work.stage_rank[stage]
        bound = work.unavoidable[ledger & BREAKS_MASK, rank, field(state, JOKERS_LEFT) + work.prepaid[rank]]
    memo, slot = work.memo, _slot(work, stage, state, ledger)
    if memo[slot, 0] == state and memo[slot, 1] == ledger and memo[slot, 2] == work.memo_stamp + stage:
        return int(max(bound, memo[slot, 3]))
    return bound


@inner
def _remember(work: Work, stage: int, state: int, ledger: int, bound: int) -> None:
    # A newer entry replaces an older one: that can cost time, but never the answer, and memory stays fixed.
    if work.stage_kind[stage] != GROUPS_STAGE:
        memo, slot = work.memo, _slot(work, stage, state, ledger)
        memo[slot, 0], memo[slot, 1] = state, ledger
        memo[slot, 2], memo[slot, 3] = work.memo_stamp + stage, bound
