"""How a game starts: the shuffle, and who leads."""

from dataclasses import dataclass
from itertools import chain
from random import Random

from rummikub._rules.errors import BadPosition
from rummikub._rules.position import Position
from rummikub._rules.ruleset import FEWEST_SEATS, RACK_SIZE, Rules, full_set
from rummikub._rules.tiles import JOKER, Table, Tile, Tiles, without

LeadDraw = tuple[tuple[tuple[int, Tile], ...], ...]
"""The rounds of a draw for the lead, each a list of seats and what they drew."""


@dataclass(frozen=True, slots=True)
class Deal:
    """Every tile's place before the first turn. The pool is drawn from its front."""

    racks: tuple[Tiles, ...]
    pool: Tiles
    leader: int = 0
    table: Table = ()
    opened: frozenset[int] = frozenset()
    """The seats that count as opened from the start, in a game set up from a position."""

    @property
    def shuffle(self) -> Tiles:
        return tuple(chain(*self.racks, self.pool))

    def check(self, rules: Rules) -> None:
        """Raises `BadPosition` unless this deals out exactly one box of tiles."""
        check_seats(len(self.racks), rules)
        for field, named in (("leader", [self.leader]), ("opened", self.opened)):
            if absent := [seat for seat in named if seat not in range(len(self.racks))]:
                seats = f"seats 0 to {len(self.racks) - 1}"
                raise BadPosition(f'"{field}" names seat {absent[0]!r:.20}, but the table has {seats}.')
        if not all(self.racks):
            raise BadPosition("Every rack needs at least one tile.", "empty_rack")
        Position(self.table, self.shuffle, rules=rules).check()
        if missing := without(full_set(rules), chain(self.shuffle, *self.table)):
            raise BadPosition(f"The deal lacks a {missing[0].name}.")


def check_seats(seats: int, rules: Rules) -> None:
    if not FEWEST_SEATS <= seats <= rules.most_seats:
        raise BadPosition(f"These rules are for {FEWEST_SEATS} to {rules.most_seats} players, not {seats}.")


def shuffled_deal(rules: Rules, seats: int, random: Random, leader: int = 0) -> Deal:
    check_seats(seats, rules)
    tiles = list(full_set(rules))
    random.shuffle(tiles)
    racks = tuple(tuple(tiles[seat * RACK_SIZE : (seat + 1) * RACK_SIZE]) for seat in range(seats))
    return Deal(racks, tuple(tiles[seats * RACK_SIZE :]), leader)


def practice_deal(position: Position, random: Random) -> Deal:
    """Seat 0 moves from `position`, against one opponent who is dealt from what is left."""
    position.check()
    rest = without(full_set(position.rules), chain(position.rack, *position.table))
    if not position.rack:
        raise BadPosition("The rack needs at least one tile.", "empty_rack")
    if not rest:
        raise BadPosition("This position uses every tile, and leaves none for an opponent.", "no_tiles_left")
    random.shuffle(rest)
    # Whatever is on the table, somebody laid it.
    opened = frozenset(seat for seat, has in enumerate((position.opened, bool(position.table))) if has)
    return Deal((position.rack, tuple(rest[:RACK_SIZE])), tuple(rest[RACK_SIZE:]), 0, position.table, opened)


def draw_for_lead(rules: Rules, seats: int, random: Random) -> tuple[int, LeadDraw]:
    """The highest tile leads. Whoever draws a joker draws again, and so do those tied for highest."""
    rounds: list[tuple[tuple[int, Tile], ...]] = []
    numbers = dict.fromkeys(range(seats), 0)
    drawing = list(numbers)
    while True:
        drawn = tuple(zip(drawing, random.sample(full_set(rules), len(drawing)), strict=True))
        rounds.append(drawn)
        numbers.update((seat, tile.number) for seat, tile in drawn)
        drawing = [seat for seat, tile in drawn if tile is JOKER]
        if not drawing:
            numbers = {seat: number for seat, number in numbers.items() if number == max(numbers.values())}
            drawing = list(numbers)
            if len(drawing) == 1:
                return drawing[0], tuple(rounds)
