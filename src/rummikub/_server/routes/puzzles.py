"""Puzzles: by seed, by day, by rating, and from a position."""

from datetime import UTC, date, datetime
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from pydantic import TypeAdapter

from rummikub._coach.patterns import Pattern
from rummikub._coach.puzzles.grades import Grade, grade, grade_for
from rummikub._coach.puzzles.puzzle import Difficulty, Puzzle
from rummikub._coach.puzzles.series import daily, puzzle_for
from rummikub._coach.puzzles.stream import puzzle_near
from rummikub._coach.review.easiest import easiest_table
from rummikub._rules.errors import BadPosition
from rummikub._rules.position import Position
from rummikub._rules.position_json import table_to_json
from rummikub._server.protocol.coach import PuzzleView, Situation
from rummikub._server.protocol.position import GivenPosition
from rummikub._server.protocol.solver import SolverStep
from rummikub._server.routes.fair_play import position_to_solve
from rummikub._server.routes.inputs import read_body
from rummikub._server.routes.rating import visitor_rating
from rummikub._server.routes.searching import run_search
from rummikub._solver.steps import steps

router = APIRouter(prefix="/api/puzzles")

_POSITION = TypeAdapter(GivenPosition)
# A page's numbers are exact up to here.
_LARGEST_SEED = 2**53 - 1


@router.get("/daily")
async def daily_puzzle(request: Request, day: date | None = None) -> PuzzleView:
    day = day or today()
    return (await seeded_puzzle(request, *daily(day))).model_copy(update={"day": day.isoformat()})


@router.get("/next")
async def next_puzzle(
    request: Request,
    number: Annotated[int, Query(ge=0, le=10**9)] = 0,
    rating: Annotated[int | None, Query(ge=0, le=4000)] = None,
    pattern: Pattern | None = None,
) -> PuzzleView:
    wanted = await visitor_rating(request) if rating is None else rating
    level, seed = await run_search(request, lambda: puzzle_near(wanted, number, pattern), needs=None)
    return await seeded_puzzle(request, level, seed)


@router.get("/{level}/{seed}")
async def seeded_puzzle(
    request: Request, level: Difficulty, seed: Annotated[int, Path(ge=-_LARGEST_SEED, le=_LARGEST_SEED)]
) -> PuzzleView:
    return await run_search(request, lambda: seeded_view(level, seed), needs=None)


def seeded_view(level: Difficulty, seed: int) -> PuzzleView:
    view = _view(puzzle_for(level, seed), grade_for(level, seed))
    return view.model_copy(update={"level": level, "seed": seed})


@router.post("")
async def puzzle_from_position(request: Request) -> PuzzleView:
    position = await position_to_solve(request, await read_body(request, _POSITION))
    return await run_search(request, lambda: _solved(position))


def today() -> date:
    return datetime.now(UTC).date()


def _solved(position: Position) -> PuzzleView:
    answer = easiest_table(position, position.rack)
    if answer is None:
        raise BadPosition("This is no puzzle: the whole rack cannot be laid.", "cannot_go_out")
    puzzle = Puzzle(position, answer)
    return _view(puzzle, grade(puzzle))


def _view(puzzle: Puzzle, graded: Grade) -> PuzzleView:
    return PuzzleView(
        position=Situation.of(puzzle.position),
        broken=table_to_json(puzzle.broken),
        steps=[SolverStep.of(step) for step in steps(puzzle.position, puzzle.answer)],
        rating=graded.rating,
        pattern=graded.patterns[0],
        today=today().isoformat(),
    )
