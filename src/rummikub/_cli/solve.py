"""`rummikub solve`: the best move, for a person or for a program."""

import json
from typing import Annotated, Any, Literal

import typer

from rummikub._cli.batch import answer_lines
from rummikub._cli.house_rules import rules_from_flags, switches_from_flags
from rummikub._cli.show_move import show_move
from rummikub._library import parse_position
from rummikub._rules.errors import RummikubError
from rummikub._rules.position_json import position_from_json, table_to_json, tiles_to_json
from rummikub._solver.move import Move
from rummikub._solver.solve import solve as best_move
from rummikub._solver.solve import warm_up
from rummikub._solver.steps import steps


def _text(help: str) -> Any:
    return typer.Option(metavar="TEXT", help=help, show_default=False)


def solve(
    rack: Annotated[list[str] | None, _text('Your tiles, like "r7 b4-6 j".')] = None,
    table: Annotated[list[str] | None, _text('The sets on the table, like "r4-6, kbo7".')] = None,
    opening: Annotated[bool, typer.Option("--opening", help="You have not opened yet.")] = False,
    rules: Annotated[str, typer.Option(metavar="NAME", help="standard, classic or tournament.")] = "standard",
    objective: Annotated[
        Literal["tiles", "points"], typer.Option(help="Lay the most tiles, or shed the most rack value.")
    ] = "tiles",
    lay: Annotated[str, _text("Rack tiles that must be laid.")] = "",
    keep: Annotated[str, _text("Rack tiles that must not be laid.")] = "",
    fast: Annotated[bool, typer.Option("--fast", help="Do not try to keep sets whole.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Answer in JSON.")] = False,
    batch: Annotated[
        str | None, typer.Option(metavar="FILE", help="JSON Lines of positions, or - for standard input.")
    ] = None,
    house: Annotated[
        list[str] | None, typer.Option(metavar="RULE=VALUE", help="A house rule, like large_set=true.")
    ] = None,
) -> None:
    """Find the best move, and how to play it."""
    in_force = rules_from_flags(rules, house or [])
    if batch is not None:
        if rack is not None or table or lay or keep:
            raise RummikubError(
                "--batch reads its positions from the file: leave out --rack, --table, --lay and --keep."
            )
        defaults = {"rules": rules, "opened": not opening}
        _solve_batch(batch, defaults, switches_from_flags(house or []), objective, not fast)
        return
    if rack is None:
        raise RummikubError('Give your tiles with --rack, like --rack "r7 b4-6 j", or a file with --batch.')
    try:
        position = parse_position(
            rack=",".join(rack), table="\n".join(table or []), opened=not opening, rules=in_force
        )
        move = best_move(position, objective=objective, must_lay=lay, must_keep=keep, tidy=not fast)
    except RummikubError as error:
        if as_json:
            print(json.dumps({"id": None, "error": "bad_position", "message": str(error)}))
        raise
    if as_json:
        sentences = [step.text for step in steps(position, move.table)] if move else []
        print(json.dumps({"id": None, **_move_to_json(move), "steps": sentences}))
    else:
        show_move(position, move, was_tidied=not fast, was_limited=bool(lay or keep))


def _solve_batch(
    file: str,
    defaults: dict[str, Any],
    house: dict[str, object],
    objective: Literal["tiles", "points"],
    tidy: bool,
) -> None:
    def answer(asked: dict[str, Any]) -> dict[str, Any]:
        line = defaults | {key: value for key, value in asked.items() if value is not None}
        own_rules = line["rules"] if isinstance(line["rules"], dict) else {"name": line["rules"]}
        position = position_from_json(line | {"rules": house | own_rules})
        return _move_to_json(best_move(position, objective=objective, tidy=tidy))

    answer_lines(file, answer, warm_up)


def _move_to_json(move: Move | None) -> dict[str, Any]:
    if move is None:
        return {"table": None, "laid": []}
    return {"table": table_to_json(move.table), "laid": tiles_to_json(move.laid), "tidiest": move.tidiest}
