"""A human-like computer's turn: what it holds back, what it notices, and what it lays of that."""

from collections.abc import Iterable, Iterator
from random import Random

from rummikub._players.difficulty import (
    BREAK_EFFORT,
    NEW_SET,
    difficulty,
    difficulty_on_table,
    hardest_seen,
    most_effort,
)
from rummikub._players.human.search import Play, Search
from rummikub._players.human.set_uses import table_uses
from rummikub._players.human.style import Style
from rummikub._players.laying import fewest_on_a_rack
from rummikub._players.rack_sets import longest_set, openings, pair_with_joker
from rummikub._players.thinking import Thinking
from rummikub._rules.judge import judge
from rummikub._rules.tiles import JOKER, TILES, Table, Tile, Tiles, tiles_on, without
from rummikub._rules.view import SeatView
from rummikub._solver.solve import solve

_MIDDLE_NUMBER = 7
_RANKS = [(-tile.number, tile) for tile in TILES]
# Nothing is held back once an opponent is down to so many tiles.
_ALARMING_RACK = 1
# Nobody overlooks a plain way out with a rack this small.
_FEW_TILES = 3
# With nothing left to draw everybody looks harder, or games between weak players would end blocked.
_SIGHT_GAINED_WITHOUT_POOL = 650
_EFFORT_WITHOUT_POOL = 5
# Fixed, so that neither the machine nor the time allowed changes anybody's strength.
_ATTEMPTS = 1000
_TIDYING_EFFORT = 30_000


def human_move(style: Style, view: SeatView, random: Random, _: Thinking) -> Table | None:
    return _Turn(view, style, random).choose()


