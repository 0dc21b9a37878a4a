"""`rummikub puzzle`: a position in which the whole rack can be laid."""

import json
import secrets
from datetime import UTC, datetime
from typing import Annotated

import typer

from rummikub._coach.puzzles.grades import grade_for
from rummikub._coach.puzzles.puzzle import Difficulty, Puzzle
from rummikub._coach.puzzles.series import daily, puzzle_for
from rummikub._rules.position_json import position_to_json, table_to_json
from rummikub._rules.tiles import format_table, format_tiles
from rummikub._solver.steps import steps

_SEEDS = 1_000_000


def puzzle(
    level: Annotated[
        Difficulty | None,
        typer.Option(
            case_sensitive=False, help="Easy breaks one set, medium two or three, hard four or more."
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="The same level and seed always give the same puzzle.")
    ] = None,
    answer: Annotated[bool, typer.Option("--answer", help="Also show an answer.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the position as JSON.")] = False,
) -> None:
    """Set a puzzle: lay the whole rack. Without a level or a seed, it is today's."""
    if level is None and seed is None:
        level, seed = daily(datetime.now(UTC).date())
    level, seed = level or "medium", secrets.randbelow(_SEEDS) if seed is None else seed
    found, rating = puzzle_for(level, seed), grade_for(level, seed).rating
    if as_json:
        solution = {"after": table_to_json(found.answer)} if answer else {}
        named = {"id": f"{level}-{seed}", "level": level, "seed": seed, "rating": rating}
        print(json.dumps(named | position_to_json(found.position) | solution))
        return
    print(f"{level.capitalize()} puzzle {seed}, rated {rating}: lay the whole rack.\n")
    print(f"Table: {format_table(found.position.table)}\nRack:  {format_tiles(found.position.rack)}\n")
    print(_in_steps(found) if answer else f"Answer: rummikub puzzle --level {level} --seed {seed} --answer")


def _in_steps(found: Puzzle) -> str:
    plan = steps(found.position, found.answer)
    return "\n".join(f"{number}. {step.text}" for number, step in enumerate(plan, start=1))
