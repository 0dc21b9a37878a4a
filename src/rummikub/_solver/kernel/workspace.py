"""All the memory of one search, as one record, so that the search itself allocates nothing.

A *cell* is a number tile's code: colour * 13 + rank, where the rank is the number less one.
The search passes through *stages* in order: rank by rank, a stage for each colour's cell and one
that closes the rank's groups. A tidy search adds a stage for each *block*: one way to keep an old set.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# Numba turns a record's fields into attributes, which no static type describes.
Work = Any
Workspace = NDArray[np.void]
Integers = NDArray[np.int64]

COLOURS = 4
RANKS = 13
JOKER = 52
KINDS = 53
SHORTEST_SET = 3
# The large set has the most of everything.
MOST_COPIES = 3
MOST_JOKERS = 4
MOST_TILES = 160
MOST_SETS = MOST_TILES // SHORTEST_SET + 1
MOST_BLOCKS = 560  # `r7 j j j j` alone can be kept in 495 ways
MOST_STAGES = RANKS * (COLOURS + 1) + MOST_BLOCKS
MOST_OPTIONS = 1 << 16  # of all the stages on one path together
MEMO_SIZE = 1 << 18
MOST_GROUPS = MOST_COPIES + MOST_JOKERS  # of one rank
RANKED_ROWS = RANKS * (COLOURS + 1) * (MOST_GROUPS + 1) * (MOST_JOKERS + 1)
RANKED_LENGTH = 128
SET_END = 255
"""A byte that is no tile's code."""
_PADDED_KINDS = KINDS + 3
"""The search looks a few cells ahead without checking for the end."""

IMPOSSIBLE = 1 << 60
"""The loss of what cannot be done."""
OUT_OF_EFFORT = -1

CELL_STAGE, GROUPS_STAGE, BLOCK_STAGE = range(3)

# A joker can be of no use, finish a short run, also carry a finished run on, or also start a run.
NO_USE, FINISHES, BRIDGES, STARTS = range(4)

# A block's columns. TILES and JOKERS are masks of cells. A run has a FIRST and a LAST cell. A group has
# its rank in FIRST, -1 in LAST, and in VACANCY the cell that may still join it, or -1.
OLD_SET, TILES, JOKERS, FIRST, LAST, VACANCY = range(6)
BLOCK_COLUMNS = 6

# A frame's columns: how its stage was reached, the options left to try, and the least loss seen below it.
STATE, KEEP_STATE, SPENT, NEXT, END, BOUND, CHOICE = range(7)
FRAME_COLUMNS = 8  # one spare, so that a row's address is a shift

# An option's columns: the state that it leads to, what it loses, and its choice.
OPTION_STATE, OPTION_LOSS, OPTION_CHOICE, OPTION_COLUMNS = range(4)

# A memo entry's columns: its key, in which the stamp is `memo_stamp` plus the stage, and its lower bound.
MEMO_STATE, MEMO_KEEP_STATE, MEMO_STAMP, MEMO_BOUND, MEMO_COLUMNS = range(5)


def _integers(shape: int | tuple[int, ...], *names: str) -> list[tuple[str, str, tuple[int, ...]]]:
    return [(name, "i8", shape if isinstance(shape, tuple) else (shape,)) for name in names]


_PROBLEM = [
    # By tile: the fewest and the most copies to use, and what a copy above the fewest is worth.
    *_integers(_PADDED_KINDS, "least", "most", "weight"),
    # By cell: how many tiles or jokers the exact-tile rule wants there.
    *_integers(_PADDED_KINDS, "wanted"),
    *_integers((), "points", "strict"),
    *_integers(MOST_JOKERS + 1, "final_loss"),
]
_BLOCKS = [
    *_integers((), "block_count", "old_set_count"),
    *_integers((MOST_BLOCKS, BLOCK_COLUMNS), "blocks"),
    *_integers(MOST_SETS, "is_kept", "first_block_stage", "last_block_stage"),
    # By cell: kept groups that it may join, and kept runs that end on it.
    *_integers(KINDS, "vacancies", "kept_ends"),
    # By rank: jokers of kept sets that have left the state already, but lie at this rank or above.
    *_integers(RANKS + 1, "kept_jokers"),
]
_SEARCH = [
    *_integers((), "stage_count", "visited", "visit_limit", "effort_limit"),
    *_integers(RANKS + 1, "rank_stage"),
    # By cell: what a joker that is free to go anywhere could do there, and its stage or -1.
    *_integers(_PADDED_KINDS, "joker_use", "cell_stage"),
    *_integers(MOST_STAGES, "stage_kind", "stage_subject", "stage_rank", "opens_rank"),
    # By stage: the part of the keep state's hash that no longer matters after it, and the best choice found.
    *_integers(MOST_STAGES, "expiring", "best_path"),
    # By breaks left, rank and jokers left: a loss that the ranks from there on cannot avoid.
    *_integers((MOST_SETS + 1, RANKS + 1, MOST_JOKERS + 1), "unavoidable"),
    *_integers((MOST_STAGES + 1, FRAME_COLUMNS), "frames"),
    *_integers((MOST_OPTIONS, OPTION_COLUMNS), "options"),
]
_MEMOS = [
    *_integers((), "memo_mask", "memo_stamp", "is_memo_ranked"),
    *_integers((MEMO_SIZE, MEMO_COLUMNS), "memo"),
    *_integers(RANKED_ROWS, "ranked_count"),
    *_integers((RANKED_ROWS, RANKED_LENGTH), "ranked_merit", "ranked_bound"),
]
_ANSWER = [
    *_integers((), "set_count", "breaks", "finished"),
    *_integers(KINDS, "used"),
    *_integers(MOST_SETS, "set_size", "set_tail", "set_vacancy"),
    *_integers((MOST_SETS, RANKS), "sets"),
]

WORK = np.dtype(_PROBLEM + _ANSWER + _BLOCKS + _SEARCH + _MEMOS, align=True)


def new_workspace() -> Workspace:
    """Memory for one search at a time. It may be reused without end, but not shared between threads."""
    return np.zeros(1, WORK)
