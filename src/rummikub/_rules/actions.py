"""What a player can do in a turn, and what the others see of it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from rummikub._rules.tiles import Table, Tiles

PENALTY_TILES = 3


@dataclass(frozen=True, slots=True)
class Lay:
    """End the turn with this table."""

    table: Table
    timed_out: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Draw:
    """Take a tile, or pass if the pool is empty."""

    timed_out: bool = False
    penalty: bool = False
    """The clock ran out on an illegal table, which costs three tiles."""


Action = Lay | Draw


class Turn(NamedTuple):
    """A finished turn, as everyone at the table saw it."""

    seat: int
    kind: Literal["lay", "draw", "pass"]
    table: Table
    """The table after the turn."""
    laid: Tiles = ()
    drawn: int = 0
    timed_out: bool = False
