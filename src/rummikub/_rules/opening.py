"""What loose tiles are worth as an opening.

The search is exact. It stays small because an opening needs at most 50 points: many tiles reach that
at once, and tiles that fall short are few or low, so that their sum is a close bound.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations

from rummikub._rules.ruleset import Rules
from rummikub._rules.sets import LARGEST_GROUP, SHORTEST_SET
from rummikub._rules.tiles import COLOUR_LETTERS, HIGHEST, JOKER, Tile

# A row is the tiles of one colour as an int, with a byte that counts the copies of each number.
# Swapping two colours changes no worth, so rows are kept sorted, and the last holds the highest tile.
_BITS = 8
_ONE = [1 << _BITS * number for number in range(HIGHEST + 1)]


def holds_opening(rack: Iterable[Tile], rules: Rules) -> bool:
    """Whether the rack alone makes an opening."""
    needed = max(1, rules.opening_points)
    return opening_worth(rack, needed) == needed


def opening_worth(tiles: Iterable[Tile], enough: int) -> int:
    """The most that sets made from `tiles` alone are worth, or `enough` if they reach that."""
    best = 0
    reached: dict[tuple[int, ...], int] = {}

    def extend(rows: list[int], total: int, jokers: int, points: int) -> None:
        """`points` are in sets, and `rows` add up to `total`. The highest tile joins a set or stays out."""
        nonlocal best
        best = max(best, points)
        rows.sort()
        *others, row = rows
        if not row or reached.get(left := (jokers, *rows), -1) >= points:
            return
        reached[left] = points
        top = (row.bit_length() - 1) // _BITS
        bound = points + total + _most_from_jokers(top, jokers)
        for worth, wild, spent, rest in _runs(row, top, jokers):
            if best >= min(enough, bound):
                return
            if points + worth + total - spent + _most_from_jokers(top, jokers - wild) > best:
                extend([*others, rest], total - spent, jokers - wild, points + worth)
        for size, wild, taken in _groups(tuple(other >= _ONE[top] for other in others), jokers):
            if best >= min(enough, bound):
                return
            after = [each - _ONE[top] * takes for each, takes in zip(rows, taken, strict=True)]
            extend(after, total - (size - wild) * top, jokers - wild, points + size * top)
        copies, lower = divmod(row, _ONE[top])
        if best < min(enough, bound - copies * top):
            extend([*others, lower], total - copies * top, jokers, points)

    loose = list(tiles)
    rows = [0] * len(COLOUR_LETTERS)
    for tile in loose:
        if tile is not JOKER:
            rows[tile.colour] += _ONE[tile.number]
    extend(rows, sum(tile.number for tile in loose), loose.count(JOKER), 0)
    return min(best, enough)


@cache
def _most_from_jokers(top: int, jokers: int) -> int:
    """Jokers are worth most in a line above the highest tile."""
    return sum(min(HIGHEST, top + above) for above in range(1, jokers + 1))


@lru_cache(maxsize=4096)
def _runs(row: int, top: int, jokers: int) -> list[tuple[int, int, int, int]]:
    """For each run whose highest number tile is `top`: its worth, its jokers, its tiles' sum, the row left.

    A joker never takes the place of a tile that is at hand, nor the low end while the high end is free.
    """
    runs = []
    gaps = spent = 0
    for low in range(top, 0, -1):
        if is_at_hand := row % (_ONE[low] << _BITS) >= _ONE[low]:
            row, spent = row - _ONE[low], spent + low
        else:
            gaps += 1
        for high in range(max(top, low + SHORTEST_SET - 1), min(HIGHEST, top + jokers - gaps) + 1):
            if is_at_hand or high == HIGHEST:
                runs.append((sum(range(low, high + 1)), gaps + high - top, spent, row))
    return sorted(runs, reverse=True)


@cache
def _groups(has_mate: tuple[bool, ...], jokers: int) -> list[tuple[int, int, tuple[bool, ...]]]:
    """For each group with the highest tile: its size, its jokers, and which rows give a tile."""
    mates = [index for index, has in enumerate(has_mate) if has]
    return [
        (size, wild, (*(index in chosen for index in range(len(has_mate))), True))
        for wild in range(jokers + 1)
        for size in range(max(SHORTEST_SET, wild + 1), LARGEST_GROUP + 1)
        for chosen in combinations(mates, size - 1 - wild)
    ]
