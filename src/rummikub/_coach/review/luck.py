"""How often a player drew a tile that helped, against how often the pool would have given one."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from math import sqrt
from typing import Literal, NamedTuple

from rummikub._coach.record import PlayedTurn
from rummikub._rules.position import Position
from rummikub._rules.tiles import Tiles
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
    without_it, copies = _most_tiles(position, ()), Counter(pool)
    helps = {tile for tile in copies if _most_tiles(position, (tile,)) > without_it}
    chance = sum(copies[tile] for tile in helps) / len(pool)
    return Luck(
        luck.draws + 1,
        luck.helpful + (pool[0] in helps),
        luck.expected + chance,
        luck.variance + chance * (1 - chance),
    )


def _most_tiles(position: Position, extra: Tiles) -> int:
    move = solve(replace(position, rack=position.rack + extra), tidy=False)
    return len(move.laid) if move else 0
