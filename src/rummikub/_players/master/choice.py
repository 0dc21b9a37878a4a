"""The master's move: tuned rules while the end is far, and search once it is near."""

from contextlib import suppress
from random import Random

from rummikub._players.laying import fewest_on_a_rack, going_out
from rummikub._players.master.candidates import other_moves, usual_move
from rummikub._players.master.endgame import Endgame
from rummikub._players.thinking import Thinking
from rummikub._rules.tiles import Tiles
from rummikub._rules.view import SeatView
from rummikub._solver.move import Move

_CLOSE_TO_OUT = 2
_LAST_ROUNDS = 2


def master_move(view: SeatView, random: Random, thinking: Thinking) -> Move | None:
    if out := thinking.ask(going_out, view.position):
        return out
    if not view.pool and view.tile_counts[view.seat - 1] == len(view.unseen()) and len(view.tile_counts) == 2:
        return Endgame(view, random, thinking).best_move()
    usual = usual_move(view)
    if not _is_worth_a_search(view):
        return usual
    moves = {_laid(usual): usual}
    others = other_moves(view.position)
    with suppress(StopIteration):
        while thinking.steps_left():
            move = thinking.ask(next, others)
            moves.setdefault(_laid(move), move)
    if len(moves) == 1:
        return usual

    from rummikub._players.master.race import race

    return moves[race(view, list(moves), random, thinking)]


def _is_worth_a_search(view: SeatView) -> bool:
    """Elsewhere drawing is so much better that rollouts only add noise."""
    seats = len(view.tile_counts)
    return fewest_on_a_rack(view) <= _CLOSE_TO_OUT or view.pool < (_LAST_ROUNDS * seats if seats > 2 else 1)


def _laid(move: Move | None) -> Tiles:
    return tuple(sorted(move.laid)) if move else ()
