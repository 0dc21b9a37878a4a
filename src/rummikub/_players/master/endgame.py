"""Two seats and an empty pool: no tile is hidden any more, so this is a game for minimax.

Whoever dumps their rack lets the other go out. So a player keeps a *blocker*, a few tiles without which the
rest make no sets, and hopes to hold the lower rack when both pass. The two undercut each other in turn,
until one cannot.
"""

from collections.abc import Iterator
from contextlib import suppress
from enum import IntEnum
from itertools import islice
from random import Random
from typing import NamedTuple

from rummikub._players.laying import going_out, shedding
from rummikub._players.master.blockers import Blockers
from rummikub._players.master.candidates import laid_by
from rummikub._players.thinking import Thinking
from rummikub._rules import scoring
from rummikub._rules.position import Position
from rummikub._rules.tiles import Table, Tiles, tiles_on, without
from rummikub._rules.view import SeatView
from rummikub._solver.move import Move

_WIN = 10_000
_SHARE_FOR_BLOCKERS = 0.6
_WIDTHS = (1, 3, 8, 20)
_KEEP_BELOW = (7, 10, 12)
_MORE_AT_ROOT = 2
_MOST_LOOKS = 400
_MOST_BLOCKERS = 60


class _Node(NamedTuple):
    """The player to move comes first in each pair."""

    table: Table
    racks: tuple[Tiles, Tiles]
    opened: tuple[bool, bool]
    leads: bool

    def after(self, move: Move | None) -> "_Node":
        rack = tuple(without(self.racks[0], move.laid)) if move else self.racks[0]
        opened = (self.opened[1], self.opened[0] or move is not None)
        return _Node(move.table if move else self.table, (self.racks[1], rack), opened, not self.leads)


class _Prospect(IntEnum):
    """After a move. The search sees only some blockers, so even a player who is behind may yet win."""

    LOST, BEHIND, AHEAD, WINNING, WON = range(5)


class _OutOfTime(Exception):
    pass


class Endgame:
    def __init__(self, view: SeatView, random: Random, thinking: Thinking) -> None:
        self._rules, self._random, self._thinking = view.rules, random, thinking
        opened = (view.opened[view.seat], view.opened[1 - view.seat])
        self._root = _Node(view.table, (view.rack, view.unseen), opened, view.leader == view.seat)
        self._has_other_passed = view.passes > 0
        self._blockers = self._find_blockers()
        self._known_moves: dict[tuple[_Node, Tiles], Move | None] = {}
        self._known_outs: dict[_Node, bool] = {}

    def best_move(self) -> Move | None:
        """Each round tries more blockers, and the first does not look at the replies."""
        best = self._choose(0)
        with suppress(_OutOfTime):
            for width in _WIDTHS:
                best = self._choose(width)
        return best

    def _find_blockers(self) -> dict[bool, list[Tiles]]:
        """By whether the seat leads."""
        root, thinking = self._root, self._thinking
        table, reserve = tuple(tiles_on(root.table)), (1 - _SHARE_FOR_BLOCKERS) * thinking.steps_left()
        own, other = (
            Blockers(table, *racks, self._rules, self._random, thinking)
            for racks in (root.racks, root.racks[::-1])
        )
        for look in range(_MOST_LOOKS):
            (other if look % 3 == 2 else own).look_for_one()
            if thinking.steps_left() <= reserve:
                break
        return {root.leads: own.best_first(), not root.leads: other.best_first()}

    def _choose(self, width: int) -> Move | None:
        root = self._root

        def merit(move: Move | None) -> tuple[_Prospect, int]:
            if move is None and self._has_other_passed:
                value = self._when_blocked(root)
                return _Prospect.WON if value > 0 else _Prospect.LOST, value
            value = -self._value(reply := root.after(move), width)
            if self._can_go_out(reply):
                return _Prospect.LOST, value
            if self._when_blocked(reply) > 0:
                return _Prospect.BEHIND if move else _Prospect.LOST, value
            # The more it keeps, the more blockers it can still choose from.
            kept = scoring.rack_sum(reply.racks[1], self._rules)
            return _Prospect.WINNING if value > 0 else _Prospect.AHEAD, kept

        return max([None, *self._moves(root, _MORE_AT_ROOT + width)], key=merit)

    def _value(self, node: _Node, width: int) -> int:
        """A player who is ahead passes, and one who is behind takes the first way that it finds to win."""
        if self._can_go_out(node):
            return _WIN + scoring.rack_sum(node.racks[1], self._rules)
        value = self._when_blocked(node)
        if value > 0 or not width:
            return value
        for move in self._moves(node, width):
            if not self._thinking.steps_left():
                raise _OutOfTime
            if self._when_blocked(reply := node.after(move)) < 0:
                value = max(value, -self._value(reply, width))
                if value > 0:
                    break
        return value

    def _moves(self, node: _Node, width: int) -> Iterator[Move]:
        """Shedding all but one blocker, all but several, all but the low tiles, and all."""
        rack = node.racks[0]
        blockers = list(
            islice((one for one in self._blockers[node.leads] if not without(one, rack)), _MOST_BLOCKERS)
        )
        # A blocker may stop blocking along with the tiles that cannot be laid yet. The low tiles seldom do.
        limits = _KEEP_BELOW if node is self._root else ()
        low = [tuple(tile for tile in rack if tile.number < limit) for limit in limits]
        seen = set()
        for kept in [*blockers[:width], *self._joined(node, blockers), *low, ()]:
            if (node, kept) not in self._known_moves:
                self._known_moves[node, kept] = self._thinking.ask(shedding, self._position(node), kept)
            if (move := self._known_moves[node, kept]) and laid_by(move) not in seen:
                seen.add(laid_by(move))
                yield move

    def _joined(self, node: _Node, blockers: list[Tiles]) -> list[Tiles]:
        """As many of the best as stay below the other rack. The root also tries fewer."""
        limit = scoring.rack_sum(node.racks[1], self._rules)
        unions: list[Tiles] = [()]
        for blocker in blockers:
            union = (*unions[-1], *without(blocker, unions[-1]))
            if union != unions[-1] and scoring.rack_sum(union, self._rules) < limit:
                unions.append(union)
        largest_first = unions[:1:-1]
        return largest_first[::2] if node is self._root else largest_first[:1]

    def _when_blocked(self, node: _Node) -> int:
        outcome = scoring.FinalRacks(self._rules, node.racks, node.opened, 0 if node.leads else 1).blocked()
        return outcome.scores[0] + (_WIN if outcome.winner == 0 else -_WIN)

    def _can_go_out(self, node: _Node) -> bool:
        if node not in self._known_outs:
            self._known_outs[node] = self._thinking.ask(going_out, self._position(node)) is not None
        return self._known_outs[node]

    def _position(self, node: _Node) -> Position:
        return Position(node.table, node.racks[0], node.opened[0], self._rules)
