"""`rummikub solve`: the best move."""

from typing import Annotated, Any, Literal

import typer

from rummikub._cli.batch import answer_lines
from rummikub._rules.position_json import position_from_json, table_to_json, tiles_to_json
from rummikub._solver.solve import solve as best_move


def solve(
    batch: Annotated[
        str, typer.Option(metavar="FILE", help="JSON Lines of positions, or - for standard input.")
    ],
    objective: Literal["tiles", "points"] = "tiles",
    fast: bool = False,
) -> None:
    """Find the best move."""

    def answer(asked: dict[str, Any]) -> dict[str, Any]:
        move = best_move(position_from_json(asked), objective=objective, tidy=not fast)
        return {"table": move and table_to_json(move.table), "laid": tiles_to_json(move.laid if move else ())}

    answer_lines(batch, answer)
