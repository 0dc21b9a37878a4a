"""Who sits with whom at an event."""

from collections.abc import Callable, Hashable, Sequence
from itertools import accumulate, pairwise
from random import Random
from typing import TypeVar

from rummikub._rules.seating_rotation import rotated_rounds
from rummikub._rules.seating_swaps import Round, Swaps

Player = TypeVar("Player", bound=Hashable)


def table_sizes(count: int) -> list[int]:
    """As many fours as the number allows, and then threes. Five sit as three and two."""
    if count == 5:
        return [3, 2]
    if count < 3:
        return [count] if count else []
    threes = -count % 4
    return [4] * ((count - 3 * threes) // 4) + [3] * threes


def standing_round(ranked: Sequence[Player]) -> list[list[Player]]:
    """Seats neighbours in the standings together, the leaders at the first table."""
    ends = accumulate(table_sizes(len(ranked)), initial=0)
    return [list(ranked[start:end]) for start, end in pairwise(ends)]


def mixed_rounds(
    players: Sequence[Player],
    rounds: int,
    rng: Random,
    earlier: Sequence[Sequence[Sequence[Player]]] = (),
    checkpoint: Callable[[], None] = lambda: None,
) -> list[list[list[Player]]]:
    """Rounds of tables at which few meet again, and the smaller tables are shared out evenly.

    `earlier` holds the rounds already played, in which others may have sat. The work is bounded, and
    `checkpoint` is called between its steps.
    """
    order = rng.sample(players, len(players))
    number = {player: at for at, player in enumerate(order)}
    played = [[[number.get(player) for player in table] for table in tables] for tables in earlier]
    sizes = table_sizes(len(order))

    best = Swaps(len(order), played, _taking_turns(len(order), rounds, rng))
    best.improve(rng, checkpoint)
    if best.repeats and not earlier and (rotated := rotated_rounds(sizes, rounds, rng, checkpoint)):
        best = Swaps(len(order), played, rotated)
        best.improve(rng, checkpoint)
    return [
        # Shuffled, since the first seat leads.
        [[order[at] for at in rng.sample(table, len(table))] for table in tables]
        for tables in best.rounds
    ]


def _taking_turns(count: int, rounds: int, rng: Random) -> list[Round]:
    """Random rounds, but for the smaller tables, at which everybody sits in turn."""
    sizes = table_sizes(count)
    small = sum(size for size in sizes if size < sizes[0])
    made = []
    for at in range(rounds):
        queue = [(at * small + place) % count for place in range(count)]
        made.append(
            standing_round(rng.sample(queue[small:], count - small) + rng.sample(queue[:small], small))
        )
    return made
