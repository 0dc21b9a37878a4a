"""One depth-first pass over the stages, with branch and bound and a memo of lower bounds.

It minimises the *loss*: the weight of the tiles that stay on the rack.
"""

from .blocks import BREAK, BREAKS_MASK, KEEP, block_options, toggle_block
from .compiling import inlined, inner, pasted
from .memo import recall, remember
from .options import cell_options, groups_options
from .state import JOKERS_LEFT, OWED_TO_GROUPS, POINTS_MISSING, field
from .workspace import (
    BLOCK_STAGE,
    BOUND,
    CELL_STAGE,
    CHOICE,
    END,
    GROUPS_STAGE,
    IMPOSSIBLE,
    KEEP_STATE,
    NEXT,
    OPTION_CHOICE,
    OPTION_LOSS,
    OPTION_STATE,
    OUT_OF_EFFORT,
    SPENT,
    STATE,
    Work,
)


@pasted
def sweep(work: Work, start: int, state: int, keep_state: int, floor: int, ceiling: int) -> int:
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
            bound = _unavoidable(work, stage, state, keep_state, choice)
            if spent + bound < ceiling and work.stage_kind[stage] != GROUPS_STAGE:
                bound = max(bound, recall(work, stage, state, keep_state, ceiling - spent))
        if spent + bound < ceiling:
            work.visited += 1
            if work.visited > work.visit_limit:
                _unwind(work, start, stage)
                return OUT_OF_EFFORT
            frames[stage, STATE], frames[stage, KEEP_STATE], frames[stage, SPENT] = state, keep_state, spent
            frames[stage, NEXT], frames[stage, BOUND] = top, IMPOSSIBLE
            frames[stage, END] = _options(work, top, stage, state, keep_state, choice)
        elif stage == start:
            return int(bound)
        else:
            stage -= 1
            _take_back(work, stage, bound)

        # Leave the stages that have no option left.
        while frames[stage, NEXT] == frames[stage, END]:
            bound = frames[stage, BOUND]
            if work.stage_kind[stage] != GROUPS_STAGE:
                remember(work, stage, frames[stage, STATE], frames[stage, KEEP_STATE], bound)
            if stage == start:
                return int(bound)
            stage -= 1
            _take_back(work, stage, bound)

        option = frames[stage, NEXT]
        frames[stage, NEXT] += 1
        state, choice = options[option, OPTION_STATE], options[option, OPTION_CHOICE]
        spent = frames[stage, SPENT] + options[option, OPTION_LOSS]
        frames[stage, CHOICE] = choice
        keep_state, top = _keep_state_after(work, stage, choice), frames[stage, END]
        stage += 1


@pasted
def _options(work: Work, top: int, stage: int, state: int, keep_state: int, last_choice: int) -> int:
    kind = work.stage_kind[stage]
    if kind == CELL_STAGE:
        return cell_options(work, top, work.stage_subject[stage], work.stage_rank[stage], state, last_choice)
    if kind == GROUPS_STAGE:
        return groups_options(work, top, work.stage_subject[stage], state, last_choice)
    return block_options(work, top, stage, state, keep_state, last_choice)


@inlined
def _keep_state_after(work: Work, stage: int, choice: int) -> int:
    keep_state = work.frames[stage, KEEP_STATE]
    if work.stage_kind[stage] == BLOCK_STAGE:
        if choice & KEEP:
            keep_state ^= toggle_block(work, work.stage_subject[stage])
        elif choice & BREAK:
            keep_state -= 1
    return int(keep_state ^ work.expiring[stage])


@inlined
def _take_back(work: Work, stage: int, bound_below: int) -> None:
    loss = work.options[work.frames[stage, NEXT] - 1, OPTION_LOSS]
    work.frames[stage, BOUND] = min(work.frames[stage, BOUND], loss + bound_below)
    if work.stage_kind[stage] == BLOCK_STAGE and work.frames[stage, CHOICE] & KEEP:
        toggle_block(work, work.stage_subject[stage])


@inner
def _unwind(work: Work, start: int, stop: int) -> None:
    if work.block_count:
        for stage in range(stop - 1, start - 1, -1):
            _take_back(work, stage, IMPOSSIBLE)


@inner
def _unavoidable(work: Work, stage: int, state: int, keep_state: int, last_choice: int) -> int:
    """What the ranks still to come must lose, however well they begin."""
    rank, breaks, jokers = work.stage_rank[stage], keep_state & BREAKS_MASK, field(state, JOKERS_LEFT)
    if not work.opens_rank[stage]:
        # The next rank may get fewer jokers than these, which only in a strict search can be better.
        if work.strict:
            return 0
        rank, jokers = rank + 1, jokers - field(last_choice, OWED_TO_GROUPS)
    return int(work.unavoidable[breaks, rank, jokers + work.kept_jokers[rank]])
