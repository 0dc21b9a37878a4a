"""What an opponent's public turns say about its style and its rack."""

from dataclasses import dataclass, replace
from math import exp

from rummikub._rules.tiles import Tile, tiles_on, without
from rummikub._rules.view import SeatView

# Log-odds that an opponent holds tiles back on purpose.
_AT_FIRST = -0.8
_PER_DRAW_IN_A_ROW = 0.6
_HAS_LAID_SINCE_OPENING = -3.0
_PER_TILE = 0.35
_PER_TILE_WITHOUT_HISTORY = 0.6
_USUAL_RACK = 11

_OVERLOOKED = 0.01
_DOUBT_PER_TURN = 0.06
_WAITS_AT_FIRST, _WAITS_AFTER_A_PASS = 0.1, 0.9


@dataclass(frozen=True, slots=True)
class Belief:
    """An opponent who lays what it can had no move left on `stuck_table` at the end of its last turn."""

    holds: float
    """The chance that it holds tiles back instead."""
    waits: float
    """If it does, the chance that it goes on holding with an empty pool."""
    stuck_table: list[Tile]
    fresh: int
    """The tiles that it has drawn since."""
    doubt: float
    """For each other tile, the chance that none of this applies to it: people overlook things."""


def belief_about(seat: int, view: SeatView) -> Belief:
    own = [index for index, turn in enumerate(view.history) if turn.seat == seat]
    belief = _from_history(seat, own, view) if own else _from_counts(seat, view)
    return belief if view.opened[seat] else replace(belief, holds=_chance(_AT_FIRST), stuck_table=[])


def _from_history(seat: int, own: list[int], view: SeatView) -> Belief:
    turns = [view.history[index] for index in own]
    lays = [index for index, turn in enumerate(turns) if turn.laid]
    draws_in_a_row = len(turns) - 1 - lays[-1] if lays else len(turns)
    odds = (
        _AT_FIRST + _PER_DRAW_IN_A_ROW * draws_in_a_row + _PER_TILE * (view.tile_counts[seat] - _USUAL_RACK)
    )
    if len(lays) > 1:
        odds += _HAS_LAID_SINCE_OPENING
    table = without(tiles_on(view.table), tiles_on(turn.laid for turn in view.history[own[-1] + 1 :]))
    has_just_opened = lays == [len(turns) - 1] and not view.rules.play_on
    waits = _WAITS_AFTER_A_PASS if turns[-1].kind == "pass" else _WAITS_AT_FIRST
    return Belief(_chance(odds), waits, [] if has_just_opened else table, turns[-1].drawn, _OVERLOOKED)


def _from_counts(seat: int, view: SeatView) -> Belief:
    """Without a history, the table stands in for the one that the seat saw: the longer ago, the less well."""
    turns_since = (view.seat - seat) % len(view.tile_counts) - 1
    has_passed = turns_since < view.passes
    odds = _PER_TILE_WITHOUT_HISTORY * (view.tile_counts[seat] - _USUAL_RACK)
    doubt = _OVERLOOKED if has_passed else _DOUBT_PER_TURN * (1 + turns_since)
    waits = _WAITS_AFTER_A_PASS if has_passed else _WAITS_AT_FIRST
    return Belief(_chance(odds), waits, tiles_on(view.table), 0, doubt)


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
