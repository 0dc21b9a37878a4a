"""The choices at a cell, and at the end of a rank.

A *thrifty* search uses a joker only where nothing else would do, and trusts that the spare ones will fit
somewhere. A *strict* search tries every place for every joker.

Each function pushes (state, loss, choice) rows on `work.options` from `top`, and returns the new top.
"""

from .compiling import inner
from .state import (
    ANCHORED,
    BARE,
    BARE_LONG,
    COLOUR_BITS,
    COLOUR_MASK,
    DEBTS,
    DEBTS_MASK,
    GATHERING_MASK,
    GROUPED,
    GROUPS,
    JOKERS_LEFT,
    LONGS,
    ONES,
    TO_GROUPS,
    TO_RUNS,
    TO_VACANCIES,
    TWOS,
    USES_JOKERS,
    USES_TILES,
    field,
    runs_of,
    score,
    short_runs,
    total_debt,
)
from .workspace import COLOURS, JOKER, RANKS, Work


@inner
def push(work: Work, top: int, state: int, loss: int, choice: int) -> int:
    work.options[top, 0] = state
    work.options[top, 1] = loss
    work.options[top, 2] = choice
    return top + 1


@inner
def cell_options(work: Work, top: int, cell: int, state: int, last_choice: int) -> int:
    colour, rank = cell // RANKS, cell % RANKS
    runs = runs_of(state, colour)
    short = short_runs(runs)
    debts = last_choice & DEBTS_MASK & ~(15 << (DEBTS + 4 * colour))
    jokers = field(state, JOKERS_LEFT) - total_debt(debts)
    least, most, weight = work.least[cell], work.most[cell], work.weight[cell]
    for count in range(most - max(least, 0) + 1):
        tiles = most - count if weight >= 0 else max(least, 0) + count
        loss = count * weight if weight >= 0 else (least - tiles) * weight
        # A joker that the exact-tile rule pins to this cell goes wherever the tile itself could.
        pinned = max(0, work.wanted[cell] - tiles)
        held = tiles + pinned
        extras = jokers - pinned
        if not work.strict:
            useful = _runs_worth_a_joker(work, cell, rank, runs) - held if count == 0 or weight < 0 else 0
            extras = min(extras, max(useful, 0))
        for extra in range(max(0, short - held), extras + 1):
            total = held + extra
            uses = debts | tiles << USES_TILES | (pinned + extra) << USES_JOKERS
            for vacancies in range(min(work.vacancies[cell], total - short), -1, -1):
                rest = total - vacancies
                for groups in range(min(rest - short, held if extra == 0 or work.strict else 0) + 1):
                    choice = (
                        uses | (rest - groups) << TO_RUNS | vacancies << TO_VACANCIES | groups << TO_GROUPS
                    )
                    top = _push_if_viable(work, top, colour, rank, state, loss, choice)
    return top


@inner
def _runs_worth_a_joker(work: Work, cell: int, rank: int, runs: int) -> int:
    """How many runs could pass through a cell with a joker's help, and none be better off without it."""
    if rank == RANKS - 1 or max(work.most[cell + 1], work.wanted[cell + 1]) <= 0:
        return short_runs(runs)
    # A joker that leads a run could as well end it, except in `j 12 13`.
    if rank == RANKS - 3 and max(work.most[cell + 2], work.wanted[cell + 2]) > 0:
        return 7
    return short_runs(runs) + field(runs, LONGS)


@inner
def _push_if_viable(work: Work, top: int, colour: int, rank: int, state: int, loss: int, choice: int) -> int:
    cell = colour * RANKS + rank
    runs = runs_of(state, colour)
    to_runs, to_groups = field(choice, TO_RUNS), field(choice, TO_GROUPS)
    # Going on with a finished run is never worse than starting another, so the count decides everything.
    continued = min(field(runs, LONGS), to_runs - short_runs(runs))
    ones = to_runs - short_runs(runs) - continued
    twos = field(runs, ONES)
    if (ones > 0 and rank >= RANKS - 2) or (twos > 0 and rank == RANKS - 1):
        return top
    state -= field(choice, USES_JOKERS) << JOKERS_LEFT
    jokers = field(state, JOKERS_LEFT)
    debt = max(0, ones + twos - work.most[cell + 1]) + max(0, ones - work.most[cell + 2])
    state += to_groups << GROUPED
    state += max(0, to_groups - field(state, GROUPS)) << GROUPS
    if debt + total_debt(choice) + _group_debt(work, colour, rank, state) > jokers:
        return top
    longs = field(runs, TWOS) + continued + work.kept_ends[cell]
    longs = min(longs, work.most[cell + 1] + jokers - ones - twos) if rank < RANKS - 1 else 0
    after = ones << ONES | twos << TWOS | longs << LONGS
    if work.strict:
        state = score(state, (rank + 1) * (field(choice, USES_TILES) + field(choice, USES_JOKERS)))
        if work.most[JOKER] >= 3:
            bare = _bare_mark(runs, choice)
            if (runs >> BARE == BARE_LONG and continued == 0) or (bare == BARE_LONG and longs == 0):
                return top
            after |= bare << BARE
            if to_groups > 0 and field(choice, USES_TILES) > 0:
                state |= 1 << ANCHORED
    shift = colour * COLOUR_BITS
    state = state & ~(COLOUR_MASK << shift) | after << shift
    return push(work, top, state, loss, choice | debt << (DEBTS + 4 * colour))


@inner
def _group_debt(work: Work, colour: int, rank: int, state: int) -> int:
    """Jokers that this rank's groups need even if the colours to come give them all they can."""
    groups = field(state, GROUPS)
    if groups == 0:
        return 0
    missing = 3 * groups - ((state >> GROUPED) & 31)
    for later in range(colour + 1, COLOURS):
        missing -= max(0, min(groups, work.most[later * RANKS + rank] - short_runs(runs_of(state, later))))
    return max(0, missing)


@inner
def _bare_mark(runs: int, choice: int) -> int:
    # One number tile in the cell is enough: it can change places with a joker of the one bare set.
    if field(choice, USES_TILES) > 0 or field(choice, TO_RUNS) == 0:
        return 0
    bare = runs >> BARE
    if bare == BARE_LONG or (bare == 2 and field(runs, TWOS) > 0):
        return BARE_LONG
    return min(bare + 1, 2)


@inner
def groups_options(work: Work, top: int, rank: int, state: int, last_choice: int) -> int:
    """Close the groups of a rank. The choice is how many jokers join them."""
    debts = last_choice & DEBTS_MASK
    grouped, groups = (state >> GROUPED) & 31, field(state, GROUPS)
    if grouped == 0:
        return push(work, top, state, 0, debts)
    if work.strict and work.most[JOKER] >= 3 and not (state >> ANCHORED) & 1:
        return top
    state &= ~GATHERING_MASK
    for jokers in range(max(0, 3 * groups - grouped), field(state, JOKERS_LEFT) - total_debt(debts) + 1):
        if grouped + jokers != 5:
            after = score(state - (jokers << JOKERS_LEFT), (rank + 1) * jokers)
            top = push(work, top, after, 0, debts | jokers << USES_JOKERS)
        if not work.strict:
            break
    return top
