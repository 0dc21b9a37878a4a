"""Of the many ways to lay some tiles, the one that a person is most likely to see."""

from collections.abc import Container
from dataclasses import replace

from rummikub._players.difficulty import difficulty, parts
from rummikub._players.laying import going_out
from rummikub._rules.game import Game, replay
from rummikub._rules.position import Position
from rummikub._rules.tiles import JOKER, TILES, Table, Tile, Tiles, without
from rummikub._solver.keeping import kept_sets
from rummikub._solver.solve import solve

_EFFORT = 20_000
_MOST_RETRIES = 6
# Few people see a move that breaks more sets, whichever sets those are.
_MOST_BROKEN_TO_RETRY = 4
_MOST_WINS_COMPARED = 4
_ANY_TILES = dict.fromkeys(TILES, 0)


def easiest_table(position: Position, laid: Tiles) -> Table | None:
    """The table that lays just these tiles, if they can be laid.

    The solver breaks the fewest sets, but cannot tell which of several such moves is easiest. So it is
    asked again with one of the sets that it broke put aside, for as long as that helps.
    """
    kept = without(position.rack, laid)
    move = solve(position, must_lay=laid, must_keep=kept)
    if move is None:
        return None
    best, untried = move.table, _sets_to_spare(position.table, move.table)
    hardness = difficulty(position, best) if untried else 0
    aside: Table = ()
    for _ in range(_MOST_RETRIES):
        if not untried:
            break
        more_aside = (*aside, untried.pop(0))
        rest = replace(position, table=_other_sets(position.table, more_aside))
        move = solve(rest, must_lay=laid, must_keep=kept, effort=_EFFORT)
        if move and (rated := difficulty(position, more_aside + move.table)) < hardness:
            best, hardness, aside = more_aside + move.table, rated, more_aside
            untried = _sets_to_spare(rest.table, move.table)
    return best


def easiest_play(position: Position, tile: Tile) -> Table | None:
    """The table after one play that lays `tile`. Jokers stay on the rack, as many players keep them."""
    jokers = [JOKER] * position.rack.count(JOKER)
    move = solve(position, objective=_ANY_TILES, must_lay=[tile], must_keep=jokers, effort=_EFFORT)
    plays = [part for part in parts(position.table, move.table) if tile in part.laid] if move else []
    return _other_sets(position.table, plays[-1].before) + plays[-1].after if plays else None


def easiest_missed_win(game: Game, seats: Container[int]) -> Position | None:
    """Of the wins that these seats let pass, the easiest among those with the fewest tiles to take in."""
    before_each_turn = replay(game.rules, game.deal, game.actions[:-1])
    positions = (
        replace(state.position, rack=tuple(sorted(state.position.rack)))
        for state, turn in zip(before_each_turn, game.history, strict=True)
        if turn.seat in seats and turn.seat == state.to_move and len(turn.laid) < len(state.racks[turn.seat])
    )
    missed = sorted(filter(going_out, positions), key=lambda position: len(position.rack))
    return min(missed[:_MOST_WINS_COMPARED], key=_difficulty_of_going_out, default=None)


def _difficulty_of_going_out(position: Position) -> float:
    return difficulty(position, easiest_table(position, position.rack) or position.table)


def _sets_to_spare(before: Table, after: Table) -> list[Tiles]:
    kept = kept_sets(before, after).values()
    broken = [tiles for index, tiles in enumerate(before) if index not in kept]
    return broken if len(broken) <= _MOST_BROKEN_TO_RETRY else []


def _other_sets(table: Table, taken: Table) -> Table:
    rest = list(table)
    for tiles in taken:
        rest.remove(tiles)
    return tuple(rest)
