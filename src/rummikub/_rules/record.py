"""Deals and actions as JSON: the stored form of a game, in the database and in game records."""

from typing import Any

from rummikub._rules.actions import Action, Draw, Lay, Resign
from rummikub._rules.deal import Deal
from rummikub._rules.errors import BadPosition
from rummikub._rules.json_values import wrong_value
from rummikub._rules.tiles import Table, Tile, Tiles, format_table, format_tiles

_FLAGS = ("timed_out", "penalty", "ends_game")


def deal_to_json(deal: Deal) -> dict[str, Any]:
    stored: dict[str, Any] = {
        "racks": [format_tiles(rack) for rack in deal.racks],
        "pool": format_tiles(deal.pool),
        "leader": deal.leader,
    }
    if deal.table:
        stored["table"] = format_table(deal.table)
    if deal.opened:
        stored["opened"] = sorted(deal.opened)
    return stored


def deal_from_json(stored: object) -> Deal:
    """Reads the shape only. `Deal.check` tells whether the tiles add up."""
    if not isinstance(stored, dict):
        raise wrong_value('"deal"', 'an object with "racks", "pool" and "leader"', stored)
    racks, opened = stored.get("racks"), stored.get("opened", [])
    if not isinstance(racks, list):
        raise wrong_value('"racks"', "a list with the tiles of each seat", racks)
    if not isinstance(opened, list):
        raise wrong_value('"opened"', "a list of seats", opened)
    return Deal(
        tuple(_tiles(rack, 'each of "racks"') for rack in racks),
        _tiles(stored.get("pool"), '"pool"'),
        _seat(stored.get("leader"), '"leader"'),
        _table(stored.get("table", ""), '"table"'),
        frozenset(_seat(seat, 'each of "opened"') for seat in opened),
    )


def action_to_json(action: Action) -> dict[str, Any]:
    stored: dict[str, Any]
    match action:
        case Lay(table):
            stored = {"lay": format_table(table)}
        case Draw():
            stored = {"draw": True}
        case Resign(seat):
            stored = {"seat": seat, "resign": True}
    return stored | {flag: True for flag in _FLAGS if getattr(action, flag, False)}


def action_from_json(stored: object) -> Action:
    if isinstance(stored, dict) and len(stored.keys() & {"lay", "draw", "resign"}) == 1:
        timed_out, penalty, ends_game = (stored.get(flag) is True for flag in _FLAGS)
        match stored:
            case {"lay": table}:
                return Lay(_table(table, '"lay"'), timed_out)
            case {"draw": True}:
                return Draw(timed_out=timed_out, penalty=penalty)
            case {"resign": True}:
                return Resign(_seat(stored.get("seat"), '"seat"'), ends_game)
    raise BadPosition('A turn needs one of "lay" with a table, "draw": true and "resign": true.')


def _seat(value: object, field: str) -> int:
    if type(value) is not int:
        raise wrong_value(field, "a seat's number, counted from 0", value)
    return value


def _tiles(text: object, field: str) -> Tiles:
    if not isinstance(text, str):
        raise wrong_value(field, 'tiles as text, like "r4 r5 r6"', text)
    try:
        return tuple(map(Tile, text.split()))
    except BadPosition as error:
        raise BadPosition(f"In {field}, {error}") from None


def _table(text: object, field: str) -> Table:
    if not isinstance(text, str):
        raise wrong_value(field, 'sets as text, like "r4 r5 r6, k7 b7 o7"', text)
    return tuple(_tiles(tiles, field) for tiles in text.split(",")) if text else ()
