"""The line protocol of `rummikub bot`: a seat's view as JSON, with seats counted from the one to move."""

from collections.abc import Mapping
from typing import Any

from rummikub._rules.actions import PENALTY_TILES, Turn
from rummikub._rules.deal import check_seats
from rummikub._rules.errors import BadPosition
from rummikub._rules.position_json import position_from_json, position_to_json, tiles_from_json, tiles_to_json
from rummikub._rules.ruleset import full_set
from rummikub._rules.tiles import tiles_on, without
from rummikub._rules.view import SeatView


def view_to_json(view: SeatView) -> dict[str, Any]:
    seats = len(view.tile_counts)
    others = [(view.seat + step) % seats for step in range(1, seats)]
    return {
        **position_to_json(view.position),
        "pool": view.pool,
        "opponents": [{"tiles": view.tile_counts[seat], "opened": view.opened[seat]} for seat in others],
        "passes": view.passes,
        "leader": (view.leader - view.seat) % seats,
        "history": [
            {"seat": (turn.seat - view.seat) % seats, "laid": tiles_to_json(turn.laid), "drawn": turn.drawn}
            for turn in view.history
        ],
    }


def view_from_json(asked: Mapping[str, Any]) -> SeatView:
    """Reads and checks all but the history. The player to move gets seat 0."""
    position = position_from_json(asked)
    box = len(full_set(position.rules))
    opponents = asked.get("opponents")
    if not isinstance(opponents, list) or not all(isinstance(other, dict) for other in opponents):
        raise BadPosition('"opponents" must be a list like [{"tiles": 9, "opened": true}].')
    check_seats(len(opponents) + 1, position.rules)
    opened = [other.get("opened", True) for other in opponents]
    if not all(isinstance(has, bool) for has in opened):
        raise BadPosition('An opponent\'s "opened" must be true or false.')
    counts = [_count(other.get("tiles"), 'An opponent\'s "tiles"', 1, box) for other in opponents]
    return SeatView(
        position.rules,
        0,
        position.rack,
        position.table,
        _count(asked.get("pool"), '"pool"', 0, box),
        (len(position.rack), *counts),
        (position.opened, *opened),
        _count(asked.get("leader") or 0, '"leader"', 0, len(opponents)),
        _count(asked.get("passes") or 0, '"passes"', 0, len(opponents)),
    )


def history_from_json(value: object, view: SeatView) -> tuple[Turn, ...]:
    """The turns that led to `view`. The protocol does not carry earlier tables, so those are left empty."""
    if not isinstance(value, list) or not all(isinstance(turn, dict) for turn in value):
        raise BadPosition('"history" must be a list like [{"seat": 1, "laid": ["r7"], "drawn": 0}].')
    turns = []
    for turn in value:
        seat = _count(turn.get("seat"), 'A turn\'s "seat"', 0, len(view.tile_counts) - 1)
        laid = tiles_from_json(turn.get("laid"), 'a turn\'s "laid"')
        drawn = _count(turn.get("drawn"), 'A turn\'s "drawn"', 0, PENALTY_TILES)
        turns.append(Turn(seat, "lay" if laid else "draw" if drawn else "pass", (), laid, drawn))
    if gone := without(tiles_on(turn.laid for turn in turns), tiles_on(view.table)):
        raise BadPosition(f'"history" lays a {gone[0].name} that is not on the table.')
    return tuple(turns)


def _count(value: object, what: str, least: int, most: int) -> int:
    # Some languages have only one kind of number, and write 9 as 9.0.
    value = int(value) if isinstance(value, float) and value.is_integer() else value
    if type(value) is not int or not least <= value <= most:
        found = "but it is missing" if value is None else f"not {value!r:.40}"
        raise BadPosition(f"{what} must be a whole number from {least} to {most}, {found}.")
    return value
