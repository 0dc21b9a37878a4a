"""What a player can do, and what the others see of it."""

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


@dataclass(frozen=True, slots=True)
class Resign:
    """Leave the game. Unlike the other actions, any seat may take it at any time."""

    seat: int
    ends_game: bool = False
    """The others do not play on, as when they are all computers."""


Action = Lay | Draw | Resign

TurnKind = Literal["lay", "draw", "pass", "resign"]


class Turn(NamedTuple):
    """A finished turn or a resignation, as everyone at the table saw it."""

    seat: int
    kind: TurnKind
    table: Table
    """The table after the turn."""
    laid: Tiles = ()
    drawn: int = 0
    timed_out: bool = False
