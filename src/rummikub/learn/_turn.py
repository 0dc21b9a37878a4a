"""A turn that is made one action at a time, and the actions that are legal at each point."""

from operator import index
from typing import Any

from rummikub._rules.actions import Action, Draw, Lay
from rummikub._rules.errors import IllegalTurn, Refusal, RummikubError
from rummikub._rules.position import Position
from rummikub._rules.tiles import KINDS, TILES, Table
from rummikub._solver.weights import EQUAL_WEIGHTS
from rummikub.learn._search import LaySearch, less

DONE = KINDS
DRAW = KINDS + 1
ACTIONS = KINDS + 2


class OpenTurn:
    """A tile may be chosen if some legal move lays it along with all that are chosen already.

    Each move that is found allows all its tiles, for as long as the chosen ones stay within it.
    """

    def __init__(self, position: Position) -> None:
        self._position, self._search = position, LaySearch(position)
        self.chosen = b""
        self.most = b""
        """What a largest legal move lays besides the chosen tiles."""
        self.mask = bytearray(ACTIONS)
        self._table: Table | None = None
        """The table with just the chosen tiles, if that is a legal move."""
        self._moves: list[tuple[Table, bytes]] = []
        """The moves found that hold the chosen tiles, each with its further tiles. A largest is first."""
        self._left = bytes(position.rack)
        """The rest of the rack, less tiles that are known to fit no more."""
        self._find_largest()
        self._find_mask()

    def take(self, action: object) -> Action | None:
        """The game's action, if this ends the turn. Raises `IllegalTurn`, having changed nothing."""
        number = _number_of(action)
        if not self.mask[number]:
            raise IllegalTurn(
                Refusal("masked_action", f"Action {number} is masked: {self._why_not(number)}.")
            )
        if number == DRAW:
            return Draw()
        if number == DONE:
            assert self._table
            return Lay(self._table)
        tile, is_in_largest = bytes([number]), number in self.most
        self.chosen += tile
        self._left = less(self._left, tile)
        self._moves = [(table, less(more, tile)) for table, more in self._moves if number in more]
        if not is_in_largest:
            self._find_largest()
        self._find_mask()
        return None

    def _find_largest(self) -> None:
        if move := self._search.best(self.chosen, self._left, EQUAL_WEIGHTS):
            self._moves.insert(0, move)

    def _find_mask(self) -> None:
        self.most = self._moves[0][1] if self._moves else b""
        fitting = self._fitting() if self.most else set()
        self._left = bytes(filter(fitting.__contains__, self._left))
        self._table = self._table_with_chosen() if self.chosen else None
        self.mask = bytearray(ACTIONS)
        for code in fitting:
            self.mask[code] = True
        self.mask[DONE], self.mask[DRAW] = self._table is not None, not self.chosen

    def _fitting(self) -> set[int]:
        """Asks for the most tiles that no move has yet laid, until the answer is none."""
        fitting = set(b"".join(more for _, more in self._moves))
        while unsure := set(self._left) - fitting:
            weights = [0] * KINDS
            for code in unsure:
                weights[code] = 1
            move = self._search.best(self.chosen, self._left, tuple(weights))
            if move is None or unsure.isdisjoint(move[1]):
                break
            self._moves.append(move)
            fitting.update(move[1])
        return fitting

    def _table_with_chosen(self) -> Table | None:
        known = next((move for move in self._moves if not move[1]), None)
        move = known or self._search.best(self.chosen, b"", EQUAL_WEIGHTS)
        return move[0] if move else None

    def _why_not(self, action: int) -> str:
        if action == DRAW:
            return "a player who has chosen a tile cannot draw"
        if action == DONE:
            return "the chosen tiles are no legal move yet" if self.chosen else "no tile is chosen"
        if action not in less(bytes(self._position.rack), self.chosen):
            return f"no {TILES[action].name} is left on the rack"
        return f"no legal move lays the {TILES[action].name}{' with the chosen tiles' if self.chosen else ''}"


def _number_of(action: Any) -> int:
    try:
        return range(ACTIONS).index(index(action))
    except (TypeError, ValueError):
        raise RummikubError(f"An action is a whole number from 0 to {DRAW}, not {action!r:.40}.") from None
