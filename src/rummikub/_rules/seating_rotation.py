"""Seatings with no repeat that are too tight for swaps to find, such as 24 people over seven rounds.

Players stand in rings of one length, and a few outside them. Each round is the first with all rings turned
alike, so only the first is searched for: no two of its pairs may be turned into each other. A ring may have
two axes. Tables are filled up to four with dummies, who then leave.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations
from random import Random

from rummikub._rules.seating_swaps import Round

# With more seats, an attempt takes too long.
_MOST_SEATS = 48
_ATTEMPTS = 30
_STEPS_AN_ATTEMPT = 8000
_DUMMIES_TRIED = 300


def rotated_rounds(
    sizes: list[int], count: int, rng: Random, checkpoint: Callable[[], None]
) -> list[Round] | None:
    seats = 4 * len(sizes)
    shapes = list(_shapes(seats, count)) if seats <= _MOST_SEATS else []
    for attempt in range(_ATTEMPTS if shapes else 0):
        checkpoint()
        turns = _turns(seats, *shapes[attempt % len(shapes)])
        if first := _first_round(turns, rng):
            rounds = [[[turn[player] for player in table] for table in first] for turn in turns]
            if found := _without_dummies(rounds, count, seats - sum(sizes), rng):
                return found
    return None


def _shapes(seats: int, count: int) -> Iterator[tuple[int, int]]:
    """The two axes of each ring that is long enough, and leaves those outside a table each."""
    for length in range(max(2, count), (seats - 1) // 3 + 1):
        if 4 * (seats % length) <= seats:
            yield from ((across, length // across) for across in (1, 2, 3) if length % across**2 == 0)


def _turns(seats: int, across: int, around: int) -> list[list[int]]:
    """For each turn of the rings, where it takes each player."""
    length = across * around

    def turned(player: int, by: int) -> int:
        if player >= seats - seats % length:
            return player
        ring, place = divmod(player, length)
        return ring * length + (place // around + by // around) % across * around + (place + by) % around

    return [[turned(player, by) for player in range(seats)] for by in range(length)]


def _first_round(turns: list[list[int]], rng: Random) -> Round | None:
    seats = len(turns[0])
    # One bit for all the pairs that turn into each other. Those that come twice get bit 0, always used.
    kinds = [[0] * seats for _ in range(seats)]
    for bit, (one, other) in enumerate(combinations(range(seats), 2), 1):
        if not kinds[one][other]:
            pairs = {frozenset((turn[one], turn[other])) for turn in turns}
            for first, second in pairs:
                kinds[first][second] = kinds[second][first] = 1 << bit if len(pairs) == len(turns) else 1
    steps = _STEPS_AN_ATTEMPT

    def seat(table: list[int], choices: list[int], standing: list[int], used: int) -> Round | None:
        nonlocal steps
        if len(table) == 4:
            rest = [player for player in standing if player not in table]
            later = seat(rest[:1], rest[1:], rest, used) if rest else []
            return None if later is None else [table, *later]
        steps -= 1
        for at, player in enumerate(choices):
            taken = used
            for mate in table:
                if taken & kinds[player][mate]:
                    break
                taken |= kinds[player][mate]
            else:
                found = seat([*table, player], choices[at + 1 :], standing, taken)
                if found or steps < 0:
                    return found
        return None

    # Those outside the rings are the hardest to seat, so they come first.
    order = sorted(rng.sample(range(seats), seats), key=lambda player: turns[1][player] != player)
    return seat(order[:1], order[1:], order, 1)


def _without_dummies(rounds: list[Round], count: int, dummies: int, rng: Random) -> list[Round] | None:
    """Chooses dummies, and rounds in which they sit apart, so that the tables of three are shared best."""
    seats = 4 * len(rounds[0])
    options = []
    for _ in range(_DUMMIES_TRIED):
        chosen = set(rng.sample(range(seats), dummies))
        apart = [tables for tables in rounds if all(len(chosen.intersection(table)) < 2 for table in tables)]
        if len(apart) >= count:
            number = {player: at for at, player in enumerate(sorted(set(range(seats)) - chosen))}
            options.append(
                [
                    sorted(
                        ([number[p] for p in table if p in number] for table in tables), key=len, reverse=True
                    )
                    for tables in rng.sample(apart, count)
                ]
            )
    return min(options, key=_unevenness, default=None)


def _unevenness(rounds: list[Round]) -> int:
    at_three = Counter(player for tables in rounds for table in tables if len(table) < 4 for player in table)
    return sum(times**2 for times in at_three.values())
