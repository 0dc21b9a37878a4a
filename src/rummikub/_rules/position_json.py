"""Positions as JSON: the form that batch commands read and write."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any, TypeGuard

from rummikub._rules.errors import BadPosition
from rummikub._rules.notation import parse_rack, parse_table, refuse_too_many
from rummikub._rules.position import Position
from rummikub._rules.ruleset import RULE_SETS, rules_from_json, rules_to_json
from rummikub._rules.sets import in_order
from rummikub._rules.tiles import Table, Tile, Tiles

SomeTiles = str | Iterable[Tile] | Iterable[str]
SomeTable = str | Iterable[SomeTiles]

_LONGEST_TILE = 40


def position_from_json(value: Mapping[str, Any]) -> Position:
    """Reads and checks a position. Unknown keys are ignored."""
    if value.get("rack") is None:
        raise BadPosition('The position has no "rack".')
    opened = _or_default(value, "opened", True)
    if not isinstance(opened, bool):
        raise BadPosition(f'"opened" must be true or false, not {opened!r:.40}.')
    position = Position(
        table_from_json(_or_default(value, "table", []), '"table"'),
        tiles_from_json(value["rack"], '"rack"'),
        opened,
        rules_from_json(_or_default(value, "rules", "standard")),
    )
    position.check()
    return position


def _or_default(value: Mapping[str, Any], key: str, default: object) -> object:
    return default if value.get(key) is None else value[key]


def table_from_json(value: object, where: str) -> Table:
    """A list of sets keeps its order, as the referee is strict. Typed text is put in order."""
    if isinstance(value, str):
        return parse_table(value, where)
    if not isinstance(value, list) or not all(isinstance(tiles, list | str) for tiles in value):
        raise BadPosition(f'{where} must be a list of sets, like [["r4", "r5", "r6"]].')
    refuse_too_many(len(value) + sum(map(len, value)), where)
    return tuple(_set(tiles, f"set {index + 1} of {where}") for index, tiles in enumerate(value))


def _set(value: object, where: str) -> Tiles:
    tiles = tiles_from_json(value, where)
    return in_order(tiles) if isinstance(value, str) else tiles


def tiles_from_json(value: object, where: str) -> Tiles:
    if isinstance(value, str):
        return parse_rack(value, where)
    if not isinstance(value, list):
        raise BadPosition(f'{where} must be a list of tiles, like ["r7", "j"].')
    refuse_too_many(len(value), where)
    return tuple(_tile(text, where) for text in value)


def _tile(text: object, where: str) -> Tile:
    if isinstance(text, str):
        try:
            return Tile(text)
        except BadPosition:
            if len(text) <= _LONGEST_TILE and len(tiles := parse_rack(text, where)) == 1:
                return tiles[0]
    raise BadPosition(f'{text!r:.40} in {where} is not a tile, like "r7" or "j".')


def read_tiles(tiles: SomeTiles, where: str) -> Tiles:
    """Tiles as a caller of the library gives them."""
    return tiles_from_json(_as_json(tiles), where)


def read_table(table: SomeTable, where: str) -> Table:
    if _is_table(table):
        refuse_too_many(len(table) + sum(map(len, table)), where)
        return table
    is_listed = isinstance(table, Iterable) and not isinstance(table, str)
    return table_from_json(list(map(_as_json, table)) if is_listed else table, where)


def _is_table(value: object) -> TypeGuard[Table]:
    """Whether there is nothing to read, as in what the solver and the computers return."""
    return (
        type(value) is tuple
        and {tuple}.issuperset(map(type, value))
        and {Tile}.issuperset(map(type, chain(*value)))
    )


def _as_json(tiles: SomeTiles) -> object:
    return list(map(str, tiles)) if isinstance(tiles, Iterable) and not isinstance(tiles, str) else tiles


def tiles_to_json(tiles: Iterable[Tile]) -> list[str]:
    return list(map(str, tiles))


def table_to_json(table: Table) -> list[list[str]]:
    return list(map(tiles_to_json, table))


def position_to_json(position: Position) -> dict[str, Any]:
    rules = position.rules
    return {
        "rules": rules.name if rules == RULE_SETS[rules.name] else rules_to_json(rules),
        "opened": position.opened,
        "table": table_to_json(position.table),
        "rack": tiles_to_json(position.rack),
    }
