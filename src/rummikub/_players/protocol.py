"""The line protocol of `rummikub bot`: a seat's view as JSON, with seats counted from the one to move."""

from collections.abc import Mapping
from typing import Any

from rummikub._rules.actions import PENALTY_TILES, Turn
from rummikub._rules.deal import check_seats
from rummikub._rules.errors import BadPosition
from rummikub._rules.json_values import whole_if_possible, wrong_value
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
        "opponents": [
            {"tiles": view.tile_counts[seat], "opened": view.opened[seat], **_mark(seat in view.resigned)}
            for seat in others
        ],
        "passes": view.passes,
        "leader": (view.leader - view.seat) % seats,
        "history": [
            {
                "seat": (turn.seat - view.seat) % seats,
                "laid": tiles_to_json(turn.laid),
                "drawn": turn.drawn,
                **_mark(turn.kind == "resign"),
            }
            for turn in view.history
        ],
    }


def _mark(has_resigned: bool) -> dict[str, bool]:
    """The key is left out until it matters, so that a game with no resignation reads as it always has."""
    return {"resigned": True} if has_resigned else {}


def view_from_json(asked: Mapping[str, Any]) -> SeatView:
    """Reads and checks all but the history. The player to move gets seat 0."""
    position = position_from_json(asked)
    box = len(full_set(position.rules))
    opponents = asked.get("opponents")
    if not isinstance(opponents, list) or not all(isinstance(other, dict) for other in opponents):
        raise BadPosition('"opponents" must be a list like [{"tiles": 9, "opened": true}].')
    check_seats(len(opponents) + 1, position.rules)
    opened = [_flag(other, "opened", True, "An opponent's") for other in opponents]
    counts = [_count(other.get("tiles"), 'An opponent\'s "tiles"', 1, box) for other in opponents]
    resigned = frozenset(
        seat
        for seat, other in enumerate(opponents, start=1)
        if _flag(other, "resigned", False, "An opponent's")
    )
    if len(resigned) == len(opponents):
        raise BadPosition("Every opponent has resigned, so the game is over.")
    pool = _count(asked.get("pool"), '"pool"', 0, box)
    if (hidden := pool + sum(counts)) > (left := box - len(position.rack) - len(tiles_on(position.table))):
        raise BadPosition(
            f'"pool" and the opponents\' "tiles" add up to {hidden}, but only {left} of the {box} tiles'
            " are neither on the table nor on the rack."
        )
    return SeatView(
        position.rules,
        0,
        position.rack,
        position.table,
        pool,
        (len(position.rack), *counts),
        (position.opened, *opened),
        _count(asked.get("leader") or 0, '"leader"', 0, len(opponents)),
        _count(asked.get("passes") or 0, '"passes"', 0, len(opponents) - len(resigned)),
        resigned=resigned,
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
        if _flag(turn, "resigned", False, "A turn's"):
            turns.append(Turn(seat, "resign", ()))
        else:
            turns.append(Turn(seat, "lay" if laid else "draw" if drawn else "pass", (), laid, drawn))
    if gone := without(tiles_on(turn.laid for turn in turns), tiles_on(view.table)):
        raise BadPosition(f'"history" lays a {gone[0].name} that is not on the table.')
    return tuple(turns)


def _flag(asked: Mapping[str, Any], key: str, default: bool, whose: str) -> bool:
    if not isinstance(value := asked.get(key, default), bool):
        raise wrong_value(f'{whose} "{key}"', "true or false", value)
    return value


def _count(value: object, what: str, least: int, most: int) -> int:
    count = whole_if_possible(value)
    if type(count) is not int or not least <= count <= most:
        raise wrong_value(what, f"a whole number from {least} to {most}", value)
    return count
