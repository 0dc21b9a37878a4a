"""What the future of a sweep depends on, packed into one integer.

For each colour: how many open runs have one tile, two tiles, and three or more, and an all-jokers mark.
Then the jokers left, the groups being gathered at this rank, and the opening points still missing.
Unless it is a mask or a width, a constant here is the bit at which a field starts.
"""

from .compiling import inner

FIELD_MASK = 0b111
"""Most fields are counts of three bits."""

COLOUR_BITS = 11
COLOUR_MASK = (1 << COLOUR_BITS) - 1
ONES, TWOS, LONGS, ALL_JOKERS = 0, 3, 6, 9
JOKERS_LEFT = 44
# The tiles given to this rank's groups, the groups that they need, and whether one is a number tile.
GROUPED, GROUPS, GROUPS_HAVE_TILE = 47, 52, 55
POINTS_MISSING = 56
GROUPED_MASK = (1 << (GROUPS - GROUPED)) - 1
GATHERING_MASK = (1 << POINTS_MISSING) - (1 << GROUPED)

# With three jokers or more, a set might hold no number tile. The all-jokers mark counts the latest cells of
# a colour that held jokers only, up to 2. It has this value while a finished run still lacks a number tile.
ALL_JOKERS_LONG = 3

# A choice at a cell: number tiles, jokers, and how many of them go to runs, to kept groups and to new groups.
USES_TILES, USES_JOKERS, TO_RUNS, TO_VACANCIES, TO_GROUPS = 0, 3, 6, 9, 12
# Above them, one hexadecimal digit a colour: the jokers that its open runs are sure to need.
RESERVED = 16
DIGIT_BITS, DIGIT_MASK = 4, 0xF
RESERVED_MASK = 0xFFFF << RESERVED
OWED_TO_GROUPS = 32
"""Above those, the jokers that this rank's groups are sure to need."""


@inner
def field(packed: int, shift: int) -> int:
    return (packed >> shift) & FIELD_MASK


@inner
def runs_of(state: int, colour: int) -> int:
    return (state >> (colour * COLOUR_BITS)) & COLOUR_MASK


@inner
def short_runs(runs: int) -> int:
    """The open runs that must go on."""
    return ((runs >> ONES) & FIELD_MASK) + ((runs >> TWOS) & FIELD_MASK)


@inner
def score(state: int, points: int) -> int:
    return state - (min(state >> POINTS_MISSING, points) << POINTS_MISSING)


@inner
def total_reserved(choice: int) -> int:
    # Multiplying four digits by 0x1111 adds them all up in the fourth.
    return ((((choice & RESERVED_MASK) >> RESERVED) * 0x1111) >> (3 * DIGIT_BITS)) & DIGIT_MASK
