"""What a turn cost against the best other choice, judged only by what the player could see."""

import zlib
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from rummikub._coach.record import PlayedTurn
from rummikub._coach.review.facts import CLEAR_LOSS_INTEREST, MISTAKE_INTEREST
from rummikub._coach.review.holding import holding_move
from rummikub._players.laying import going_out, shedding
from rummikub._players.openings import smallest_openings
from rummikub._players.thinking import Thinking
from rummikub._rules.tiles import JOKER, Tiles, tiles_on
from rummikub._rules.view import SeatView

# Counted in steps of search and not by the clock, so that an estimate is the same each time.
_CHOOSING_MS = 80
_MEASURING_MS = 240
_MOST_DEALS = 600

_FEWEST_DEALS = 30
# The deals are played out by models of the players, whose bias no standard error shows.
_CLEAR_LOSS = 10
_STANDARD_ERRORS = 3
_MISTAKEN_LOSS = 20


class Estimate(NamedTuple):
    rival: Tiles
    """The tiles that the best other choice lays: none for a draw or a pass."""
    loss: float
    """The points by which the rival is ahead. Negative if the turn as played was better."""
    error: float
    """The standard error of `loss`."""
    deals: int
    holds_back: bool = False
    """Whether the rival lays fewer tiles than were laid."""

    @property
    def margin(self) -> float:
        return _STANDARD_ERRORS * self.error

    @property
    def is_clear(self) -> bool:
        return self.loss >= _CLEAR_LOSS and self.loss > self.margin

    @property
    def is_mistake(self) -> bool:
        """Laying too much is never one: holding back pays only if the player goes on as the master would."""
        return self.is_clear and self.loss >= _MISTAKEN_LOSS and not self.holds_back

    @property
    def interest(self) -> float:
        if self.is_mistake:
            return MISTAKE_INTEREST + self.loss
        return CLEAR_LOSS_INTEREST if self.is_clear else 0


def estimate_turn(turn: PlayedTurn) -> Estimate | None:
    return None if turn.is_resignation else estimate(turn.before.view(turn.seat), turn.laid)


def estimate(view: SeatView, laid: Tiles) -> Estimate | None:
    """None if there was no choice, if going out settles it, or if too few deals could be played out."""
    played = tuple(sorted(laid))
    rivals = [] if going_out(view.position) else [tiles for tiles in _choices(view) if tiles != played]
    if not rivals:
        return None
    random = Random(zlib.crc32(bytes([*sorted(view.rack), *sorted(tiles_on(view.table)), view.pool])))
    rival = rivals[0]
    if len(rivals) > 1:
        # The best of several noisy means is flattered by its luck, so it is measured again on fresh deals.
        scores = _play_out(view, rivals, random, _CHOOSING_MS)
        rival = rivals[max(range(len(rivals)), key=lambda at: sum(deal[at] for deal in scores))]
    losses = [other - own for own, other in _play_out(view, [played, rival], random, _MEASURING_MS)]
    if len(losses) < _FEWEST_DEALS:
        return None
    error = stdev(losses) / sqrt(len(losses))
    return Estimate(rival, fmean(losses), error, len(losses), holds_back=len(rival) < len(played))


def _choices(view: SeatView) -> list[Tiles]:
    """Lay nothing, shed all one can with the jokers or without, hold sets back, or open with little."""
    position = view.position
    moves = [shedding(position), shedding(position, [JOKER] * view.rack.count(JOKER)), holding_move(view)]
    if not position.opened:
        moves += smallest_openings(position)[:1]
    return list(dict.fromkeys([(), *(tuple(sorted(move.laid)) for move in moves if move)]))


def _play_out(view: SeatView, moves: Sequence[Tiles], random: Random, milliseconds: int) -> list[list[int]]:
    """The player's final score, by deal of the hidden tiles and by move."""
    from rummikub._players.master.forecast import Forecast  # Loads Numba.

    forecast, thinking = Forecast(view, random), Thinking(milliseconds, clock=False)
    scores: list[list[int]] = []
    while thinking.steps_left() and len(scores) < _MOST_DEALS:
        scores += forecast.sample(moves, thinking)[:, :, 0].tolist()
    return scores
