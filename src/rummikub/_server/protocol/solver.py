"""The solver page's requests and answers."""

from typing import Literal

from rummikub._rules.position_json import table_to_json, tiles_to_json
from rummikub._server.protocol.basics import Incoming, Outgoing
from rummikub._server.protocol.position import GivenPosition
from rummikub._solver.steps import Step


class TypedTiles(Incoming):
    table: str = ""
    rack: str = ""
    """Typed notation, as is `table`."""


class ReadTiles(Outgoing):
    """What was typed, with no check that the sets are valid or the tiles exist so often."""

    table: list[list[str]]
    rack: list[str]


class SolverQuestion(GivenPosition):
    objective: Literal["tiles", "points"] = "tiles"


class SolverTake(Outgoing):
    source: int | None
    """A set of the table before the step, or null for the rack."""
    tiles: list[str]


class SolverStep(Outgoing):
    takes: list[SolverTake]
    target: int | None
    """A set of the table before the step, or null for a new set."""
    result: list[str]
    frees_joker: bool
    table: list[list[str]]
    """As it is after the step, and so is `rack`."""
    rack: list[str]

    @staticmethod
    def of(step: Step) -> "SolverStep":
        return SolverStep(
            takes=[SolverTake(source=take.source, tiles=tiles_to_json(take.tiles)) for take in step.takes],
            target=step.target,
            result=tiles_to_json(step.result),
            frees_joker=step.frees_joker,
            table=table_to_json(step.table),
            rack=tiles_to_json(step.rack),
        )


class SolverAnswer(Outgoing):
    start: ReadTiles
    """The table and the rack as they were read."""
    table: list[list[str]] | None
    """The whole table after the move, or null if there is none."""
    laid: list[str]
    steps: list[SolverStep]
    """Empty if there is no move."""
    tidiest: bool
