"""The solver's answer."""

from dataclasses import dataclass

from rummikub._rules.tiles import Table, Tiles


@dataclass(frozen=True, slots=True)
class Move:
    """A legal turn that lays tiles."""

    table: Table
    """The whole table after the move."""
    laid: Tiles
    """The tiles that came from the rack."""
    tidiest: bool = False
    """Whether it is certain that no equally good move keeps more sets whole."""
