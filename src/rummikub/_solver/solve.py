"""The solver's public functions. Nothing here loads Numba before it is called."""

from rummikub._rules.errors import BadPosition, RummikubError
from rummikub._rules.position import Position
from rummikub._rules.position_json import SomeTiles, read_tiles
from rummikub._rules.ruleset import Rules, read_rules
from rummikub._rules.tiles import TILES, Table, Tiles, without
from rummikub._solver.move import Move
from rummikub._solver.problem import Problem
from rummikub._solver.threads import engine
from rummikub._solver.turn import TurnSearch
from rummikub._solver.weights import EQUAL_WEIGHTS, Objective, weights_for

USUAL_EFFORT = 250_000
_MOST_EFFORT = 1 << 50


def solve(
    position: Position,
    *,
    objective: Objective = "tiles",
    must_lay: SomeTiles = (),
    must_keep: SomeTiles = (),
    tidy: bool = True,
    effort: int = USUAL_EFFORT,
) -> Move | None:
    """The best legal move, or None if the player can only draw. Raises `BadPosition` for an unsound position.

    `objective` is "tiles", "points" (the most rack value), or a weight by tile, 1 for a tile not named.
    The move lays every tile of `must_lay`, and leaves every tile of `must_keep` on the rack.
    With `tidy` it keeps the most sets whole among the best moves, as far as `effort` search steps can tell.
    """
    weights = weights_for(objective, position.rules)
    if tidy and (type(effort) is not int or not 0 < effort < _MOST_EFFORT):
        raise RummikubError(f"The effort must be a positive whole number, not {effort!r:.40}.")
    if not (tidy or must_lay or must_keep) and position.opened and position.rules.joker_rule == "free":
        # Computer players ask this thousands of times a second, and one search nearly always settles it.
        move = engine().plain_move(position, weights)
        if move or weights is EQUAL_WEIGHTS:
            return move
    if must_lay or must_keep:
        engine().checked_table(position)
    forced, optional = _divide_rack(position.rack, _asked(must_lay, "to lay"), _asked(must_keep, "to keep"))
    return TurnSearch(position, weights, effort if tidy else 0).best_move(forced, optional)


def arrange(tiles: SomeTiles, rules: Rules | str = "standard") -> Table | None:
    """Valid sets that use every one of the tiles, or None if there are none."""
    heap, search = read_tiles(tiles, "the tiles"), engine()
    search.checked_table(Position((), heap, rules=read_rules(rules)))
    found = search.best(Problem(bytes(heap), b"", EQUAL_WEIGHTS, 0))
    return found.sets if found else None


def warm_up() -> None:
    """Load the compiled search, or compile it on the first run, so that no later call waits for that."""
    arrange(TILES[:3])


def _asked(tiles: SomeTiles, purpose: str) -> Tiles:
    return () if tiles == () else read_tiles(tiles, f"the tiles {purpose}")


def _divide_rack(rack: Tiles, must_lay: Tiles, must_keep: Tiles) -> tuple[Tiles, Tiles]:
    """The tiles that have to be laid, and those that may be."""
    if not (must_lay or must_keep):
        return (), rack
    if missing := without(must_lay + must_keep, rack):
        message = f"The rack has too few of {missing[0]} ({missing[0].name}) for what must be laid and kept."
        raise BadPosition(message, "not_on_rack", {"tile": str(missing[0])})
    return must_lay, tuple(without(rack, must_lay + must_keep))
