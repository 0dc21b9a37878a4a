"""Deals and actions as JSON: the stored form of a game, in the database and in game records."""

from typing import Any

from rummikub._rules.actions import Action, Draw, Lay
from rummikub._rules.deal import Deal
from rummikub._rules.errors import BadPosition
from rummikub._rules.tiles import Table, Tile, Tiles, format_table, format_tiles

_FLAGS = ("timed_out", "penalty")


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
    match stored:
        case {"racks": list(racks), "pool": pool, "leader": int(leader), **rest}:
            opened = rest.get("opened", [])
            if isinstance(opened, list) and all(type(seat) is int for seat in (leader, *opened)):
                table = _table(rest.get("table", ""))
                return Deal(tuple(map(_tiles, racks)), _tiles(pool), leader, table, frozenset(opened))
    raise BadPosition('A deal needs "racks", "pool" and the seat of its "leader".')


def action_to_json(action: Action) -> dict[str, Any]:
    stored = {"lay": format_table(action.table)} if isinstance(action, Lay) else {"draw": True}
    return stored | {flag: True for flag in _FLAGS if getattr(action, flag, False)}


def action_from_json(stored: object) -> Action:
    match stored:
        case {"lay": table, **flags} if "draw" not in flags:
            return Lay(_table(table), flags.get("timed_out") is True)
        case {"draw": True, **flags} if "lay" not in flags:
            return Draw(**{flag: flags.get(flag) is True for flag in _FLAGS})
    raise BadPosition('A turn needs either "lay" with a table, or "draw".')


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise BadPosition(f'Expected tiles as text, like "r4 r5 r6", but found {value!r:.40}.')
    return value


def _tiles(text: object) -> Tiles:
    return tuple(map(Tile, _text(text).split()))


def _table(text: object) -> Table:
    return tuple(map(_tiles, _text(text).split(","))) if text != "" else ()
