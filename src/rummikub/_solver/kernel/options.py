"""The choices at a cell, and at the end of a rank.

A *relaxed* search uses a joker only where nothing else would do, and trusts that the spare ones will fit
somewhere. A *strict* search tries every place for every joker.

Each function pushes (state, loss, choice) rows on `work.options` from `top`, and returns the new top.
"""

from .compiling import inlined, inner
from .state import (
    ALL_JOKERS,
    ALL_JOKERS_LONG,
    COLOUR_BITS,
    COLOUR_MASK,
    DIGIT_BITS,
    DIGIT_MASK,
    FIELD_MASK,
    GATHERING_MASK,
    GROUPED,
    GROUPED_MASK,
    GROUPS,
    GROUPS_HAVE_TILE,
    JOKERS_LEFT,
    LONGS,
    ONES,
    OWED_TO_GROUPS,
    RESERVED,
    RESERVED_MASK,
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
    total_reserved,
)
from .workspace import (
    BRIDGES,
    COLOURS,
    JOKER,
    MOST_JOKERS,
    OPTION_CHOICE,
    OPTION_LOSS,
    OPTION_STATE,
    RANKS,
    SHORTEST_SET,
    STARTS,
    Work,
)

_ANY_NUMBER_OF_RUNS = FIELD_MASK
_UNGROUPABLE = 5
"""Too many tiles for one group, and too few for two."""


@inner
def push(work: Work, top: int, state: int, loss: int, choice: int) -> int:
    work.options[top, OPTION_STATE] = state
    work.options[top, OPTION_LOSS] = loss
    work.options[top, OPTION_CHOICE] = choice
    return top + 1


@inlined
def cell_options(work: Work, top: int, cell: int, rank: int, state: int, last_choice: int) -> int:
    colour = (cell * 5) >> 6  # 5/64 is so near 1/13 that this divides any cell by RANKS, but faster
    reserved = last_choice & RESERVED_MASK & ~(DIGIT_MASK << (RESERVED + DIGIT_BITS * colour))
    least, most, weight = max(work.least[cell], 0), work.most[cell], work.weight[cell]
    if work.strict or weight < 0 or work.wanted[cell] > 0 or work.vacancies[cell]:
        return _every_option(work, top, cell, rank, state, reserved)
    # The same options as `_every_option` would list, by a shorter way for the usual cell.
    runs = runs_of(state, colour)
    short = short_runs(runs)
    spare = field(state, JOKERS_LEFT) - total_reserved(reserved)
    most_runs = min(most + spare, _runs_worth_a_joker(work.joker_use[cell], runs))
    for tiles in range(most, least - 1, -1):
        for option in range(short, max(tiles, most_runs if tiles == most else 0) + 1):
            # First the tiles alone, from most to fewest in runs, and then one joker more at a time.
            to_runs = option if option > tiles else tiles + short - option
            jokers = max(0, to_runs - tiles)
            places = to_runs << TO_RUNS | (tiles + jokers - to_runs) << TO_GROUPS
            choice = reserved | tiles << USES_TILES | jokers << USES_JOKERS | places
            top = _push_if_viable(work, top, colour, rank, state, (most - tiles) * weight, choice)
    return top


@inner
def _every_option(work: Work, top: int, cell: int, rank: int, state: int, reserved: int) -> int:
    colour = cell // RANKS
    runs = runs_of(state, colour)
    short = short_runs(runs)
    least, most, weight = work.least[cell], work.most[cell], work.weight[cell]
    for count in range(most - max(least, 0) + 1):
        tiles = most - count if weight >= 0 else max(least, 0) + count
        loss = count * weight if weight >= 0 else (least - tiles) * weight
        # A joker that the exact-tile rule pins to this cell goes wherever the tile itself could.
        pinned = max(0, work.wanted[cell] - tiles)
        held = tiles + pinned
        extras = field(state, JOKERS_LEFT) - total_reserved(reserved) - pinned
        if not work.strict:
            useful = _runs_worth_a_joker(work.joker_use[cell], runs) - held if count == 0 or weight < 0 else 0
            extras = min(extras, max(useful, 0))
        for extra in range(max(0, short - held), extras + 1):
            uses = reserved | tiles << USES_TILES | (pinned + extra) << USES_JOKERS
            for vacancies in range(min(work.vacancies[cell], held + extra - short), -1, -1):
                rest = held + extra - vacancies
                for groups in range(min(rest - short, held if extra == 0 or work.strict else 0) + 1):
                    places = (rest - groups) << TO_RUNS | vacancies << TO_VACANCIES | groups << TO_GROUPS
                    pushed = _push_if_viable(work, top, colour, rank, state, loss, uses | places)
                    if pushed > top and (not work.strict or _passes_strictly(work, top, cell, runs)):
                        top = pushed
    return top


@inner
def _runs_worth_a_joker(joker_use: int, runs: int) -> int:
    """How many runs could pass through a cell with a joker's help, and none be better off without it."""
    if joker_use == STARTS:
        return _ANY_NUMBER_OF_RUNS
    return short_runs(runs) + (field(runs, LONGS) if joker_use == BRIDGES else 0)


@inner
def usable_longs(work: Work, cell: int, jokers: int) -> int:
    """The most runs that could pass through a cell, if one of them is already finished."""
    may_help = work.joker_use[cell] >= BRIDGES or work.wanted[cell] > 0
    return int(work.most[cell] + (jokers if may_help else 0))


