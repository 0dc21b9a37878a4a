"""What the evaluator is told about a move, from the seat's view alone."""

from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from rummikub._players.laying import shedding
from rummikub._players.master.beliefs import Belief, belief_about
from rummikub._rules.position import Position
from rummikub._rules.scoring import rack_sum
from rummikub._rules.tiles import JOKER, Tile, Tiles, tiles_on, without
from rummikub._rules.view import SeatView
from rummikub._solver.threads import engine

Features = dict[str, float]

_LAST_ROUNDS = 2
_NEAREST = 3
_PLACES = 4
_MANY_STUCK = 8


def is_pool_low(view: SeatView) -> bool:
    """So near to the pool's end, a player chooses whose turn it is when the pool runs out."""
    return view.pool <= _LAST_ROUNDS * len(view.opened)


class Openness(NamedTuple):
    """What a table offers to the other players."""

    fitting: frozenset[Tile]
    """The unseen number tiles that could be laid by themselves."""
    has_spare_joker: bool


class _Opponent(NamedTuple):
    tiles: int
    is_open: bool
    belief: Belief
    stuck: list[Tile]
    """The unseen tiles that it may have been left with at its last turn."""


class Situation:
    """One seat's turn while there is a pool. `context` describes it, and `effects` what a plan changes."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._unseen = [tile for tile in view.unseen if tile is not JOKER]
        self._table = tiles_on(view.table)
        self._known: dict[bytes, Openness] = {}
        self._now = self.openness(())
        others = [(view.seat + step) % len(view.opened) for step in range(1, len(view.opened))]
        opponents = sorted(map(self._opponent, others), key=lambda other: (not other.is_open, other.tiles))
        self._nearest = (opponents + opponents[-1:] * _NEAREST)[:_NEAREST]
        self.context = self._of_own_rack() | self._of_the_others(opponents)

    def openness(self, laid: Tiles) -> Openness:
        return self._openness_of([*self._table, *laid])

    def effects(self, laid: Tiles, delays: int) -> Features:
        """For laying `laid`, or drawing if it is empty, and then one tile in each of `delays` turns."""
        view, now, after = self._view, self._now, self.openness(laid)
        features: Features = {
            "lays": bool(laid),
            "opens": bool(laid) and not view.opened[view.seat],
            "tiles laid": len(laid),
            "points laid": rack_sum(laid, view.rules),
            "jokers laid": laid.count(JOKER),
            "begin to fit": _share(after.fitting - now.fitting, self._unseen),
            "cease to fit": _share(now.fitting - after.fitting, self._unseen),
            "frees a joker": after.has_spare_joker - now.has_spare_joker,
            "delays": delays,
        }
        for rank, other in enumerate(self._nearest):
            freed = _share(after.fitting, other.stuck) - _share(now.fitting, other.stuck)
            features[f"frees {rank}"] = freed
            features[f"lets out {rank}"] = self._way_out(other, after) - self._way_out(other, now)
        seats = len(view.opened)
        # How many players move before this one, once the pool is empty.
        place = -(view.pool + bool(laid) + delays) % seats
        for some in range(_PLACES):
            features[f"place {some}"] = is_pool_low(view) and min(place, _PLACES - 1) == some
        return features

    def _way_out(self, other: _Opponent, table: Openness) -> float:
        """The chance that each of its tiles fits by itself."""
        fresh = min(other.belief.fresh, other.tiles)
        old_fit, fresh_fit = _share(table.fitting, other.stuck), _share(table.fitting, self._unseen)
        return other.is_open * old_fit ** (other.tiles - fresh) * fresh_fit**fresh

    def _of_own_rack(self) -> Features:
        view = self._view
        most = shedding(Position(view.table, view.rack, True, view.rules))
        laid = most.laid if most else ()
        stuck = without(view.rack, laid)
        return {
            "is open": view.opened[view.seat],
            "tiles": len(view.rack),
            "points": rack_sum(view.rack, view.rules),
            "jokers": view.rack.count(JOKER),
            "tiles stuck": min(len(stuck), _MANY_STUCK),
            "nearly out": 1 / (1 + len(stuck)),
            "draws that fit": _share(self.openness(laid).fitting, self._unseen),
            "draws that win": _share(self.openness(view.rack).fitting, self._unseen),
        }

    def _of_the_others(self, opponents: list[_Opponent]) -> Features:
        view, seats = self._view, len(opponents) + 1
        features: Features = {
            "seats": seats,
            "rounds left": view.pool / seats,
            "last rounds": is_pool_low(view),
            "table": len(self._table),
            "table jokers": self._table.count(JOKER),
            "spare joker": self._now.has_spare_joker,
            "fit": _share(self._now.fitting, self._unseen),
            "not open": fmean(not other.is_open for other in opponents),
            "hold": fmean(other.belief.holds for other in opponents),
            "their tiles": fmean(other.tiles for other in opponents),
        }
        for rank, other in enumerate(self._nearest):
            features[f"nearness {rank}"] = other.is_open / (1 + other.tiles)
            features[f"drew {rank}"] = other.belief.fresh > 0
            features[f"holds {rank}"] = other.belief.holds
            features[f"way out {rank}"] = self._way_out(other, self._now)
        return features

    def _opponent(self, seat: int) -> _Opponent:
        view, belief = self._view, belief_about(seat, self._view)
        fitted = self._openness_of(belief.stuck_table).fitting if belief.holds < 0.5 else frozenset()
        stuck = [tile for tile in self._unseen if tile not in fitted]
        return _Opponent(view.tile_counts[seat], view.opened[seat], belief, stuck)

    def _openness_of(self, table: Iterable[Tile]) -> Openness:
        codes = bytes(sorted(table))
        if codes not in self._known:
            fitting = frozenset(tile for tile in set(self._unseen) if _makes_sets(codes + bytes([tile])))
            self._known[codes] = Openness(fitting, JOKER in codes and _makes_sets(codes[:-1]))
        return self._known[codes]


def _makes_sets(codes: bytes) -> bool:
    return engine().least_loss(codes) is not None


def _share(some: frozenset[Tile], tiles: list[Tile]) -> float:
    return sum(map(some.__contains__, tiles)) / max(1, len(tiles))
