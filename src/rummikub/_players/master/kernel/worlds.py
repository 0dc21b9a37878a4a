"""Sampling a *world*: a style for each opponent, and a place for each unseen tile.

The racks are dealt from the front of `study.unseen`. What is left behind them is the pool.
"""

from rummikub._players.master.kernel.study import (
    HOARDS,
    LAYS,
    WAITS,
    Study,
    copy_counts,
    happens,
    random_below,
)
from rummikub._solver.kernel.compiling import inner, pasted
from rummikub._solver.kernel.counts import best_lay, can_lay_all
from rummikub._solver.kernel.workspace import Workspace

_FITTED, _DID_NOT_FIT = 1, 2
# Beliefs can be wrong, and then no rack agrees with them.
_PICKS_PER_TILE = 16
_REDEALS = 3


@pasted
def sample_world(workspace: Workspace, study: Study) -> None:
    study.dealt_count, hidden_seats = 0, 0 if study.is_revealed else study.seats
    for seat in range(1, hidden_seats):
        copy_counts(study.nothing, study.dealt[seat])
        study.style[seat] = LAYS
        if happens(study, study.holds[seat]):
            study.style[seat] = WAITS if happens(study, study.waits[seat]) else HOARDS
        study.counts_now[seat] = 0
        if study.style[seat] == LAYS or not study.opened[seat]:
            _deal_stuck_tiles(workspace, study, seat)
    for place in range(study.dealt_count, study.unseen_count):
        _swap(study, place, place + random_below(study, study.unseen_count - place))
    for seat in range(1, hidden_seats):
        for _ in range(study.tile_counts[seat] - study.counts_now[seat]):
            study.dealt[seat, study.unseen[study.dealt_count]] += 1
            study.dealt_count += 1


@pasted
def _deal_stuck_tiles(workspace: Workspace, study: Study, seat: int) -> None:
    """Deals the part of a rack that its player was seen not to lay, from tiles that could not be laid."""
    first, rack = study.dealt_count, study.dealt[seat]
    for _ in range(study.tile_counts[seat] - study.fresh[seat]):
        if not happens(study, study.doubt[seat]):
            study.dealt_count += 1
            _pick_unfit(workspace, study, seat, study.dealt_count - 1, study.dealt_count - 1)
    study.counts_now[seat] = study.dealt_count - first
    for _ in range(_REDEALS if study.counts_now[seat] > 1 else 0):
        table, points = study.stuck_table[seat], study.stuck_points[seat]
        if best_lay(workspace, table, rack, study.by_count[:], points, study.laid[:]) <= 0:
            return
        for place in range(first, study.dealt_count):
            tile = study.unseen[place]
            if study.laid[tile] and study.dealt_count < study.unseen_count:
                study.laid[tile] -= 1
                rack[tile] -= 1
                _pick_unfit(workspace, study, seat, place, study.dealt_count)


@pasted
def _pick_unfit(workspace: Workspace, study: Study, seat: int, place: int, start: int) -> None:
    """Gives a seat a tile from `start` on that did not fit the table by itself, and moves it to `place`."""
    pick = start
    for _ in range(_PICKS_PER_TILE):
        pick = start + random_below(study, study.unseen_count - start)
        if not _fitted(workspace, study, seat, study.unseen[pick]):
            break
    _swap(study, place, pick)
    study.dealt[seat, study.unseen[place]] += 1


@pasted
def _fitted(workspace: Workspace, study: Study, seat: int, tile: int) -> bool:
    if not study.fitted[seat, tile]:
        study.single[tile] = 1
        fits = can_lay_all(workspace, study.stuck_table[seat], study.single[:], 0)
        study.single[tile] = 0
        study.fitted[seat, tile] = _FITTED if fits else _DID_NOT_FIT
    return bool(study.fitted[seat, tile] == _FITTED)


@inner
def _swap(study: Study, one: int, other: int) -> None:
    study.unseen[one], study.unseen[other] = study.unseen[other], study.unseen[one]
