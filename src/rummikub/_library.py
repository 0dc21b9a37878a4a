"""The public functions that take text as well as tiles, and check what they are given."""

from collections.abc import Iterable

from rummikub._rules.errors import IllegalTurn, Refusal
from rummikub._rules.judge import judge as judge_turn
from rummikub._rules.position import Position
from rummikub._rules.position_json import table_from_json, tiles_from_json
from rummikub._rules.ruleset import Rules
from rummikub._solver.solve import SomeTiles
from rummikub._solver.steps import Step
from rummikub._solver.steps import steps as plan_steps

SomeTable = str | Iterable[SomeTiles]


def parse_position(
    *, rack: SomeTiles, table: SomeTable = "", opened: bool = True, rules: Rules | str = "standard"
) -> Position:
    """A position from typed text or lists of tiles. Raises `BadPosition` if no game could hold it."""
    position = Position(
        table_from_json(_table_as_json(table), "the table"),
        tiles_from_json(_tiles_as_json(rack), "the rack"),
        opened,
        rules if isinstance(rules, Rules) else Rules.named(rules),
    )
    position.check()
    return position


def judge(position: Position, after: SomeTable) -> Refusal | None:
    """Why a turn that ends with the table `after` is refused, or None if it is legal."""
    position.check()
    return judge_turn(position, table_from_json(_table_as_json(after), "the table after the turn"))


def steps(position: Position, after: SomeTable) -> list[Step]:
    """What to do, set by set, to arrive at the table `after`. Raises `IllegalTurn` if that is not legal."""
    table = table_from_json(_table_as_json(after), "the table after the turn")
    if refusal := judge(position, table):
        raise IllegalTurn(refusal)
    return plan_steps(position, table)


def _table_as_json(table: SomeTable) -> object:
    if isinstance(table, str) or not isinstance(table, Iterable):
        return table
    return list(map(_tiles_as_json, table))


def _tiles_as_json(tiles: SomeTiles) -> object:
    if isinstance(tiles, str) or not isinstance(tiles, Iterable):
        return tiles
    return list(map(str, tiles))
