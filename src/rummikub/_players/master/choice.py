"""The master's move: tuned rules while the end is far, and search once it is near."""

from contextlib import suppress
from random import Random

from rummikub._players.laying import fewest_on_a_rack, going_out, tidied
from rummikub._players.master.candidates import other_moves, usual_move
from rummikub._players.master.endgame import Endgame
from rummikub._players.thinking import Thinking
from rummikub._rules.tiles import Table, Tiles
from rummikub._rules.view import SeatView
from rummikub._solver.move import Move

_NOBODY = -1
_LAST_ROUNDS = 2
# By how many points the usual move beats another on average.
_HEAD_START_AT_POOLS_END = 20
_HEAD_START_IN_DANGER = 50


def master_move(view: SeatView, random: Random, thinking: Thinking) -> Table | None:
    return tidied(view.position, _best_move(_without_resigned(view), random, thinking), thinking)


def _without_resigned(view: SeatView) -> SeatView:
    """The same game with only the seats that still play. The others' tiles stay unseen."""
    if not view.resigned:
        return view
    playing = [seat for seat in range(len(view.tile_counts)) if seat not in view.resigned]
    renumbered = {seat: new for new, seat in enumerate(playing)}
    return view._replace(
        seat=renumbered[view.seat],
        tile_counts=tuple(view.tile_counts[seat] for seat in playing),
        opened=tuple(view.opened[seat] for seat in playing),
        leader=sum(seat < view.leader for seat in playing) % len(playing),
        history=tuple(turn._replace(seat=renumbered.get(turn.seat, _NOBODY)) for turn in view.history),
        resigned=frozenset(),
    )


def _best_move(view: SeatView, random: Random, thinking: Thinking) -> Move | None:
    if out := thinking.ask(going_out, view.position):
        return out
    seats = len(view.tile_counts)
    if seats == 2 and not view.pool and view.tile_counts[1 - view.seat] == len(view.unseen):
        return Endgame(view, random, thinking).best_move()
    if not view.pool or (seats > 2 and view.pool < _LAST_ROUNDS * seats):
        return _by_rollouts(view, _HEAD_START_AT_POOLS_END, random, thinking)
    if fewest_on_a_rack(view) == 1:
        return _by_rollouts(view, _HEAD_START_IN_DANGER, random, thinking)
    # Here the usual move is so much better than the others that rollouts would only add noise.
    return usual_move(view)


def _by_rollouts(view: SeatView, head_start: int, random: Random, thinking: Thinking) -> Move | None:
    from rummikub._players.master.race import race  # Loads Numba.

    usual, others = thinking.ask(usual_move, view), other_moves(view.position)
    moves = {_laid(usual): usual}
    with suppress(StopIteration):
        while thinking.steps_left():
            move = thinking.ask(next, others)
            moves.setdefault(_laid(move), move)
    return moves[race(view, list(moves), head_start, random, thinking)]


def _laid(move: Move | None) -> Tiles:
    return tuple(sorted(move.laid)) if move else ()
