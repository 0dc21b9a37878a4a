"""How often a player drew a tile that helped, against how often the pool would have given one."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from math import sqrt
from typing import Literal, NamedTuple

from rummikub._coach.record import PlayedTurn
from rummikub._rules.position import Position
from rummikub._rules.tiles import HIGHEST, JOKER, TILES, Table, Tile, Tiles, tile_of
from rummikub._solver.solve import solve

Fortune = Literal["very_unlucky", "unlucky", "average", "lucky", "very_lucky"]


class Luck(NamedTuple):
    draws: int = 0
    helpful: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def fortune(self) -> Fortune:
        deviations = (self.helpful - self.expected) / sqrt(self.variance) if self.variance else 0
        if abs(deviations) < 1:
            return "average"
        if deviations > 0:
            return "very_lucky" if deviations >= 2 else "lucky"
        return "very_unlucky" if deviations <= -2 else "unlucky"


def luck_by_seat(turns: Iterable[PlayedTurn], seats: int) -> list[Luck]:
    luck = [Luck()] * seats
    for turn in turns:
        position = turn.before.position
        for taken, tile in enumerate(turn.drawn):
            luck[turn.seat] = _after_draw(luck[turn.seat], position, turn.before.pool[taken:])
            position = replace(position, rack=(*position.rack, tile))
    return luck


def _after_draw(luck: Luck, position: Position, pool: Tiles) -> Luck:
    """A tile helps if more tiles can be laid with it than without, on the table as it stands."""
    best, copies = solve(position, tidy=False), Counter(pool)
    without_it, fitting = (len(best.laid), _fitting(position, best.table)) if best else (0, set())
    helps = {tile for tile in copies if tile in fitting or _most_tiles(position, tile) > without_it}
    chance = sum(copies[tile] for tile in helps) / len(pool)
    return Luck(
        luck.draws + 1,
        luck.helpful + (pool[0] in helps),
        luck.expected + chance,
        luck.variance + chance * (1 - chance),
    )


def _fitting(position: Position, after: Table) -> set[Tile]:
    """Tiles that plainly add to the turn that ends with `after`. For a large rack that is most of them."""
    may_extend_table = position.opened or position.rules.play_on
    fitting: set[Tile] = set()
    for tiles in after if may_extend_table else after[len(position.table) :]:
        if JOKER in tiles:
            continue
        ordered = sorted(tiles)
        first, last = ordered[0], ordered[-1]
        if first.number == last.number:
            fitting |= {tile for tile in TILES if tile.number == first.number and tile not in tiles}
        else:
            ends = (first.number - 1, last.number + 1)
            fitting |= {tile_of(first.colour, number) for number in ends if 1 <= number <= HIGHEST}
            # A second copy splits a long run in two.
            fitting.update(ordered[2:-2])
    return fitting


def _most_tiles(position: Position, extra: Tile) -> int:
    move = solve(replace(position, rack=(*position.rack, extra)), tidy=False)
    return len(move.laid) if move else 0
