"""A player that is a plain Python function."""

import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout

from rummikub._players.protocol import history_from_json, view_from_json
from rummikub._rules.errors import BadPosition
from rummikub._rules.position_json import SomeTable, read_table, table_to_json
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView
from rummikub._solver.move import Move

PlayerFunction = Callable[[SeatView], Move | SomeTable | None]
"""Gives a move or the table after the turn, or None to draw or pass."""


def table_answered(answer: Move | SomeTable | None) -> Table | None:
    """Raises `BadPosition` for what is neither a move, a table nor None."""
    if answer is None:
        return None
    return answer.table if isinstance(answer, Move) else read_table(answer, "the player's answer")


def run_bot(player: PlayerFunction) -> None:
    """Plays `player` on the bot protocol until standard input ends. What it prints goes to standard error."""
    for line in filter(str.strip, sys.stdin):
        view = _read_view(line)
        with redirect_stdout(sys.stderr):
            table = table_answered(player(view))
        print(json.dumps({"table": table and table_to_json(table)}), flush=True)


def _read_view(line: str) -> SeatView:
    try:
        asked = json.loads(line)
    except (ValueError, RecursionError):
        asked = None
    if not isinstance(asked, dict):
        raise BadPosition(f"A bot reads one JSON object a line, not {line.strip()!r:.40}.")
    view = view_from_json(asked)
    return view._replace(history=history_from_json(asked.get("history") or [], view))
