"""A seat's view as numbers. The layout is the same for every rule set and number of players."""

from collections.abc import Mapping
from itertools import accumulate
from types import MappingProxyType
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from rummikub._rules.ruleset import Rules, full_set
from rummikub._rules.sets import joker_namings
from rummikub._rules.tiles import JOKER, KINDS
from rummikub._rules.view import SeatView
from rummikub.learn._turn import ACTIONS, OpenTurn

Observation = dict[str, NDArray[Any]]

_LARGEST = Rules(large_set=True)
_SEATS, _BOX = _LARGEST.most_seats, len(full_set(_LARGEST))
# Each field's length, and the most that an entry can be.
_LAYOUT = {
    **dict.fromkeys(("rack", "chosen", "most", "table", "unseen"), (KINDS, _LARGEST.jokers)),
    "joker_stands_for": (KINDS, 1),
    "tile_counts": (_SEATS, _BOX),
    "opened": (_SEATS, 1),
    "draws_in_a_row": (_SEATS, _BOX),
    "leader": (_SEATS, 1),
    "pool": (1, _BOX),
    "passes": (1, _SEATS),
}
_LENGTHS, _HIGHEST = zip(*_LAYOUT.values(), strict=True)
_STARTS = (0, *accumulate(_LENGTHS))
FIELDS: Mapping[str, slice] = MappingProxyType(
    dict(zip(_LAYOUT, map(slice, _STARTS, _STARTS[1:]), strict=True))
)
_RACK, _CHOSEN, _MOST, _TABLE, _UNSEEN, _JOKERS, _COUNTS, _OPENED, _DRAWS, _LEADER, _POOL, _PASSES, _END = (
    _STARTS
)


def observation_space() -> spaces.Space[Any]:
    numbers = spaces.Box(0, np.repeat(_HIGHEST, _LENGTHS).astype(np.float32), dtype=np.float32)
    return spaces.Dict({"observation": numbers, "action_mask": spaces.Box(0, 1, (ACTIONS,), np.int8)})


def encode_view(view: SeatView) -> bytes:
    """The part of an observation that stays the same during a turn. Seats count from the observer's."""
    numbers = bytearray(_END)
    numbers[FIELDS["unseen"]] = [view.rules.copies] * JOKER + [view.rules.jokers]
    for tile in view.rack:
        numbers[_RACK + tile] += 1
        numbers[_UNSEEN + tile] -= 1
    for tiles in view.table:
        for tile in tiles:
            numbers[_TABLE + tile] += 1
            numbers[_UNSEEN + tile] -= 1
        for naming in joker_namings(tiles) if JOKER in tiles else ():
            for tile in naming:
                numbers[_JOKERS + tile] = 1
    seats = len(view.tile_counts)
    for seat, draws in enumerate(_draws_in_a_row(view)):
        at = (seat - view.seat) % seats
        numbers[_COUNTS + at] = 0 if seat in view.resigned else view.tile_counts[seat]
        numbers[_OPENED + at], numbers[_DRAWS + at] = view.opened[seat], draws
        numbers[_LEADER + at] = seat == view.leader
    numbers[_POOL], numbers[_PASSES] = view.pool, view.passes
    return bytes(numbers)


def _draws_in_a_row(view: SeatView) -> list[int]:
    draws = [0] * len(view.tile_counts)
    for turn in view.history:
        draws[turn.seat] = 0 if turn.laid else draws[turn.seat] + (turn.drawn > 0)
    return draws


def observe(encoded_view: bytes, turn: OpenTurn | None) -> Observation:
    """`turn` is None for a seat that is not to move."""
    numbers = bytearray(encoded_view)
    if turn:
        for code in turn.chosen:
            numbers[_RACK + code] -= 1
            numbers[_CHOSEN + code] += 1
        for code in turn.most:
            numbers[_MOST + code] += 1
    mask = np.array(turn.mask, np.int8) if turn else np.zeros(ACTIONS, np.int8)
    return {"observation": np.frombuffer(numbers, np.uint8).astype(np.float32), "action_mask": mask}
