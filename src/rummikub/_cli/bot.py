"""`rummikub bot`: a computer player on the line protocol."""

import math
import sys
from random import Random
from typing import Annotated, Any

import typer

from rummikub._cli.batch import answer_lines
from rummikub._players.levels import DEFAULT_LEVEL, PLAYERS, check_player, choose_move, warm_up
from rummikub._players.protocol import history_from_json, view_from_json
from rummikub._rules.errors import BadPosition
from rummikub._rules.position_json import table_to_json


def positive(value: float) -> float:
    if not 0 < value < math.inf:
        raise typer.BadParameter(f"{value:g} is not a number above 0.")
    return value


def bot(
    level: Annotated[str, typer.Option(metavar="NAME", help=f"One of {', '.join(PLAYERS)}.")] = DEFAULT_LEVEL,
    think: Annotated[
        float, typer.Option(metavar="MS", callback=positive, help="The most milliseconds for a move.")
    ] = 1000,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Makes its choices repeatable.")] = None,
) -> None:
    """Be a computer player: read a position a line, and answer each with a move."""
    name = check_player(level)
    warm_up([name])
    random = Random(seed)
    warned = False

    def answer(asked: dict[str, Any]) -> dict[str, Any]:
        nonlocal warned
        view = view_from_json(asked)
        try:
            view = view._replace(history=history_from_json(asked.get("history") or [], view))
        except BadPosition as error:
            # A history only improves the play, so the game can go on without it.
            if not warned:
                print(f"rummikub: Playing without the history. {error}", file=sys.stderr)
            warned = True
        table = choose_move(view, name, random=random, think_ms=think)
        return {"table": table and table_to_json(table)}

    answer_lines("-", answer, shows_progress=False)