@inner
def _jokers_for_runs(work: Work, cell: int, runs: int) -> int:
    """The jokers that so many runs need to pass through a cell."""
    if work.cell_stage[cell] < 0 and runs > 0:
        return MOST_JOKERS + 1
    return int(max(0, runs - work.most[cell]))


@inlined
def _push_if_viable(work: Work, top: int, colour: int, rank: int, state: int, loss: int, choice: int) -> int:
    cell = colour * RANKS + rank
    runs = runs_of(state, colour)
    to_runs, to_groups = field(choice, TO_RUNS), field(choice, TO_GROUPS)
    # Going on with a finished run is never worse than starting another, so the count decides everything.
    continued = min(field(runs, LONGS), to_runs - short_runs(runs))
    ones = to_runs - short_runs(runs) - continued
    twos = field(runs, ONES)
    if loss > 0 and work.weight[cell] > 0 and continued < field(runs, LONGS):
        return top  # A tile stays on the rack that could lengthen a run.
    if (ones > 0 and rank >= RANKS - 2) or (twos > 0 and rank == RANKS - 1):
        return top  # A short run would have to go past 13.
    state -= field(choice, USES_JOKERS) << JOKERS_LEFT
    jokers = field(state, JOKERS_LEFT)
    needed = _jokers_for_runs(work, cell + 1, ones + twos) + _jokers_for_runs(work, cell + 2, ones)
    state += to_groups << GROUPED
    state += max(0, to_groups - field(state, GROUPS)) << GROUPS
    owed = _jokers_for_groups(work, colour, rank, state)
    if needed + total_reserved(choice) + owed > jokers:
        return top
    longs = field(runs, TWOS) + continued + work.kept_ends[cell]
    longs = min(longs, max(0, usable_longs(work, cell + 1, jokers) - ones - twos)) if rank < RANKS - 1 else 0
    after = ones << ONES | twos << TWOS | longs << LONGS
    shift = colour * COLOUR_BITS
    state = state & ~(COLOUR_MASK << shift) | after << shift
    choice |= needed << (RESERVED + DIGIT_BITS * colour) | owed << OWED_TO_GROUPS
    return push(work, top, state, loss, choice)


@inlined
def _jokers_for_groups(work: Work, colour: int, rank: int, state: int) -> int:
    """Jokers that this rank's groups need even if the colours to come give them all they can."""
    groups = field(state, GROUPS)
    if groups == 0:
        return 0
    missing = SHORTEST_SET * groups - ((state >> GROUPED) & GROUPED_MASK)
    for later in range(1, COLOURS):
        free = work.most[later * RANKS + rank] - short_runs(runs_of(state, later))
        missing -= max(0, min(groups, free)) * (later > colour)
    return max(0, missing)


@inner
def _passes_strictly(work: Work, option: int, cell: int, runs: int) -> bool:
    """Add to an option what only a strict search follows: its points, and sets that are all jokers."""
    state, choice = work.options[option, OPTION_STATE], work.options[option, OPTION_CHOICE]
    state = score(state, (cell % RANKS + 1) * (field(choice, USES_TILES) + field(choice, USES_JOKERS)))
    if work.most[JOKER] >= SHORTEST_SET:
        colour, mark = cell // RANKS, _all_jokers_mark(runs, choice)
        if runs >> ALL_JOKERS == ALL_JOKERS_LONG and field(choice, TO_RUNS) == short_runs(runs):
            return False
        if mark == ALL_JOKERS_LONG and field(runs_of(state, colour), LONGS) == 0:
            return False
        state |= mark << (colour * COLOUR_BITS + ALL_JOKERS)
        if field(choice, TO_GROUPS) > 0 and field(choice, USES_TILES) > 0:
            state |= 1 << GROUPS_HAVE_TILE
    work.options[option, OPTION_STATE] = state
    return True


@inner
def _all_jokers_mark(runs: int, choice: int) -> int:
    # One number tile in the cell is enough: it can change places with a joker of the one all-joker set.
    if field(choice, USES_TILES) > 0 or field(choice, TO_RUNS) == 0:
        return 0
    mark = runs >> ALL_JOKERS
    if mark == ALL_JOKERS_LONG or (mark == 2 and field(runs, TWOS) > 0):
        return ALL_JOKERS_LONG
    return min(mark + 1, 2)


@inlined
def groups_options(work: Work, top: int, rank: int, state: int, last_choice: int) -> int:
    """Close the groups of a rank. The choice is how many jokers join them."""
    reserved = last_choice & RESERVED_MASK
    grouped, groups = (state >> GROUPED) & GROUPED_MASK, field(state, GROUPS)
    if grouped == 0:
        return push(work, top, state, 0, reserved)
    if work.strict and work.most[JOKER] >= SHORTEST_SET and not (state >> GROUPS_HAVE_TILE) & 1:
        return top
    state &= ~GATHERING_MASK
    spare = field(state, JOKERS_LEFT) - total_reserved(reserved)
    for jokers in range(max(0, SHORTEST_SET * groups - grouped), spare + 1):
        if grouped + jokers != _UNGROUPABLE:
            after = score(state - (jokers << JOKERS_LEFT), (rank + 1) * jokers)
            top = push(work, top, after, 0, reserved | jokers << USES_JOKERS)
        if not work.strict:
            break
    return top
