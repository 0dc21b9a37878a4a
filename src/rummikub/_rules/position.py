"""What one player has to work with in one turn."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from rummikub._rules.errors import BadPosition
from rummikub._rules.faults import describe_invalid
from rummikub._rules.ruleset import STANDARD, Rules, copies_of
from rummikub._rules.sets import is_valid
from rummikub._rules.tiles import Table, Tiles


@dataclass(frozen=True, slots=True)
class Position:
    """The table and the rack of the player to move."""

    table: Table
    rack: Tiles
    opened: bool = True
    rules: Rules = STANDARD

    def check(self) -> None:
        """Raises `BadPosition` unless this could be met in a game."""
        for tile, count in Counter(chain(self.rack, *self.table)).items():
            if count > (most := copies_of(tile, self.rules)):
                message = f"There are {count} copies of {tile} ({tile.name}), but the game has only {most}."
                raise BadPosition(message, "too_many", {"tile": str(tile), "count": count, "most": most})
        for index, tiles in enumerate(self.table):
            if not is_valid(tiles):
                message = f"Set {index + 1} of the table: {describe_invalid(tiles)}"
                if len(tiles) == 1:
                    message += ' Only sets are separated, as in "r4 r5 r6, k7 b7 o7" or [["r4", "r5", "r6"]].'
                raise BadPosition(message, "invalid_set", {"set": index})
