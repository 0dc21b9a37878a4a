"""Playing a sampled world to its end after each of several moves.

Jokers on the table are taken to be free under either rule: the moves themselves are legal, their future is
an estimate.
"""

from typing import Any

from rummikub._players.master.kernel.study import HOARDS, LAYS, WAITS, Study, copy_counts
from rummikub._players.master.kernel.timing import is_time_to_open
from rummikub._players.master.kernel.worlds import sample_world
from rummikub._rules.tiles import KINDS
from rummikub._solver.kernel.compiling import entry, inner, pasted
from rummikub._solver.kernel.counts import NO_LAY, best_lay, can_lay_all, limit_effort, stages_visited
from rummikub._solver.kernel.workspace import JOKER, Integers, Workspace

SCORE, WON = range(2)
DELAYS = KINDS
"""A move is its counts by tile, and then how many of the next turns lay one tile instead of drawing."""
# In a rollout, a player whose move takes more steps than this to find does not find it.
_HARDEST_QUESTION = 30_000
_is_time_to_open = inner(is_time_to_open)


@entry
def roll_out(
    workspace: Workspace, studies: Any, moves: Integers, results: Integers, wanted: int, most: int
) -> int:
    """Fills `results[world, move]` for new worlds until `wanted` steps are spent. Returns how many.

    A world that is still unfinished after `most` steps is dropped.
    """
    study, started = studies[0], stages_visited(workspace)
    study.style[0] = WAITS if study.seats == 2 else HOARDS
    limit_effort(workspace, min(_HARDEST_QUESTION, most))
    worlds = winner = 0
    while worlds < len(results) and stages_visited(workspace) - started < wanted and winner >= 0:
        sample_world(workspace, study)
        for move in range(len(moves)):
            winner = _play_out(workspace, study, moves[move], started + most)
            if winner < 0:
                break
            results[worlds, move, SCORE], results[worlds, move, WON] = _score(study, winner), winner == 0
        worlds += winner >= 0
    limit_effort(workspace, 0)
    return worlds


@pasted
def _play_out(workspace: Workspace, study: Study, move: Integers, limit: int) -> int:
    """The winner, or -1 if the steps ran out."""
    _set_up(study)
    copy_counts(move[:KINDS], study.laid)
    study.delays_now = move[DELAYS]
    turn = 0
    while stages_visited(workspace) < limit:
        seat = turn % study.seats
        plays_on = study.play_on and turn > 0 and not study.opened_now[seat]
        if not _lay(study, seat):
            _draw(study, seat, turn)
        elif plays_on and study.counts_now[seat]:
            _choose(workspace, study, seat)
            _lay(study, seat)
        if study.counts_now[seat] == 0:
            return int(seat)
        if study.passes_now == study.seats:
            return _lowest_seat(study)
        turn += 1
        _choose(workspace, study, turn % study.seats)
    return -1


@inner
def _set_up(study: Study) -> None:
    study.pool_now, study.passes_now = study.pool, study.passes
    copy_counts(study.table, study.table_now)
    copy_counts(study.tile_counts, study.counts_now)
    copy_counts(study.opened, study.opened_now)
    for seat in range(study.seats):
        copy_counts(study.dealt[seat], study.racks_now[seat])
    for place in range(study.pool):
        study.is_drawn[place] = 0


@pasted
def _choose(workspace: Workspace, study: Study, seat: int) -> None:
    """Fills `study.laid` with what a seat of its style lays."""
    table, rack, laid = study.table_now[:], study.racks_now[seat], study.laid[:]
    if not study.opened_now[seat]:
        weights = study.by_count[:] if seat else study.by_thrift[:]
        weight = best_lay(workspace, study.nothing[:], rack, weights, max(1, study.opening_points), laid)
        if seat == 0 and weight != NO_LAY and not _wants_to_open(study, -weight):
            copy_counts(study.nothing, laid)
    elif _stops_holding(study, seat):
        best_lay(workspace, table, rack, study.by_count[:] if seat else study.by_points[:], 0, laid)
    elif can_lay_all(workspace, table, rack, 0):
        copy_counts(rack, laid)
    else:
        copy_counts(study.nothing, laid)
        if seat == 0 and study.delays_now:
            study.delays_now -= 1
            for tile in range(JOKER):
                laid[tile] = min(rack[tile], 1)
                if laid[tile] and can_lay_all(workspace, table, laid, 0):
                    break
                laid[tile] = 0


@inner
def _stops_holding(study: Study, seat: int) -> bool:
    if study.style[seat] == WAITS:
        return bool(study.passes_now == study.seats - 1 and _lowest_seat(study) != seat)
    return bool(study.style[seat] == LAYS or study.pool_now == 0)


@inner
def _wants_to_open(study: Study, size: int) -> bool:
    fewest = study.counts_now[1]
    for seat in range(2, study.seats):
        fewest = min(fewest, study.counts_now[seat])
    at_hand = study.counts_now[0]
    for tile in range(KINDS):
        at_hand += study.table_now[tile]
    return _is_time_to_open(size, at_hand, fewest, study.pool_now, study.seats)


@inner
def _lay(study: Study, seat: int) -> bool:
    count = 0
    for tile in range(KINDS):
        study.racks_now[seat, tile] -= study.laid[tile]
        study.table_now[tile] += study.laid[tile]
        count += study.laid[tile]
    if count:
        study.counts_now[seat] -= count
        study.opened_now[seat], study.passes_now = 1, 0
    return count > 0


@inner
def _draw(study: Study, seat: int, turn: int) -> None:
    if study.pool_now == 0:
        study.passes_now += 1
        return
    # Each turn has its own place in the pool, so the moves of a world meet the same luck as far as they can.
    place = turn % study.pool
    while study.is_drawn[place]:
        place = (place + 1) % study.pool
    study.is_drawn[place] = 1
    study.racks_now[seat, study.unseen[study.dealt_count + place]] += 1
    study.counts_now[seat] += 1
    study.pool_now -= 1


@inner
def _rack_sum(study: Study, seat: int) -> int:
    total = 0
    for tile in range(KINDS):
        total += study.racks_now[seat, tile] * study.by_points[tile]
    return total


@inner
def _lowest_seat(study: Study) -> int:
    """The winner of a blocked game."""
    lowest = study.leader
    for step in range(1, study.seats):
        seat = (study.leader + step) % study.seats
        higher = _rack_sum(study, seat) - _rack_sum(study, lowest)
        if higher < 0 or (higher == 0 and study.counts_now[seat] <= study.counts_now[lowest]):
            lowest = seat
    return int(lowest)


@inner
def _score(study: Study, winner: int) -> int:
    score = 0
    for seat in range(study.seats):
        payment = _rack_sum(study, seat) - _rack_sum(study, winner)
        if study.counts_now[winner] == 0 and not study.opened_now[seat] and study.never_opened_cost[seat]:
            payment = study.never_opened_cost[seat]
        score += payment if winner == 0 else -payment if seat == 0 else 0
    return score
