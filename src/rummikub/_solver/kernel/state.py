"""What the future of a sweep depends on, packed into one integer.

For each colour: how many open runs have one tile, two tiles, and three or more, and a `bare` mark.
Then the jokers left, the groups being gathered at this rank, and the opening points still missing.
"""

from .compiling import inner

COLOUR_BITS = 11
COLOUR_MASK = (1 << COLOUR_BITS) - 1
ONES, TWOS, LONGS, BARE = 0, 3, 6, 9
JOKERS_LEFT = 44
GROUPED, GROUPS, ANCHORED = 47, 52, 55
GATHERING_MASK = 0x1FF << GROUPED
POINTS_MISSING = 56

# With three jokers or more, a set might hold no number tile. The `bare` mark counts the latest cells of a
# colour that held jokers only, up to 2. It is BARE_LONG while a finished run still lacks a number tile.
# ANCHORED says that this rank's groups have one.
BARE_LONG = 3

# A choice at a cell, three bits each: number tiles, jokers, and how many of them go to runs, to kept groups
# and to new groups. Above them, four bits a colour: jokers that its open runs are sure to need.
USES_TILES, USES_JOKERS, TO_RUNS, TO_VACANCIES, TO_GROUPS, DEBTS = 0, 3, 6, 9, 12, 16
DEBTS_MASK = 0xFFFF << DEBTS


@inner
def field(packed: int, shift: int) -> int:
    """A three-bit count."""
    return (packed >> shift) & 7


@inner
def runs_of(state: int, colour: int) -> int:
    return (state >> (colour * COLOUR_BITS)) & COLOUR_MASK


@inner
def short_runs(runs: int) -> int:
    """The open runs that must go on."""
    return (runs & 7) + ((runs >> TWOS) & 7)


@inner
def score(state: int, points: int) -> int:
    return state - (min(state >> POINTS_MISSING, points) << POINTS_MISSING)


@inner
def total_debt(choice: int) -> int:
    return ((((choice >> DEBTS) & 0xFFFF) * 0x1111) >> 12) & 15
