"""The master's move: tuned rules while the end is far, and a fitted evaluator and search once it is near."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from rummikub._players.laying import fewest_on_a_rack, going_out, tidied
from rummikub._players.master.candidates import usual_move
from rummikub._players.master.endgame import Endgame
from rummikub._players.master.evaluator import Evaluator
from rummikub._players.master.features import Situation, is_pool_low
from rummikub._players.master.plans import Plan, plain_plans, plans
from rummikub._players.thinking import Thinking
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView
from rummikub._solver.move import Move

_NOBODY = -1
_RACED = 5
_MARGIN = 3
"""The evaluator's error: another plan must be better than the usual one by so many points."""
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
    if not view.pool:
        return _by_rollouts(view, _HEAD_START_AT_POOLS_END, random, thinking)
    if seats > 2 and is_pool_low(view):
        return _raced(view, _best_plans(view, thinking), random, thinking)
    if fewest_on_a_rack(view) == 1:
        return _by_rollouts(view, _HEAD_START_IN_DANGER, random, thinking)
    # Here neither the evaluator nor rollouts have been found to do better.
    return usual_move(view)


def _best_plans(view: SeatView, thinking: Thinking) -> dict[Plan, float]:
    """With their values by the evaluator, the best first."""
    situation = thinking.ask(Situation, view)
    evaluator = Evaluator(situation.context)
    values = {
        plan: evaluator.value(thinking.ask(situation.effects, plan.laid, plan.delays))
        for plan in _while_there_is_time(plans(view, situation), thinking)
    }
    values[next(iter(values))] += _MARGIN
    return dict(sorted(values.items(), key=lambda item: -item[1])[:_RACED])


def _by_rollouts(view: SeatView, head_start: int, random: Random, thinking: Thinking) -> Move | None:
    usual, *others = _while_there_is_time(plain_plans(view), thinking)
    return _raced(view, {usual: head_start} | dict.fromkeys(others, 0.0), random, thinking)


def _raced(view: SeatView, expected: dict[Plan, float], random: Random, thinking: Thinking) -> Move | None:
    from rummikub._players.master.race import race  # Loads Numba.

    return race(view, expected, random, thinking).move


def _while_there_is_time(offered: Iterator[Plan], thinking: Thinking) -> Iterator[Plan]:
    """The first is the usual move, and comes in any case."""
    yield thinking.ask(next, offered)
    with suppress(StopIteration):
        while thinking.steps_left():
            yield thinking.ask(next, offered)
