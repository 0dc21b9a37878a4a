"""A move as things to do with one's hands. Each step gathers the tiles for one set."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

from rummikub._rules.judge import change
from rummikub._rules.position import Position
from rummikub._rules.sets import identity, in_order, is_valid
from rummikub._rules.tiles import JOKER, Table, Tile, Tiles, without
from rummikub._solver.checkpoints import checkpoint
from rummikub._solver.keeping import kept_sets
from rummikub._solver.sentences import describe_step


@dataclass(frozen=True, slots=True)
class Take:
    """Tiles picked up from one place."""

    source: int | None
    """The index of a set on the table before the step, or None for the rack."""
    tiles: Tiles


@dataclass(frozen=True, slots=True)
class Step:
    """Pick up `takes` and put them in the set `target`. Sets that are left empty disappear.

    A run that loses tiles from its middle falls into pieces, unless a later step fills the gap.
    """

    text: str
    takes: tuple[Take, ...]
    target: int | None
    """The index of a set on the table before the step, or None for a new set at the end."""
    result: Tiles
    """The target set after the step."""
    frees_joker: bool
    """Whether a joker in `result` is now spare, for a later step to take."""
    table: Table
    """The table after the step. Until the last step it may hold unfinished sets."""
    rack: Tiles


_RACK = -1
# A pile is a place on the table: first the old sets, then the new ones. It keeps its number when it empties.
_Piles = dict[int, Tiles]


def steps(position: Position, after: Table) -> list[Step]:
    """The steps that lead from a position to the table `after`, which must be a legal turn."""
    goals = _goals(position.table, after)
    piles: _Piles = dict(enumerate(position.table))
    to_lay = change(position.table, after).laid
    rack, plan = position.rack, []
    while jobs := _jobs(piles, goals, to_lay):
        checkpoint()
        # Leave as little as possible lying about unfinished.
        outcomes = {pile: _carry_out(piles, goals, pile, takes) for pile, takes in jobs.items()}
        pile = min(jobs, key=lambda pile: (_unfinished(outcomes[pile]), len(jobs[pile].keys() - {_RACK})))
        takes = jobs[pile]
        outcome = _parted(piles, outcomes[pile], goals, takes)
        to_lay = without(to_lay, takes.get(_RACK, ()))
        rack = tuple(without(rack, takes.get(_RACK, ())))
        plan.append(_step(piles, outcome, pile, goals[pile], takes, rack))
        piles = outcome
    return plan


def _goals(before: Table, after: Table) -> _Piles:
    """What each pile is to become. An old set grows or shrinks into a new one where it can."""
    homes = kept_sets(before, after)
    overlaps = sorted(
        (-len(shared), new, old)
        for old in set(range(len(before))) - set(homes.values())
        for new in set(range(len(after))) - set(homes)
        if len(set(shared := _common(before[old], after[new])) - {JOKER}) >= 2
    )
    for _, new, old in overlaps:
        if new not in homes and old not in homes.values():
            homes[new] = old
    return {homes.get(new, len(before) + new): tiles for new, tiles in enumerate(after)}


def _jobs(piles: _Piles, goals: _Piles, laid: list[Tile]) -> dict[int, _Piles]:
    """For each pile that needs work, which tiles it gets from where: from as few places as come easily."""
    spare = {_RACK: laid} | {pile: without(tiles, goals.get(pile, ())) for pile, tiles in piles.items()}
    needs = {pile: without(goal, piles.get(pile, ())) for pile, goal in goals.items()}
    jobs: dict[int, _Piles] = {
        pile: {} for pile, goal in goals.items() if _joker_slides(piles.get(pile, ()), goal)
    }
    while offers := [
        (_common(need, tiles), pile, source)
        for pile, need in needs.items()
        if need
        for source, tiles in spare.items()
        if tiles
    ]:
        tiles, pile, source = max(offers, key=lambda offer: len(offer[0]))
        jobs.setdefault(pile, {})[source] = tiles
        needs[pile], spare[source] = without(needs[pile], tiles), without(spare[source], tiles)
    return jobs


def _joker_slides(tiles: Tiles, goal: Tiles) -> bool:
    return sorted(tiles) == sorted(goal) and identity(tiles) != identity(goal)


def _common(tiles: Iterable[Tile], others: Iterable[Tile]) -> Tiles:
    return tuple((Counter(tiles) & Counter(others)).elements())


def _carry_out(piles: _Piles, goals: _Piles, target: int, takes: _Piles) -> _Piles:
    changed = {source: without(piles[source], tiles) for source, tiles in takes.items() if source != _RACK}
    changed[target] = [*piles.get(target, ()), *(tile for tiles in takes.values() for tile in tiles)]
    after = piles | {pile: _laid_out(tiles, goals.get(pile, ())) for pile, tiles in changed.items()}
    return {pile: tiles for pile, tiles in after.items() if tiles}


def _parted(before: _Piles, after: _Piles, goals: _Piles, takes: _Piles) -> _Piles:
    """Runs that were pulled apart lie as separate piles. The piece that is to stay keeps the number."""
    unused = count(max(*before, *after, *goals) + 1)
    parted: _Piles = {}
    for pile, tiles in after.items():
        pieces = _pieces(before[pile], takes[pile]) if pile in takes and _has_gap(tiles) else [tiles]
        staying = _common(tiles, goals.get(pile, ()))
        home = next((at for at, piece in enumerate(pieces) if not Counter(staying) - Counter(piece)), None)
        if home is None:
            parted[pile] = tiles
        else:
            parted |= {pile if at == home else next(unused): piece for at, piece in enumerate(pieces)}
    return parted


def _pieces(tiles: Tiles, taken: Tiles) -> list[Tiles]:
    to_take = list(taken)
    pieces: list[Tiles] = [()]
    for tile in tiles:
        if tile in to_take:
            to_take.remove(tile)
            pieces.append(())
        else:
            pieces[-1] += (tile,)
    return [piece for piece in pieces if piece]


def _laid_out(tiles: list[Tile], goal: Tiles) -> Tiles:
    if sorted(tiles) == sorted(goal):
        return goal
    for order in (in_order(tiles), in_order(sorted(tiles))):
        if is_valid(order):
            return order
    return tuple(sorted(tiles))


def _unfinished(piles: _Piles) -> int:
    """One for each set that is not valid, and one more if it has been pulled apart in the middle."""
    return sum(1 + _has_gap(tiles) for tiles in piles.values() if not is_valid(tiles))


def _has_gap(tiles: Tiles) -> bool:
    numbers = [tile.number for tile in tiles if tile is not JOKER]
    return bool(numbers) and max(numbers) - min(numbers) >= len(tiles)


def _step(before: _Piles, after: _Piles, target: int, goal: Tiles, takes: _Piles, rack: Tiles) -> Step:
    index = {pile: place for place, pile in enumerate(before)}
    ordered = sorted(takes.items(), key=lambda take: (take[0] == _RACK, take[0]))
    result = after[target]
    frees_joker = JOKER in without(result, goal) and not is_valid(tuple(without(before[target], [JOKER])))
    picked = [(index.get(source), tiles) for source, tiles in ordered]
    return Step(
        describe_step(tuple(before.values()), picked, index.get(target), result, frees_joker),
        tuple(Take(*take) for take in picked),
        index.get(target),
        result,
        frees_joker,
        tuple(after.values()),
        rack,
    )
