"""Who won a game, and what everyone scores."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rummikub._rules.ruleset import Rules
from rummikub._rules.tiles import Tile, Tiles

NEVER_OPENED = 100
NEVER_OPENED_BY_CHOICE = 200

Ending = Literal["went_out", "lowest_sum", "fewest_tiles", "furthest_from_leader"]
"""`went_out`, or the test that decided a blocked game."""


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int
    ending: Ending
    scores: tuple[int, ...]


def rack_sum(rack: Iterable[Tile], rules: Rules) -> int:
    return sum(tile.number or rules.joker_cost for tile in rack)


def went_out(
    winner: int, racks: Sequence[Tiles], opened: Sequence[bool], held_back: frozenset[int], rules: Rules
) -> Outcome:
    """`held_back` are the seats that once drew or passed while able to open."""

    def payment(seat: int) -> int:
        if rules.penalises_never_opening and not opened[seat]:
            return NEVER_OPENED_BY_CHOICE if seat in held_back else NEVER_OPENED
        return rack_sum(racks[seat], rules)

    return _settle(winner, "went_out", [payment(seat) for seat in range(len(racks))])


def blocked(racks: Sequence[Tiles], leader: int, rules: Rules) -> Outcome:
    sums = [rack_sum(rack, rules) for rack in racks]
    winner, runner_up, *_ = sorted(
        range(len(racks)), key=lambda seat: (sums[seat], len(racks[seat]), -((seat - leader) % len(racks)))
    )
    ending: Ending = "furthest_from_leader"
    if sums[winner] < sums[runner_up]:
        ending = "lowest_sum"
    elif len(racks[winner]) < len(racks[runner_up]):
        ending = "fewest_tiles"
    return _settle(winner, ending, [points - sums[winner] for points in sums])


def _settle(winner: int, ending: Ending, payments: list[int]) -> Outcome:
    scores = [-payment for payment in payments]
    scores[winner] = sum(payments)
    return Outcome(winner, ending, tuple(scores))
