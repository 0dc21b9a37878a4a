"""Rummikub: exact rules, an exact solver and computer players.

>>> position = parse_position(table="r4-6", rack="r7 k2")
>>> format_table(solve(position).table)
'r4 r5 r6 r7'
"""

from rummikub._library import (
    Verdict,
    choose_move,
    format_table,
    format_tiles,
    judge,
    new_game,
    parse_position,
    steps,
    table_to_json,
)
from rummikub._players.levels import LEVELS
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
    "BadPosition",
    "Game",
    "IllegalTurn",
    "Move",
    "Outcome",
    "Position",
    "Rules",
    "RummikubError",
    "SeatView",
    "Step",
    "Take",
    "Tile",
    "Verdict",
    "arrange",
    "choose_move",
    "format_table",
    "format_tiles",
    "judge",
    "new_game",
    "parse_position",
    "solve",
    "steps",
    "table_to_json",
]
