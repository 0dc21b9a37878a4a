"""The two kind levels. They play one small step after another, and overlook some as a person does."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from rummikub._players import small_plays
from rummikub._players.rack_sets import openings
from rummikub._players.small_plays import Play
from rummikub._rules.judge import judge
from rummikub._rules.sets import in_order
from rummikub._rules.tiles import JOKER, Table, Tile, Tiles, tiles_on, without
from rummikub._rules.view import SeatView

BEGINNER = (0.7,)
CASUAL = (0.97, 0.7, 0.35)
"""The chance of noticing a play, by the number of sets that it breaks."""


def family_move(view: SeatView, eyesight: tuple[float, ...], random: Random) -> Table | None:
    # Passing is giving one's word that there is no move, so everyone looks twice for a plain one first.
    glance = _Glance(eyesight if view.pool else (1.0, *eyesight[1:]), random, {})
    table, rack = tuple(map(in_order, view.table)), list(view.rack)
    if not view.opened[view.seat]:
        opening = next(openings(view.rack, view.rules.opening_points), None)
        if opening is None or not glance.notices(Play(tuple(tiles_on(opening)))):
            return None
        table, rack = table + opening, without(rack, tiles_on(opening))
    may_touch = view.opened[view.seat] or view.rules.play_on
    while True:
        plays = _plays(table if may_touch else (), rack, len(eyesight) > 1, view.pool)
        noticed = filter(glance.notices, plays)
        play = next((play for play in noticed if _keeps_joker_rule(view, play.on(table))), None)
        if play is None:
            return table if len(rack) < len(view.rack) else None
        table, rack = play.on(table), without(rack, play.laid)


def _keeps_joker_rule(view: SeatView, table: Table) -> bool:
    """Each play keeps it alone, but one can leave a set whose joker the next reads as another tile."""
    return view.rules.joker_rule == "free" or judge(view.position, table) is None


@dataclass(frozen=True, slots=True)
class _Glance:
    """What a player notices in one turn. Tiles that were overlooked once stay overlooked."""

    eyesight: tuple[float, ...]
    random: Random
    noticed: dict[tuple[Tiles, int], bool]

    def notices(self, play: Play) -> bool:
        key = (play.laid, play.broken)
        if key not in self.noticed:
            self.noticed[key] = self.random.random() < self.eyesight[play.broken]
        return self.noticed[key]


def _plays(table: Table, rack: list[Tile], rearranges: bool, pool: int) -> Iterator[Play]:
    """The plays at hand, in the order in which a person looks for them: jokers come last."""
    plain = [tile for tile in rack if tile is not JOKER]
    yield from small_plays.new_sets(plain, 0)
    yield from small_plays.additions(table, plain)
    if rearranges:
        yield from small_plays.splits(table, plain)
        yield from small_plays.joker_swaps(table, plain)
        yield from small_plays.borrowings(table, plain)
    if JOKER in rack:
        yield from small_plays.new_sets(plain, rack.count(JOKER) if len(plain) == 1 else 1)
        if not plain or not pool:
            yield from small_plays.additions(table, [JOKER])
