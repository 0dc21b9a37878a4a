"""Who won a game, and what everyone scores."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rummikub._rules.ruleset import Rules
from rummikub._rules.tiles import Tile, Tiles

NEVER_OPENED = 100
NEVER_OPENED_BY_CHOICE = 200
LEAST_FOR_RESIGNING = 30

Ending = Literal["went_out", "lowest_sum", "fewest_tiles", "furthest_from_leader", "resigned"]
"""`went_out`, the test that decided a blocked game, or `resigned` if a resignation ended it."""


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int
    ending: Ending
    scores: tuple[int, ...]
    resigned: frozenset[int] = frozenset()

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1: the winner, the others by score, and last all who resigned.

        Equal seats share a place.
        """
        merits = [
            (False, False, 0) if seat in self.resigned else (True, seat == self.winner, score)
            for seat, score in enumerate(self.scores)
        ]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def rack_sum(rack: Iterable[Tile], rules: Rules) -> int:
    return sum(tile.number or rules.joker_cost for tile in rack)


@dataclass(frozen=True, slots=True)
class CountedRack:
    """A rack of real tiles, known only by what a score sheet says of it."""

    sum: int
    size: int

    def __len__(self) -> int:
        return self.size


@dataclass(frozen=True, slots=True)
class FinalRacks:
    """All that scoring needs to know of a game's end. Each way to end is a method."""

    rules: Rules
    racks: Sequence[Tiles | CountedRack]
    opened: Sequence[bool]
    leader: int
    held_back: frozenset[int] = frozenset()
    """The seats that once drew or passed while able to open."""
    resigned: frozenset[int] = frozenset()

    def went_out(self, winner: int) -> Outcome:
        return self._settle(winner, "went_out", self._full_payment)

    def blocked(self) -> Outcome:
        winner, runner_up, *_ = self._lowest_first()
        ending: Ending = "furthest_from_leader"
        if self._sum(winner) < self._sum(runner_up):
            ending = "lowest_sum"
        elif len(self.racks[winner]) < len(self.racks[runner_up]):
            ending = "fewest_tiles"
        return self._settle(winner, ending, lambda seat: self._sum(seat) - self._sum(winner))

    def ended_by_resigning(self) -> Outcome:
        return self._settle(self._lowest_first()[0], "resigned", lambda seat: 0)

    def _sum(self, seat: int) -> int:
        rack = self.racks[seat]
        return rack.sum if isinstance(rack, CountedRack) else rack_sum(rack, self.rules)

    def _full_payment(self, seat: int) -> int:
        if self.rules.penalises_never_opening and not self.opened[seat]:
            return NEVER_OPENED_BY_CHOICE if seat in self.held_back else NEVER_OPENED
        return self._sum(seat)

    def _lowest_first(self) -> list[int]:
        seats = len(self.racks)
        return sorted(
            set(range(seats)) - self.resigned,
            key=lambda seat: (self._sum(seat), len(self.racks[seat]), -((seat - self.leader) % seats)),
        )

    def _settle(self, winner: int, ending: Ending, payment: Callable[[int], int]) -> Outcome:
        """`payment` is for the losers who played to the end."""
        scores = [
            -max(LEAST_FOR_RESIGNING, self._full_payment(seat)) if seat in self.resigned else -payment(seat)
            for seat in range(len(self.racks))
        ]
        scores[winner] -= sum(scores)
        return Outcome(winner, ending, tuple(scores), self.resigned)
