"""Rummikub: exact rules, an exact solver and computer players.

>>> position = parse_position(table="r4-6", rack="r7 k2")
>>> format_table(solve(position).table)
'r4 r5 r6 r7'
"""

from typing import TYPE_CHECKING

from rummikub._coach.record import Record
from rummikub._library import (
    Verdict,
    arena,
    choose_move,
    format_table,
    format_tiles,
    judge,
    new_game,
    parse_position,
    read_record,
    steps,
    table_to_json,
    write_record,
)
from rummikub._players.arena.standings import Standing
from rummikub._players.candidates import candidate_moves
from rummikub._players.cast import RATINGS
from rummikub._players.function import run_bot
from rummikub._players.levels import LEVELS
from rummikub._rules.actions import Turn
from rummikub._rules.errors import BadPosition, IllegalTurn, RummikubError
from rummikub._rules.game import Game
from rummikub._rules.position import Position
from rummikub._rules.ruleset import Rules
from rummikub._rules.scoring import Outcome
from rummikub._rules.tiles import Tile
from rummikub._rules.view import SeatView
from rummikub._solver.move import Move
from rummikub._solver.solve import arrange, solve
from rummikub._solver.steps import Step, Take

__all__ = [
    "LEVELS",
    "RATINGS",
    "BadPosition",
    "Game",
    "IllegalTurn",
    "Move",
    "Outcome",
    "Position",
    "Record",
    "Rules",
    "RummikubError",
    "SeatView",
    "Standing",
    "Step",
    "Take",
    "Tile",
    "Turn",
    "Verdict",
    "arena",
    "arrange",
    "candidate_moves",
    "choose_move",
    "format_table",
    "format_tiles",
    "judge",
    "new_game",
    "parse_position",
    "read_record",
    "run_bot",
    "solve",
    "steps",
    "table_to_json",
    "write_record",
]

if TYPE_CHECKING:
    from rummikub import learn as learn
else:

    def __getattr__(name):
        """`learn` needs an extra, so it is imported when it is first used."""
        if name != "learn":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        import rummikub.learn

        return rummikub.learn
