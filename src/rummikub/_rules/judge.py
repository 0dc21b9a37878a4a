"""The referee. Only the table at the end of the turn is judged."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, product
from typing import NamedTuple

from rummikub._rules.errors import Refusal
from rummikub._rules.faults import describe_invalid, fault_of
from rummikub._rules.opening import opening_worth
from rummikub._rules.position import Position
from rummikub._rules.sets import appearance, joker_namings, readings, worth
from rummikub._rules.tiles import JOKER, Table, Tile, Tiles, format_tiles, tiles_on, without


class Change(NamedTuple):
    """How two tables differ, as the tiles that came and the tiles that went."""

    laid: list[Tile]
    lost: list[Tile]


def change(before: Table, after: Table) -> Change:
    # Most sets stay as they were, and need no counting.
    old = list(before)
    came: list[Tile] = []
    for tiles in after:
        if tiles in old:
            old.remove(tiles)
        else:
            came += tiles
    went = tiles_on(old)
    laid = without(came, went)
    return Change(laid, [] if len(laid) + len(went) == len(came) else without(went, came))


def judge(position: Position, after: Table) -> Refusal | None:
    """The first reason to refuse a turn that ends with the table `after`, or None if it is legal."""
    return judge_change(position, after, change(position.table, after))


def judge_change(position: Position, after: Table, moved: Change) -> Refusal | None:
    """`judge` for a caller that has the `change` already."""
    return (
        judge_tiles(position.rack, moved)
        or _judge_sets(after)
        or (
            None
            if moved.laid
            else Refusal("no_tile_played", "Lay at least one tile from your rack, or draw.")
        )
        or (None if position.opened else _judge_opening(position, after, moved.laid))
        or (None if position.rules.joker_rule == "free" else _judge_jokers(position.table, after, moved.laid))
    )


def judge_tiles(rack: Tiles, moved: Change) -> Refusal | None:
    """The part of the rules that even an unfinished turn must keep: no tile appears or vanishes."""
    if foreign := without(moved.laid, rack):
        message = f"You have no {foreign[0].name} to lay: it was not on the table or on your rack."
        return Refusal("tile_not_yours", message, {"tile": str(foreign[0])})
    if moved.lost:
        message = f"The {moved.lost[0].name} was on the table, and has to stay there."
        return Refusal("table_tile_missing", message, {"tile": str(moved.lost[0])})
    return None


def _judge_sets(after: Table) -> Refusal | None:
    found = list(map(readings, after))
    if all(found):
        return None
    index = found.index(None)
    fault = fault_of(after[index])
    return Refusal("invalid_set", describe_invalid(after[index]), {"set": index, "fault": fault.reason})


def _judge_opening(position: Position, after: Table, laid: list[Tile]) -> Refusal | None:
    needed = position.rules.opening_points
    if position.rules.play_on:
        points = opening_worth(laid, needed)
    else:
        unmatched = Counter(map(appearance, after))
        for tiles in position.table:
            unmatched[appearance(tiles)] -= 1
            if unmatched[appearance(tiles)] < 0:
                message = (
                    f'Your opening must come from your rack alone. Leave "{format_tiles(tiles)}" as it was.'
                )
                return Refusal("opening_touches_table", message)
        points = sum(map(worth, after)) - sum(map(worth, position.table))
    if points >= needed:
        return None
    message = f"Your opening is worth {points}, and it needs at least {needed}."
    return Refusal("opening_too_low", message, {"worth": points, "needed": needed})


def table_namings(table: Table) -> Iterable[list[Tile]]:
    """Each choice of tiles that all the jokers on a valid table can stand for."""
    choices = [joker_namings(tiles) for tiles in table if JOKER in tiles]
    return (list(chain(*naming)) for naming in product(*choices))


def _judge_jokers(before: Table, after: Table, laid: list[Tile]) -> Refusal | None:
    owed = [without(naming, laid) for naming in table_namings(before)]
    lacking = (sorted(without(tiles, naming)) for naming in table_namings(after) for tiles in owed)
    unpaid = min(lacking, key=lambda tiles: (len(tiles), tiles))
    if not unpaid:
        return None
    message = f"The joker stands for {unpaid[0].name}. To free it, lay that tile from your rack."
    return Refusal("joker_not_replaced", message, {"tile": str(unpaid[0])})
