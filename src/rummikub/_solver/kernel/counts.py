"""The search for other compiled code, such as a computer player's rollouts: counts in, counts out.

Every array has 53 int64 entries, by tile code. Jokers on the table are free. Nothing is checked:
a tile has at most three copies, and there are at most four jokers.
"""

from .compiling import inner, pasted
from .fields import work_in
from .search import search
from .workspace import IMPOSSIBLE, KINDS, Integers, Work, Workspace

NO_LAY = -IMPOSSIBLE


@inner
def _load(work: Work, table: Integers, rack: Integers) -> None:
    for tile in range(KINDS):
        work.least[tile], work.most[tile] = table[tile], table[tile] + rack[tile]
        work.wanted[tile], work.weight[tile] = 0, 1


@pasted
def _is_solvable(workspace: Workspace, points: int) -> bool:
    return (
        search(workspace, points, 0, IMPOSSIBLE, work_in(workspace).effort_limit or IMPOSSIBLE, 0, 0)
        < IMPOSSIBLE
    )


@inner
def best_lay(
    workspace: Workspace, table: Integers, rack: Integers, weights: Integers, points: int, laid: Integers
) -> int:
    """Fill `laid` with the rack tiles of the greatest weight that make sets with all of `table`.

    Returns their weight, which is 0 if laying nothing is best. For an opening, pass an empty table and
    the `points` to reach; if they are out of reach, `laid` is all zeros and the result is NO_LAY.
    """
    work = work_in(workspace)
    _load(work, table, rack)
    for tile in range(KINDS):
        work.weight[tile], laid[tile] = weights[tile], 0
    if not _is_solvable(workspace, points):
        return NO_LAY
    value = 0
    for tile in range(KINDS):
        laid[tile] = work.used[tile] - table[tile]
        value += laid[tile] * weights[tile]
    return value


@inner
def can_lay_all(workspace: Workspace, table: Integers, rack: Integers, points: int) -> bool:
    """Whether table and rack together make sets, worth `points` or more, with no tile left over."""
    work = work_in(workspace)
    _load(work, table, rack)
    for tile in range(KINDS):
        work.least[tile] = work.most[tile]
    return _is_solvable(workspace, points)


@inner
def limit_effort(workspace: Workspace, stages: int) -> None:
    """Give up on each later question after so many stages, with NO_LAY or False. 0 lifts the limit."""
    work_in(workspace).effort_limit = stages


@inner
def stages_visited(workspace: Workspace) -> int:
    """All the search that this workspace has done: a clock that runs alike on every machine."""
    return int(work_in(workspace).visited)