class _Turn:
    def __init__(self, view: SeatView, style: Style, random: Random) -> None:
        self._view, self._style, self._random = view, style, random
        self._opened = view.opened[view.seat]
        self._out_of_bounds: Table = () if self._opened or view.rules.play_on else view.table
        self._table_size = sum(map(len, view.table))
        self._plain = difficulty_on_table(0, self._table_size)
        self._one_break = difficulty_on_table(BREAK_EFFORT, self._table_size)
        self._looks: dict[Tile, float] = {}
        self._search = Search(self._is_allowed, _ATTEMPTS)

    def choose(self) -> Table | None:
        if self._style.asks_solver and (table := self._solvers_way_out()):
            return table
        start = self._start()
        if start is None:
            return None
        is_urgent = not self._view.pool or fewest_on_a_rack(self._view) <= _ALARMING_RACK
        play = self._plain_way_out(start) or (
            self._last_of(start, any_joker=True) if is_urgent else self._by_habit(start)
        )
        return self._out_of_bounds + play.table if len(play.rack) < len(self._view.rack) else None

    def _solvers_way_out(self) -> Table | None:
        position = self._view.position
        move = solve(position, must_lay=position.rack, effort=_TIDYING_EFFORT)
        if move and difficulty(position, move.table) <= hardest_seen(self._sight(), self._random):
            return move.table
        return None

    def _plain_way_out(self, start: Play) -> Play | None:
        if len(start.rack) > _FEW_TILES:
            return None
        self._looks = dict.fromkeys(start.rack, self._plain)
        play = self._last_of(start, any_joker=True)
        self._looks = {}
        return None if play.rack else play

    def _start(self) -> Play | None:
        """The table that it may work on and its rack, after its opening if it has yet to open."""
        view = self._view
        table = () if self._out_of_bounds else view.table
        if self._opened:
            return Play(table, view.rack)
        sets = next(openings(view.rack, view.rules.opening_points), None)
        if sets is None or self._look(min(sets[0])) < NEW_SET:
            return None
        return Play(table + sets, tuple(without(view.rack, tiles_on(sets))))

    def _by_habit(self, start: Play) -> Play:
        """It holds nothing back if it sees how to go out."""
        style, held = self._style, self._held(start.rack)
        free = Play(start.table, tuple(without(start.rack, held)))
        plays = [free, *self._plays(free, any_joker=False)]
        left = Play(plays[-1].table, plays[-1].rack + held)
        jokers = left.rack.count(JOKER)
        # A joker helps two tiles at most, so with more than that stuck there is no use in trying.
        if sum(tile is not JOKER for tile in plays[-1].rack) <= 2 * jokers + bool(held):
            finish = self._last_of(left, any_joker=True)
            if not finish.rack:
                return finish
        if style.caution:
            is_drawing = not self._opened or self._random.random() < style.caution
            return start if is_drawing or len(plays) == 1 else Play(plays[1].table, plays[1].rack + held)
        is_waiting = self._opened and len(start.rack) > style.least_laid + 1
        return start if is_waiting and len(start.rack) - len(left.rack) < style.least_laid else left

    def _held(self, rack: Tiles) -> Tiles:
        held = (JOKER,) * rack.count(JOKER) if self._style.keeps_jokers else ()
        while self._style.keeps_sets and (tiles := longest_set(without(rack, held))):
            held += tiles
        return held

    def _last_of(self, play: Play, any_joker: bool) -> Play:
        return [play, *self._plays(play, any_joker)][-1]

    def _plays(self, play: Play, any_joker: bool) -> Iterator[Play]:
        """One play after another. Jokers come last: for a pair, or with `any_joker` for whatever helps."""
        while (tiles := longest_set(play.rack)) and self._look(tiles[0]) >= NEW_SET:
            yield (play := _with_set(play, tiles))
        jokers = (JOKER,) * play.rack.count(JOKER)
        for placed in self._placings(Play(play.table, tuple(without(play.rack, jokers)))):
            yield (play := Play(placed.table, placed.rack + jokers))
        while (tiles := pair_with_joker(play.rack)) and self._look(min(tiles)) >= NEW_SET:
            yield (play := _with_set(play, tiles))
        if jokers and (any_joker or play.rack.count(JOKER) < len(jokers)):
            kept = () if any_joker else (JOKER,) * play.rack.count(JOKER)
            for placed in self._placings(Play(play.table, tuple(without(play.rack, kept)))):
                yield Play(placed.table, placed.rack + kept)

    def _placings(self, play: Play) -> Iterator[Play]:
        """Plays on the table, until it finds no more."""
        while found := self._addition(play) or self._rearrangement(play) or self._lone_joker(play):
            yield (play := found)

    def _addition(self, play: Play) -> Play | None:
        fitting = table_uses(play.table).additions
        for tile in _highest_first(fitting.intersection(play.rack)):
            if self._look(tile) >= self._plain and (found := self._search.easiest_play(tile, play, 0)):
                return found
        return None

    def _rearrangement(self, play: Play) -> Play | None:
        limit = max(self._style.most_effort, 0 if self._view.pool else _EFFORT_WITHOUT_POOL)
        for tile in _highest_first(play.rack) if limit else ():
            if (seen := self._look(tile)) >= self._one_break:
                effort = min(limit, most_effort(seen, self._table_size))
                if found := self._search.easiest_play(tile, play, effort):
                    return found
        return None

    def _lone_joker(self, play: Play) -> Play | None:
        return self._search.easiest_play(JOKER, play, 0) if JOKER in play.rack else None

    def _look(self, tile: Tile) -> float:
        """The hardest play that it sees for this tile. What is overlooked once stays so for the turn."""
        if tile not in self._looks:
            sight = self._sight() + self._style.favours_high * (tile.number - _MIDDLE_NUMBER)
            seen = hardest_seen(sight, self._random)
            # Passing is giving one's word that there is no move.
            self._looks[tile] = seen if self._view.pool else max(seen, self._plain)
        return self._looks[tile]

    def _sight(self) -> int:
        return self._style.sight + (0 if self._view.pool else _SIGHT_GAINED_WITHOUT_POOL)

    def _is_allowed(self, table: Table) -> bool:
        """Only an opening and the exact-tile rule ask for more than valid sets."""
        if self._opened and self._view.rules.joker_rule == "free":
            return True
        return judge(self._view.position, self._out_of_bounds + table) is None


def _with_set(play: Play, tiles: Tiles) -> Play:
    return Play((*play.table, tiles), tuple(without(play.rack, tiles)))


def _highest_first(tiles: Iterable[Tile]) -> list[Tile]:
    """Each number tile once."""
    return sorted(set(tiles) - {JOKER}, key=_RANKS.__getitem__)
