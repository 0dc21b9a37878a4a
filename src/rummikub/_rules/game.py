"""A game is its deal and its actions. Applying an action gives a new game."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from rummikub._rules.actions import PENALTY_TILES, Action, Draw, Lay, Resign, Turn
from rummikub._rules.deal import Deal
from rummikub._rules.errors import IllegalTurn, Refusal, RummikubError
from rummikub._rules.judge import change, judge, judge_change
from rummikub._rules.opening import holds_opening
from rummikub._rules.position import Position
from rummikub._rules.position_json import SomeTable, read_table
from rummikub._rules.ruleset import Rules
from rummikub._rules.scoring import FinalRacks, Outcome
from rummikub._rules.sets import appearance, in_order
from rummikub._rules.tiles import Table, Tiles, without
from rummikub._rules.view import SeatView

_T = TypeVar("_T")
_DRAW = Draw()
# The same few valid sets come up in every game, and all tables can share them.
_shown = lru_cache(maxsize=16384)(in_order)


class Game(NamedTuple):
    """The whole truth, hidden tiles included. Hand out `view(seat)`, never this."""

    rules: Rules
    deal: Deal
    racks: tuple[Tiles, ...]
    pool: Tiles
    table: Table
    opened: tuple[bool, ...]
    to_move: int
    passes: int = 0
    actions: tuple[Action, ...] = ()
    history: tuple[Turn, ...] = ()
    outcome: Outcome | None = None
    resigned: frozenset[int] = frozenset()

    @staticmethod
    def start(rules: Rules, deal: Deal) -> "Game":
        opened = tuple(seat in deal.opened for seat in range(len(deal.racks)))
        return Game(rules, deal, deal.racks, deal.pool, tuple(map(in_order, deal.table)), opened, deal.leader)

    @property
    def position(self) -> Position:
        """The position of the seat to move."""
        return Position(self.table, self.racks[self.to_move], self.opened[self.to_move], self.rules)

    def view(self, seat: int) -> SeatView:
        self._check_seat(seat)
        return SeatView(
            self.rules,
            seat,
            self.racks[seat],
            self.table,
            len(self.pool),
            tuple(map(len, self.racks)),
            self.opened,
            self.deal.leader,
            self.passes,
            self.history,
            self.resigned,
        )

    def has_had_turn(self, seat: int) -> bool:
        """Whether the seat has laid, drawn or passed. A game given up before that is called off."""
        self._check_seat(seat)
        return any(turn.seat == seat and turn.kind != "resign" for turn in self.history)

    def lay(self, table: SomeTable) -> "Game":
        """The game after the seat to move ends its turn with `table`. Raises `IllegalTurn` if it may not."""
        return self.apply(Lay(read_table(table, "the table after the turn")))

    def draw(self) -> "Game":
        """The game after the seat to move draws, or passes if the pool is empty."""
        return self.apply(_DRAW)

    def resign(self, seat: int, *, ends_game: bool = False) -> "Game":
        """The game after `seat` resigns, in its turn or not. With `ends_game` the others do not play on."""
        return self.apply(Resign(seat, ends_game))

    def apply(self, action: Action) -> "Game":
        """The game after `action`. Raises `IllegalTurn` if the rules refuse it."""
        if self.outcome:
            raise IllegalTurn(Refusal("game_over", "The game is over."))
        match action:
            case Lay():
                return self._lay(action)
            case Draw():
                return self._draw(action)
            case Resign():
                return self._resign(action)
        raise RummikubError(f"{action!r:.40} is not an action. Use `lay`, `draw` or `resign`.")

    def final_racks(self) -> FinalRacks:
        """What would be scored if the game ended now."""
        return FinalRacks(
            self.rules, self.racks, self.opened, self.deal.leader, self._held_back(), self.resigned
        )

    def _check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.racks):
            raise RummikubError(f"This game has seats 0 to {len(self.racks) - 1}, and no seat {seat}.")

    def _lay(self, action: Lay) -> "Game":
        moved = change(self.table, action.table)
        if refusal := judge_change(self.position, action.table, moved):
            raise IllegalTurn(refusal)
        seat, laid = self.to_move, tuple(moved.laid)
        table = tuple(map(_shown, action.table))
        rack = tuple(without(self.racks[seat], laid))
        game = self._after(action, Turn(seat, "lay", table, laid, 0, action.timed_out), rack)
        return game if rack else game._replace(outcome=game.final_racks().went_out(seat))

    def _draw(self, action: Draw) -> "Game":
        seat = self.to_move
        drawn = self.pool[: PENALTY_TILES if action.penalty else 1]
        turn = Turn(seat, "draw" if drawn else "pass", self.table, (), len(drawn), action.timed_out)
        game = self._after(action, turn, self.racks[seat] + drawn)
        return game if drawn else game._ended_if_blocked()

    def _resign(self, action: Resign) -> "Game":
        seat = action.seat
        self._check_seat(seat)
        if seat in self.resigned:
            raise IllegalTurn(Refusal("already_resigned", f"Seat {seat} has already resigned."))
        # The passes in a row are those of the seats just before the one to move.
        has_passed = seat in self._others_in_turn()[::-1][: self.passes]
        game = self._replace(
            to_move=self._others_in_turn()[0] if seat == self.to_move else self.to_move,
            passes=self.passes - has_passed,
            actions=(*self.actions, action),
            history=(*self.history, Turn(seat, "resign", self.table)),
            resigned=self.resigned | {seat},
        )
        if action.ends_game or len(game.resigned) == len(game.racks) - 1:
            return game._replace(outcome=game.final_racks().ended_by_resigning())
        return game._ended_if_blocked()

    def _ended_if_blocked(self) -> "Game":
        if self.passes < len(self.racks) - len(self.resigned):
            return self
        return self._replace(outcome=self.final_racks().blocked())

    def _others_in_turn(self) -> list[int]:
        """The seats still in, in the order in which they follow the seat to move."""
        following = (*range(self.to_move + 1, len(self.racks)), *range(self.to_move))
        return [seat for seat in following if seat not in self.resigned]

    def _held_back(self) -> frozenset[int]:
        """The seats that never opened although they once could, where the rules ask.

        Until it opens a rack only grows, so it is enough to look at it as it was before its last draw.
        """
        if not self.rules.penalises_never_opening:
            return frozenset()
        last_drawn = {
            turn.seat: turn.drawn
            for turn in self.history
            if turn.kind != "resign" and not self.opened[turn.seat]
        }
        return frozenset(
            seat
            for seat, drawn in last_drawn.items()
            if holds_opening(self.racks[seat][: len(self.racks[seat]) - drawn], self.rules)
        )

    def _after(self, action: Action, turn: Turn, rack: Tiles) -> "Game":
        return Game(
            self.rules,
            self.deal,
            _with(self.racks, turn.seat, rack),
            self.pool[turn.drawn :],
            turn.table,
            _with(self.opened, turn.seat, True) if turn.laid else self.opened,
            self._others_in_turn()[0] if self.resigned else (turn.seat + 1) % len(self.racks),
            self.passes + 1 if turn.kind == "pass" else 0,
            (*self.actions, action),
            (*self.history, turn),
            None,
            self.resigned,
        )


def _with(values: tuple[_T, ...], index: int, value: _T) -> tuple[_T, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)


def replay(rules: Rules, deal: Deal, actions: Iterable[Action]) -> Iterator[Game]:
    """The game as dealt, and then after each action."""
    game = Game.start(rules, deal)
    yield game
    for action in actions:
        game = game.apply(action)
        yield game


def when_time_runs_out(position: Position, table: Table | None) -> Action:
    """What the clock plays for a player whose unfinished turn shows `table`."""
    if table is None or Counter(map(appearance, table)) == Counter(map(appearance, position.table)):
        return Draw(timed_out=True)
    if judge(position, table) is None:
        return Lay(table, timed_out=True)
    return Draw(timed_out=True, penalty=True)
