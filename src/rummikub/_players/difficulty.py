"""How hard a move is to see, as the rating of a player who sees it half the time.

This is a model. Its numbers are chosen, and not fitted to people's games.
"""

from collections.abc import Iterator
from math import log10
from random import Random
from typing import NamedTuple

from rummikub._rules.position import Position
from rummikub._rules.sets import joker_namings
from rummikub._rules.tiles import JOKER, Table, Tile, Tiles, tiles_on, without

TEN_TO_ONE = 400
"""The lead in rating that makes the odds ten to one."""

BREAK_EFFORT, STEP_EFFORT, JOKER_EFFORT = 2, 1, 1
"""The effort for each set broken, each step after the first, and each joker freed."""

NEW_SET = 100
"""The difficulty of a set that lies ready on the rack. Nothing is easier."""
_PER_TABLE_TILE = 4
_FIRST_EFFORT = 400
# Thinking of a rearrangement at all is the big step. Each further set adds less.
_EFFORT_POWER = 0.52


class Part(NamedTuple):
    """A piece of a move that shares no set with the rest, and so could be found and played alone."""

    before: Table
    """The sets of the table that it changes."""
    after: Table
    """The sets that it leaves in their place."""
    laid: Tiles
    broken: int
    """Old sets whose tiles end up apart."""
    steps: int
    """Sets that have to be put together. What is merely left of an old set takes no step."""
    jokers_freed: int
    """Jokers of the table that come to stand for another tile."""
    difficulty: float


def difficulty(position: Position, after: Table) -> float:
    """Of the legal turn that ends with the table `after`, or 0 if it changes nothing.

    The odds of missing each part add up, so the whole is a little harder than its hardest part.
    """
    odds = sum(10 ** (part.difficulty / TEN_TO_ONE) for part in parts(position.table, after))
    return TEN_TO_ONE * log10(odds) if odds else 0


def chance_to_see(difficulty: float, rating: float) -> float:
    return 1 / (1 + 10 ** ((difficulty - rating) / TEN_TO_ONE))


def hardest_seen(rating: float, random: Random) -> float:
    """How far one look goes. It reaches any difficulty with just the `chance_to_see` it."""
    luck = random.uniform(1e-9, 1 - 1e-9)
    return rating + TEN_TO_ONE * log10(luck / (1 - luck))


def difficulty_on_table(effort: int, table_size: int) -> float:
    """Of a part that uses a table of so many tiles. A plain addition takes no effort."""
    return NEW_SET + _PER_TABLE_TILE * table_size + _FIRST_EFFORT * float(effort**_EFFORT_POWER)


def most_effort(difficulty: float, table_size: int) -> int:
    """The greatest effort that is no harder than `difficulty`, or -1 if even an addition is."""
    spare = difficulty - difficulty_on_table(0, table_size)
    return int((spare / _FIRST_EFFORT) ** (1 / _EFFORT_POWER)) if spare >= 0 else -1


def parts(before: Table, after: Table) -> list[Part]:
    """The parts of a legal turn, the hardest first. The order of sets, and of tiles in a set, is ignored."""
    old, new = _changed(before, after), _changed(after, before)
    transfers = list(_transfers(old, new))
    table_size = sum(map(len, before))
    found = [_part(old, new, sets, transfers, table_size) for sets in _linked(len(new), transfers)]
    return sorted(found, key=lambda part: -part.difficulty)


class _Transfer(NamedTuple):
    """Tiles that go from an old set to a new one."""

    source: int
    target: int
    tiles: list[Tile]


def _changed(table: Table, other: Table) -> Table:
    unmatched = list(map(sorted, other))
    changed = []
    for tiles in table:
        if sorted(tiles) in unmatched:
            unmatched.remove(sorted(tiles))
        else:
            changed.append(tiles)
    return tuple(sorted(changed, key=sorted))


def _transfers(old: Table, new: Table) -> Iterator[_Transfer]:
    """Copies look alike, so take it that whole sets stayed together, and then the largest pieces."""
    spare, needed = list(map(list, old)), list(map(list, new))
    pairs = [(source, target) for source in range(len(old)) for target in range(len(new))]
    while offers := [
        _Transfer(source, target, without(spare[source], without(spare[source], needed[target])))
        for source, target in pairs
        if not set(spare[source]).isdisjoint(needed[target])
    ]:
        best = max(offers, key=lambda offer: (len(offer.tiles) == len(old[offer.source]), len(offer.tiles)))
        spare[best.source] = without(spare[best.source], best.tiles)
        needed[best.target] = without(needed[best.target], best.tiles)
        pairs = [(offer.source, offer.target) for offer in offers]
        yield best


def _linked(new_sets: int, transfers: list[_Transfer]) -> list[set[int]]:
    """The new sets, grouped so that all which take from one old set are together."""
    groups = [{target} for target in range(new_sets)]
    for source in {transfer.source for transfer in transfers}:
        takers = {transfer.target for transfer in transfers if transfer.source == source}
        joined = takers.union(*(group for group in groups if group & takers))
        groups = [*(group for group in groups if not group & takers), joined]
    return groups


def _part(old: Table, new: Table, targets: set[int], transfers: list[_Transfer], table_size: int) -> Part:
    own = [transfer for transfer in transfers if transfer.target in targets]
    sources = [transfer.source for transfer in own]
    before = tuple(old[source] for source in sorted(set(sources)))
    after = tuple(new[target] for target in sorted(targets))
    broken = sum(sources.count(source) > 1 for source in set(sources))
    steps = max(1, len(after) - sum(len(tiles) == len(new[target]) for _, target, tiles in own))
    freed = sum(_jokers_freed(old[source], new[target], tiles) for source, target, tiles in own)
    effort = BREAK_EFFORT * broken + STEP_EFFORT * (steps - 1) + JOKER_EFFORT * freed
    laid = tuple(without(tiles_on(after), tiles_on(before)))
    rating = difficulty_on_table(effort, table_size) if before else NEW_SET
    return Part(before, after, laid, broken, steps, freed, rating)


def _jokers_freed(source: Tiles, target: Tiles, moved: list[Tile]) -> int:
    if JOKER not in moved:
        return 0
    unchanged = max(
        len(set(was) & set(now)) for was in joker_namings(source) for now in joker_namings(target)
    )
    return max(0, moved.count(JOKER) - unchanged)
