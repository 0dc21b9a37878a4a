"""Finds a place for one rack tile as a person does: put it somewhere, and then mend what that broke."""

from collections.abc import Callable, Container, Iterator
from typing import NamedTuple

from rummikub._players.difficulty import BREAK_EFFORT, JOKER_EFFORT, STEP_EFFORT
from rummikub._players.human.set_uses import Remains, set_uses, table_uses
from rummikub._players.rack_sets import TRIPLES
from rummikub._rules.sets import SHORTEST_SET
from rummikub._rules.tiles import JOKER, Table, Tile, Tiles

# Later than any place on a table, so that new sets come last.
_NEW = 1000


class Play(NamedTuple):
    """The table and the rack after it."""

    table: Table
    rack: Tiles


class _Work(NamedTuple):
    """A play in the making."""

    loose: Tiles
    """Tiles in hand, which all need a place."""
    rack: Tiles
    touched: int
    """A bit for each place on the table whose set has changed. A play takes up each set only once."""
    made: tuple[tuple[int, Tiles], ...]
    """The sets that replace those, and the new ones, each with its place."""
    effort: int


class Search:
    """One turn's search. It tries at most `attempts` arrangements in all, however large the rack."""

    def __init__(self, is_allowed: Callable[[Table], bool], attempts: int) -> None:
        self._is_allowed, self._attempts = is_allowed, attempts

    def easiest_play(self, tile: Tile, start: Play, most_effort: int) -> Play | None:
        """The play of least effort that lays `tile`, with any help from the rest of the rack."""
        self._table, self._uses = start.table, table_uses(start.table)
        self._most_effort = most_effort
        self._best: Play | None = None
        rack = _less(start.rack, tile)
        if tile is JOKER or tile in self._uses.additions:
            self._mend(_Work((tile,), rack, 0, (), -STEP_EFFORT))
        else:
            for work in self._places(tile, _Work((), rack, 0, (), -STEP_EFFORT)):
                self._mend(work)
        return self._best

    def _mend(self, work: _Work) -> None:
        self._attempts -= 1
        work = self._with_additions(work)
        if not work.loose:
            self._finish(work)
        elif self._may_finish(len(work.loose), work.effort):
            tile = min(work.loose)
            work = _Work(_less(work.loose, tile), *work[1:])
            for further in self._joker_places(work) if tile is JOKER else self._places(tile, work):
                self._mend(further)

    def _may_finish(self, loose: int, effort: int) -> bool:
        """A step seldom places more than three tiles."""
        return effort + STEP_EFFORT * -(-loose // SHORTEST_SET) <= self._most_effort

    def _finish(self, work: _Work) -> None:
        if work.effort <= self._most_effort:
            kept = [entry for entry in enumerate(self._table) if not work.touched >> entry[0] & 1]
            table = tuple(tiles for _, tiles in sorted([*kept, *work.made], key=lambda entry: entry[0]))
            if self._is_allowed(table):
                self._best, self._most_effort = Play(table, work.rack), work.effort - 1

    def _with_additions(self, work: _Work) -> _Work:
        """Loose tiles that plainly fit somewhere go there. A joker may still be of more use."""
        for tile in work.loose:
            if tile is not JOKER and (added := self._added(tile, work)):
                return self._with_additions(_Work(_less(work.loose, tile), *added[1:]))
        return work

    def _added(self, tile: Tile, work: _Work) -> _Work | None:
        loose, rack, touched, made, effort = work
        for index, (place, tiles) in enumerate(made):
            if longer := set_uses(tiles).additions.get(tile):
                made = (*made[:index], (place, longer), *made[index + 1 :])
                return _Work(loose, rack, touched, made, effort + STEP_EFFORT * (place != _NEW))
        for place, uses in enumerate(self._uses.sets if tile in self._uses.additions else ()):
            if tile in uses.additions and not touched >> place & 1:
                made += ((place, uses.additions[tile]),)
                return _Work(loose, rack, touched | 1 << place, made, effort + STEP_EFFORT)
        return None

    def _places(self, tile: Tile, work: _Work) -> Iterator[_Work]:
        """Inside a set of the table, or in a new set of three."""
        if self._attempts <= 0:
            return
        work = _Work(*work[:-1], work.effort + STEP_EFFORT)
        for place, uses in enumerate(self._uses.sets if tile in self._uses.insertions else ()):
            if tile in uses.insertions and (inserted := self._broken(work, place, uses.insertions[tile])):
                yield inserted
        for triple, one, other in self._triples_in_reach(tile, work):
            for first, half in self._fetched(one, work):
                for second, whole in self._fetched(other, half):
                    stand_ins = {one: first, other: second}
                    tiles = tuple(stand_ins.get(each, each) for each in triple)
                    yield _Work(*whole[:3], (*whole.made, (_NEW, tiles)), whole.effort)

    def _triples_in_reach(self, tile: Tile, work: _Work) -> list[tuple[Tiles, Tile, Tile]]:
        """A quick sieve: without it, nearly all the time would go into sets that cost too much to gather."""
        at_hand, left = {*work.loose, *work.rack}, self._most_effort - work.effort
        if JOKER in at_hand or (JOKER in self._uses.spare and left > BREAK_EFFORT):
            return TRIPLES[tile]
        one_loan, two_loans = self._lendable(left), self._lendable(left - BREAK_EFFORT)
        return [
            (triple, one, other)
            for triple, one, other in TRIPLES[tile]
            if (one in at_hand and (other in at_hand or other in one_loan))
            or (other in at_hand and one in one_loan)
            or (one in two_loans and other in two_loans)
        ]

    def _lendable(self, effort: int) -> Container[Tile]:
        return (
            self._uses.loans if effort > BREAK_EFFORT else self._uses.spare if effort == BREAK_EFFORT else ()
        )

    def _joker_places(self, work: _Work) -> Iterator[_Work]:
        """With a pair from the rack if there is one, and otherwise wherever it fits."""
        loose, rack, touched, made, effort = work
        for tile in rack:
            for triple, one, other in TRIPLES[tile]:
                if one in rack:
                    tiles = tuple(JOKER if each is other else each for each in triple)
                    rest = _less(_less(rack, tile), one)
                    yield _Work(loose, rest, touched, (*made, (_NEW, tiles)), effort + STEP_EFFORT)
                    return
        if added := self._added(JOKER, work):
            yield added

    def _fetched(self, tile: Tile, work: _Work) -> list[tuple[Tile, _Work]]:
        """The ways to get hold of `tile`, or of a joker in its stead."""
        loose, rack, touched, made, effort = work
        if tile in loose:
            return [(tile, _Work(_less(loose, tile), rack, touched, made, effort))]
        if tile in rack:
            return [(tile, _Work(loose, _less(rack, tile), touched, made, effort))]
        ways = []
        if JOKER in loose:
            ways.append((JOKER, _Work(_less(loose, JOKER), rack, touched, made, effort)))
        elif JOKER in rack:
            ways.append((JOKER, _Work(loose, _less(rack, JOKER), touched, made, effort)))
        if effort + BREAK_EFFORT <= self._most_effort:
            for place, uses in enumerate(self._uses.sets):
                if tile in uses.loans and (lent := self._broken(work, place, uses.loans[tile])):
                    ways.append((tile, lent))
                if JOKER in uses.loans and (lent := self._broken(work, place, uses.loans[JOKER])):
                    ways.append((JOKER, lent._replace(effort=lent.effort + JOKER_EFFORT)))
        return ways

    def _broken(self, work: _Work, place: int, remains: Remains) -> _Work | None:
        """None if the set is already in use, or too much would be left to do."""
        loose, rack, touched, made, effort = work
        loose += remains.loose
        effort += BREAK_EFFORT + JOKER_EFFORT * remains.loose.count(JOKER)
        if touched >> place & 1 or not self._may_finish(len(loose), effort):
            return None
        for tiles in remains.sets:
            made += ((place, tiles),)
        return _Work(loose, rack, touched | 1 << place, made, effort)


def _less(tiles: Tiles, tile: Tile) -> Tiles:
    at = tiles.index(tile)
    return tiles[:at] + tiles[at + 1 :]
