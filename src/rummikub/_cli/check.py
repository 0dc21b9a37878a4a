"""`rummikub check`: the referee."""

from typing import Annotated, Any

import typer

from rummikub._cli.batch import answer_lines
from rummikub._library import verdict_on
from rummikub._rules.errors import BadPosition
from rummikub._rules.position_json import position_from_json, table_from_json


def check(
    batch: Annotated[
        str,
        typer.Option(metavar="FILE", help='JSON Lines of positions with "after", or - for standard input.'),
    ],
) -> None:
    """Judge turns: is each one legal, and if not, why?"""
    answer_lines(batch, _verdict)


def _verdict(asked: dict[str, Any]) -> dict[str, Any]:
    position = position_from_json(asked)
    if asked.get("after") is None:
        raise BadPosition('The line has no "after": the table at the end of the turn.')
    verdict = verdict_on(position, table_from_json(asked["after"], '"after"'))
    return {"legal": verdict.legal, "error": verdict.code, "message": verdict.message}
