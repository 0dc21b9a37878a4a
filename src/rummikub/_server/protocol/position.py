"""A position, as every route takes it."""

from typing import Annotated

from pydantic import Field

from rummikub._rules.position import Position
from rummikub._rules.position_json import read_table, read_tiles
from rummikub._rules.ruleset import RuleSetName
from rummikub._server.protocol.basics import (
    MOST_TILES,
    Incoming,
    TableRules,
    TableText,
    TileText,
    chosen_rules,
)

TileList = Annotated[list[TileText], Field(max_length=MOST_TILES)]


class GivenPosition(Incoming):
    table: TableText | str = ""
    rack: TileList | str
    """A list or typed notation, as is `table`."""
    opened: bool = True
    rules: TableRules | RuleSetName = "standard"

    def to_position(self) -> Position:
        """Raises `BadPosition` unless it could be met in a game."""
        rules = chosen_rules(self.rules)
        table, rack = read_table(self.table, "the table"), read_tiles(self.rack, "the rack")
        position = Position(table, rack, self.opened, rules)
        position.check()
        return position
