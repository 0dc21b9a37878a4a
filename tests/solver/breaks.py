from rummikub import solve
from rummikub._solver.keeping import kept_sets


def fewest_breaks_to_go_out(position):
    """How many sets must be broken to lay the whole rack, or None if it cannot be laid."""
    move = solve(position, must_lay=position.rack, effort=1 << 49)
    return None if move is None else len(position.table) - len(kept_sets(position.table, move.table))
