"""The moves that the evaluator weighs: those that may close the table up, shed points, or gain a turn."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from rummikub._players.laying import shedding
from rummikub._players.master.candidates import laid_by, one_tile, other_moves, usual_move
from rummikub._players.master.features import Situation, is_pool_low
from rummikub._players.openings import smallest_openings
from rummikub._rules.position import Position
from rummikub._rules.tiles import JOKER, TILES, Tiles, without
from rummikub._rules.view import SeatView
from rummikub._solver.move import Move
from rummikub._solver.solve import solve

_OPENINGS = 6
_SMALL_MOVES = 10
_JOINED = (2, 4, 7)
_KEEP_BELOW = (10, 7, 1)
_FEWEST_AND_HIGHEST = {tile: tile.number - 100 for tile in TILES}


class Plan(NamedTuple):
    move: Move | None
    delays: int = 0
    """In so many of its next turns the player means to lay one tile, which makes the pool last longer."""

    @property
    def laid(self) -> Tiles:
        return laid_by(self.move)


def plans(view: SeatView, situation: Situation) -> Iterator[Plan]:
    """The usual move first, and no plan twice. A short search takes only some."""
    return _distinct(_with_repeats(view, situation))


def plain_plans(view: SeatView) -> Iterator[Plan]:
    """Fewer, for rollouts that have no evaluator to pick among them."""
    return _distinct(map(Plan, chain([usual_move(view)], other_moves(view.position))))


def _distinct(offered: Iterator[Plan]) -> Iterator[Plan]:
    seen = set()
    for plan in offered:
        if (plan.laid, plan.delays) not in seen:
            seen.add((plan.laid, plan.delays))
            yield plan


def _with_repeats(view: SeatView, situation: Situation) -> Iterator[Plan]:
    position, seats = view.position, len(view.opened)
    jokers = (JOKER,) * view.rack.count(JOKER)
    yield Plan(usual_move(view))
    yield Plan(None)
    if not position.opened:
        yield from map(Plan, smallest_openings(position)[:_OPENINGS])
        yield Plan(shedding(position, jokers))
        return
    if is_pool_low(view) and (least := one_tile(position)):
        for delays in range(min(seats - 1, 1 + (view.pool - 1) // (seats - 1))):
            yield Plan(least, delays)
    most = shedding(position, jokers)
    small: list[Tiles] = []
    for move in _small_moves(position, laid_by(most)):
        small.append(move.laid)
        yield Plan(move)
    small.sort(key=lambda laid: len(situation.openness(laid).fitting))
    for count in _JOINED:
        harmless = set().union(*small[:count])
        yield Plan(shedding(position, (tile for tile in view.rack if tile not in harmless)))
    for lowest in _KEEP_BELOW:
        yield Plan(shedding(position, (tile for tile in view.rack if tile.number < lowest)))


def _small_moves(position: Position, movable: Tiles) -> Iterator[Move]:
    """For each of the highest tiles that no earlier move has laid, the fewest tiles that can go with it."""
    jokers = (JOKER,) * position.rack.count(JOKER)
    waiting = sorted(set(movable), key=lambda tile: (-tile.number, tile))
    for _ in range(_SMALL_MOVES):
        if not waiting:
            return
        first, *waiting = waiting
        move = solve(position, objective=_FEWEST_AND_HIGHEST, must_lay=(first,), must_keep=jokers, tidy=False)
        if move:
            waiting = without(waiting, move.laid)
            yield move
