"""Two seats and an empty pool: no tile is hidden any more, so this is a game for minimax.

Whoever dumps their rack lets the other go out. So a player keeps a *blocker*, a few tiles without which the
rest make no sets, sheds all else, and hopes to hold the lower rack when both pass.
"""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from rummikub._players.laying import going_out, shedding
from rummikub._players.thinking import Thinking
from rummikub._rules import scoring
from rummikub._rules.position import Position
from rummikub._rules.tiles import HIGHEST, JOKER, Table, Tile, Tiles, tiles_on, without
from rummikub._rules.view import SeatView
from rummikub._solver.move import Move
from rummikub._solver.solve import arrange

_WIN = 10_000
_DEEPEST = 4
_DISORDER = 6
"""By how many numbers the order of giving up tiles may be shuffled, to find other blockers."""


class _Node(NamedTuple):
    """The player to move comes first in each pair."""

    table: Table
    racks: tuple[Tiles, Tiles]
    opened: tuple[bool, bool]
    leads: bool
    has_other_passed: bool

    def after(self, move: Move | None) -> "_Node":
        rack = tuple(without(self.racks[0], move.laid)) if move else self.racks[0]
        opened = (self.opened[1], self.opened[0] or move is not None)
        return _Node(
            move.table if move else self.table, (self.racks[1], rack), opened, not self.leads, not move
        )


class _OutOfTime(Exception):
    pass


class Endgame:
    def __init__(self, view: SeatView, random: Random, thinking: Thinking) -> None:
        self._rules, self._random, self._thinking = view.rules, random, thinking
        opened = (view.opened[view.seat], view.opened[1 - view.seat])
        racks = (view.rack, view.unseen)
        self._root = _Node(view.table, racks, opened, view.leader == view.seat, view.passes > 0)
        self._known_moves: dict[_Node, dict[Tiles, Move | None]] = {}
        self._known_outs: dict[_Node, bool] = {}

    def best_move(self) -> Move | None:
        """Each round looks one turn further, and tries more blockers."""
        best = self._choose(1)
        with suppress(_OutOfTime):
            for depth in range(2, _DEEPEST + 1):
                best = self._choose(depth)
        return best

    def _choose(self, depth: int) -> Move | None:
        def merit(move: Move | None) -> tuple[bool, int]:
            # In a lost game, leave the opponent something to get wrong.
            value = self._value_of(self._root, move, depth)
            if move:
                return not self._can_go_out(self._root.after(move)), value
            return self._when_blocked(self._root) > 0 and not self._can_go_out(self._root.after(None)), value

        return max(self._moves(self._root, depth * depth), key=merit)

    def _value_of(self, node: _Node, move: Move | None, depth: int) -> int:
        if move is None and node.has_other_passed:
            return self._when_blocked(node)
        reply = node.after(move)
        if self._can_go_out(reply):
            return -_WIN - scoring.rack_sum(reply.racks[1], self._rules)
        if depth == 1:
            return -self._when_blocked(reply)
        moves = self._moves(reply, 1)
        if not self._thinking.steps_left():
            raise _OutOfTime
        return -max(self._value_of(reply, answer, depth - 1) for answer in moves)

    def _when_blocked(self, node: _Node) -> int:
        outcome = scoring.FinalRacks(self._rules, node.racks, node.opened, 0 if node.leads else 1).blocked()
        return outcome.scores[0] + (_WIN if outcome.winner == 0 else -_WIN)

    def _can_go_out(self, node: _Node) -> bool:
        if node not in self._known_outs:
            self._known_outs[node] = self._thinking.ask(going_out, self._position(node)) is not None
        return self._known_outs[node]

    def _moves(self, node: _Node, blockers: int) -> list[Move | None]:
        """Passing, shedding all, and shedding all but a blocker. Only the root's list grows."""
        is_new = node not in self._known_moves
        if is_new:
            self._known_moves[node] = {(): None}
            self._add(node, self._thinking.ask(shedding, self._position(node)))
        moves = self._known_moves[node]
        if len(moves) > 1 and (is_new or node is self._root):
            everything = list(moves.values())[1]
            for attempt in range(blockers):
                self._add(node, self._made_safe(node, everything, 0 if is_new and not attempt else _DISORDER))
        return list(moves.values())

    def _add(self, node: _Node, move: Move | None) -> None:
        if move:
            self._known_moves[node].setdefault(tuple(sorted(move.laid)), move)

    def _made_safe(self, node: _Node, move: Move | None, disorder: float) -> Move | None:
        """Keeping a blocker can strand other tiles, and without those it may no longer block. So repeat."""
        while move and self._can_go_out(node.after(move)):
            if not self._thinking.steps_left():
                return None
            given = self._harmless_part(node, move.laid, disorder)
            move = self._thinking.ask(shedding, self._position(node), without(node.racks[0], given))
        return move

    def _harmless_part(self, node: _Node, tiles: Tiles, disorder: float) -> list[Tile]:
        """As many of `tiles` as leave the opponent unable to go out, roughly the highest first."""
        rank = {tile: tile.number + disorder * self._random.random() for tile in sorted(set(tiles))}
        rank[JOKER] = HIGHEST + disorder if disorder and self._random.random() < 0.5 else 0
        undecided = sorted(tiles, key=lambda tile: -rank[tile])
        theirs = [*tiles_on(node.table), *node.racks[1]]
        given: list[Tile] = []
        size = len(undecided) // 2 + 1
        while undecided and self._thinking.steps_left():
            if self._thinking.ask(arrange, theirs + given + undecided[:size], self._rules) is None:
                given, undecided = given + undecided[:size], undecided[size:]
            elif size == 1:
                undecided = undecided[1:]
            else:
                size //= 2
        return given

    def _position(self, node: _Node) -> Position:
        return Position(node.table, node.racks[0], node.opened[0], self._rules)
