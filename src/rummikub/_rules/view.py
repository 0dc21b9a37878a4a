"""What one seat may know. Computer players and pages get nothing else."""

from itertools import chain
from typing import NamedTuple

from rummikub._rules.actions import Turn
from rummikub._rules.position import Position
from rummikub._rules.ruleset import Rules, full_set
from rummikub._rules.tiles import Table, Tiles, without


class SeatView(NamedTuple):
    """`tile_counts` and `opened` are by seat, this seat's own included."""

    rules: Rules
    seat: int
    rack: Tiles
    table: Table
    pool: int
    tile_counts: tuple[int, ...]
    opened: tuple[bool, ...]
    leader: int = 0
    passes: int = 0
    history: tuple[Turn, ...] = ()
    resigned: frozenset[int] = frozenset()
    """The seats that are out. Their racks still count in `tile_counts`, and their tiles stay unseen."""

    @property
    def position(self) -> Position:
        return Position(self.table, self.rack, self.opened[self.seat], self.rules)

    @property
    def unseen(self) -> Tiles:
        """The tiles that are in the pool or on other racks."""
        return tuple(without(full_set(self.rules), chain(self.rack, *self.table)))
