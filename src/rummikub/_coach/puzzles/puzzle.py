"""A position in which the whole rack can be laid, and one way to do it."""

from dataclasses import dataclass
from typing import Literal

from rummikub._rules.position import Position
from rummikub._rules.tiles import Table, Tile, Tiles, format_table, format_tiles
from rummikub._solver.keeping import kept_sets

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position
    answer: Table
    """The whole table, with the rack laid and as few sets broken as can be."""

    @property
    def broken(self) -> Table:
        """The sets that the answer takes apart."""
        kept = kept_sets(self.position.table, self.answer).values()
        return tuple(tiles for index, tiles in enumerate(self.position.table) if index not in kept)

    def to_line(self) -> str:
        """As the bank holds it: the rack, the sets that stay, the sets that go, and their successors."""
        stay, go, come = [], [], list(self.answer)
        for tiles in self.position.table:
            if tiles in come:
                come.remove(tiles)
                stay.append(tiles)
            else:
                go.append(tiles)
        return " | ".join([format_tiles(self.position.rack), *map(format_table, (stay, go, come))])

    @staticmethod
    def from_line(line: str) -> "Puzzle":
        (rack,), stay, go, come = map(_sets, line.split("|"))
        return Puzzle(Position(stay + go, rack), stay + come)


def _sets(text: str) -> tuple[Tiles, ...]:
    return tuple(tuple(map(Tile, tiles.split())) for tiles in text.split(",") if tiles.strip())
