"""The name that a player would give to a play."""

from typing import Literal

from rummikub._players.difficulty import Part
from rummikub._rules.sets import LARGEST_GROUP, is_run
from rummikub._rules.tiles import Tiles, without

Pattern = Literal[
    "new_set", "addition", "split_run", "borrow_from_run", "borrow_from_group", "free_joker", "rebuild"
]

_MOST_BORROWINGS = 2


def pattern_of(part: Part) -> Pattern:
    if not part.before:
        return "new_set"
    if part.broken > _MOST_BORROWINGS:
        return "rebuild"
    if part.jokers_freed:
        return "free_joker"
    if not part.broken:
        return "addition"
    uses = {_use_of(tiles, part) for tiles in part.before if all(without(tiles, new) for new in part.after)}
    # Of two tricks in one play, the rarer one names it.
    by_rarity: tuple[Pattern, ...] = ("rebuild", "split_run", "borrow_from_group", "borrow_from_run")
    return next((pattern for pattern in by_rarity if pattern in uses), "rebuild")


def _use_of(broken: Tiles, part: Part) -> Pattern:
    pieces = sorted((without(broken, without(broken, new)) for new in part.after), key=len, reverse=True)
    if not is_run(broken):
        lends_one = len(broken) == LARGEST_GROUP and len(pieces[0]) == LARGEST_GROUP - 1
        return "borrow_from_group" if lends_one else "rebuild"
    runs = [new for new in part.after if is_run(new) and len(without(broken, new)) < len(broken)]
    if len(runs) > 1:
        return "split_run"
    return "borrow_from_run" if len(pieces[0]) > 1 else "rebuild"
