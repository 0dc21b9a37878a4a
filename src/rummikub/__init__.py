"""Rummikub: exact rules, an exact solver and computer players.

>>> position = parse_position(table="r4-6", rack="r7 k2")
>>> format_table(solve(position).table)
'r4 r5 r6 r7'
"""

from rummikub._library import judge, parse_position, steps
from rummikub._rules.errors import BadPosition, IllegalTurn, Refusal, RummikubError
from rummikub._rules.position import Position
from rummikub._rules.ruleset import Rules
from rummikub._rules.tiles import Tile, format_table, format_tiles
from rummikub._solver.move import Move
from rummikub._solver.solve import arrange, solve
from rummikub._solver.steps import Step, Take

__all__ = [
    "BadPosition",
    "IllegalTurn",
    "Move",
    "Position",
    "Refusal",
    "Rules",
    "RummikubError",
    "Step",
    "Take",
    "Tile",
    "arrange",
    "format_table",
    "format_tiles",
    "judge",
    "parse_position",
    "solve",
    "steps",
]
