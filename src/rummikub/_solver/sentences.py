"""Steps in English."""

from collections.abc import Sequence

from rummikub._rules.sets import is_run, is_valid, joker_namings
from rummikub._rules.tiles import COLOUR_NAMES, JOKER, Table, Tile, Tiles, format_tiles, without


def describe_step(
    table: Table,
    takes: Sequence[tuple[int | None, Tiles]],
    target: int | None,
    result: Tiles,
    frees_joker: bool,
) -> str:
    from_rack = next((f"{_tiles(tiles)} from your rack" for source, tiles in takes if source is None), "")
    from_table = [(source, tiles) for source, tiles in takes if source is not None]
    place = (
        f"as a new {'run' if is_run(result) else 'group'}" if target is None else f"to {_set(table, target)}"
    )
    verb = "Lay" if target is None else "Add"
    if from_table:
        # Leftovers go last, so that a "from" cannot seem to be about them.
        from_table.sort(key=lambda take: len(take[1]) == len(table[take[0]]))
        taking = _listed([_taking(table, source, tiles) for source, tiles in from_table])
        them = "it" if sum(len(tiles) for _, tiles in from_table) == 1 else "them"
        if from_rack:
            place = f"with {from_rack}" if target is None else f"{place}, with {from_rack}"
        text = f"Take {taking}. {verb} {them} {place}."
    elif from_rack or target is None:
        text = f"{verb} {from_rack} {place}."
    else:
        return f"Move the joker within {_set(table, target)}, to make {format_tiles(result)}."
    if frees_joker:
        return f"{text} That frees the joker."
    renamed = [] if target is None else _renamed_jokers(table[target], result)
    return f"{text} The joker moves, to stand for {renamed[0].name}." if renamed else text


def _renamed_jokers(before: Tiles, after: Tiles) -> list[Tile]:
    """What a run's own jokers stand for now, and did not before."""
    if not (is_run(before) and is_run(after)) or before.count(JOKER) != after.count(JOKER):
        return []
    return without(joker_namings(after)[0], joker_namings(before)[0])


def _taking(table: Table, source: int, tiles: Tiles) -> str:
    if len(tiles) < len(table[source]):
        return f"{_tiles(tiles)} from {_set(table, source)}"
    if is_valid(table[source]):
        return f"all of {_set(table, source)}"
    return f"the leftover {_tiles(tiles).removeprefix('the ')}"


def _tiles(tiles: Tiles) -> str:
    plain, jokers = sorted(tile for tile in tiles if tile is not JOKER), tiles.count(JOKER)
    names = [tile.name for tile in plain]
    if len(plain) > 3 and is_run(tuple(plain)):
        names = [f"{plain[0].name} to {plain[-1].number}"]
    if jokers:
        names.append(("the joker", "two jokers", "three jokers", "four jokers")[jokers - 1])
    return _listed(names)


def _set(table: Table, index: int) -> str:
    """A set's name, and its tiles as well if a different set has the same name."""
    tiles, name = table[index], _name(table[index])
    is_ambiguous = any(_name(other) == name and sorted(other) != sorted(tiles) for other in table)
    return f"{name} ({format_tiles(tiles)})" if is_ambiguous else name


def _name(tiles: Tiles) -> str:
    plain = sorted(tile for tile in tiles if tile is not JOKER)
    if not plain:
        return "the jokers"
    low, high = plain[0].number, plain[-1].number
    if low == high:
        return f"the group of {low}s" if len(plain) > 1 else f"the set with {plain[0].name}"
    return f"the {COLOUR_NAMES[plain[0].colour]} run {low}-{high}"


def _listed(parts: list[str]) -> str:
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} and {parts[-1]}"
