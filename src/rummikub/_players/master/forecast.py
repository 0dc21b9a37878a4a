"""What moves are worth, by rollouts over sampled hidden tiles. Importing this module loads Numba."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

import numpy as np

from rummikub._players.master.beliefs import belief_about
from rummikub._players.master.kernel.rollouts import roll_out
from rummikub._players.master.kernel.study import HOARDS, LAYS, STUDY
from rummikub._players.master.kernel.timing import JOKER_AS_TILES
from rummikub._players.thinking import Thinking
from rummikub._rules.ruleset import STANDARD
from rummikub._rules.scoring import NEVER_OPENED, NEVER_OPENED_BY_CHOICE
from rummikub._rules.tiles import JOKER, KINDS, TILES, Tile, Tiles, tiles_on
from rummikub._rules.view import SeatView
from rummikub._solver.kernel.workspace import Integers
from rummikub._solver.threads import collector_paused, engine

# A few milliseconds: long enough to hide the call, and short enough to watch the clock.
_BATCH_STEPS = 40_000
_BATCH_WORLDS = 32


class Forecast:
    """Rollouts from one seat's view. A move is the tiles that it lays, and none to draw or pass."""

    def __init__(self, view: SeatView, random: Random) -> None:
        self._studies = np.zeros(1, STUDY)
        study = self._studies[0]
        study["random"] = random.getrandbits(63)
        _describe_rules(study, view)
        _describe_tiles(study, view)
        _describe_opponents(study, view)

    def reveal(self, racks: Sequence[Tiles], holds: Sequence[bool], pool: Tiles) -> None:
        """For fitting: the opponents' true racks and styles, in turn order. Only the pool is shuffled."""
        study = self._studies[0]
        study["is_revealed"], study["unseen"][: len(pool)], study["unseen_count"] = 1, pool, len(pool)
        for step, (rack, is_holding) in enumerate(zip(racks, holds, strict=True), start=1):
            study["dealt"][step], study["style"][step] = _counts(rack), HOARDS if is_holding else LAYS

    def sample(self, moves: Sequence[Tiles], thinking: Thinking, delays: Sequence[int] = ()) -> Integers:
        """A few more results, by world and move: the seat's score, and 1 if it won.

        After a move, so many `delays` of the seat's turns lay one tile instead of drawing.
        """
        results = np.zeros((_BATCH_WORLDS, len(moves), 2), np.int64)
        left = thinking.steps_left()
        laid = np.column_stack([[_counts(move) for move in moves], delays or [0] * len(moves)])
        wanted = min(_BATCH_STEPS, left)
        worlds = thinking.ask(roll_out, engine().workspace, self._studies, laid, results, wanted, left)
        return results[:worlds]


def warm_up_rollouts() -> None:
    view = SeatView(STANDARD, 0, TILES[:2], (), 1, (2, 1), (True, True))
    with collector_paused():
        Forecast(view, Random(0)).sample([()], Thinking(1, clock=False))


def _describe_rules(study: Any, view: SeatView) -> None:
    rules, seats = view.rules, len(view.tile_counts)
    study["seats"], study["leader"] = seats, (view.leader - view.seat) % seats
    study["opening_points"], study["play_on"] = rules.opening_points, rules.play_on
    if rules.penalises_never_opening:
        study["never_opened_cost"] = NEVER_OPENED
        study["never_opened_cost"][0] = NEVER_OPENED_BY_CHOICE
    study["by_count"] = 1
    study["by_points"] = [tile.number or rules.joker_cost for tile in TILES]
    study["by_thrift"] = -1
    study["by_thrift"][JOKER] = -JOKER_AS_TILES


def _describe_tiles(study: Any, view: SeatView) -> None:
    study["dealt"][0], study["table"] = _counts(view.rack), _counts(tiles_on(view.table))
    study["passes"] = view.passes
    unseen = view.unseen
    study["unseen"][: len(unseen)], study["unseen_count"] = unseen, len(unseen)
    # A position typed by hand may claim more tiles than the box has left. The pool gives way first.
    left = len(unseen)
    for step, seat in enumerate(_seats_in_turn(view)):
        count = min(view.tile_counts[seat], left) if step else len(view.rack)
        study["tile_counts"][step], study["opened"][step] = count, view.opened[seat]
        left -= count if step else 0
    study["pool"] = min(view.pool, left)


def _describe_opponents(study: Any, view: SeatView) -> None:
    for step, seat in enumerate(_seats_in_turn(view)[1:], start=1):
        belief = belief_about(seat, view)
        study["holds"][step], study["waits"][step] = belief.holds, belief.waits
        study["fresh"][step], study["doubt"][step] = belief.fresh, belief.doubt
        study["stuck_table"][step] = _counts(belief.stuck_table)
        study["stuck_points"][step] = 0 if view.opened[seat] else view.rules.opening_points


def _seats_in_turn(view: SeatView) -> list[int]:
    seats = len(view.tile_counts)
    return [(view.seat + step) % seats for step in range(seats)]


def _counts(tiles: Iterable[Tile]) -> Integers:
    return np.bincount(np.frombuffer(bytes(tiles), np.uint8), minlength=KINDS).astype(np.int64)
