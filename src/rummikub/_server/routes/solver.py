"""The solver for a real table."""

from fastapi import APIRouter, Request
from pydantic import TypeAdapter

from rummikub._rules.notation import parse_rack, parse_table
from rummikub._rules.position import Position
from rummikub._rules.position_json import table_to_json, tiles_to_json
from rummikub._server.protocol.solver import ReadTiles, SolverAnswer, SolverQuestion, SolverStep, TypedTiles
from rummikub._server.routes.fair_play import position_to_solve
from rummikub._server.routes.inputs import read_body
from rummikub._server.routes.searching import run_search
from rummikub._solver.solve import solve
from rummikub._solver.steps import steps
from rummikub._solver.weights import Objective

router = APIRouter(prefix="/api/solver")

_TYPED_TILES = TypeAdapter(TypedTiles)
_QUESTION = TypeAdapter(SolverQuestion)


@router.post("/read")
async def read_tiles(request: Request) -> ReadTiles:
    typed = await read_body(request, _TYPED_TILES)
    return await run_search(request, lambda: _read(typed), needs=None)


def _read(typed: TypedTiles) -> ReadTiles:
    return ReadTiles(
        table=table_to_json(parse_table(typed.table)), rack=tiles_to_json(parse_rack(typed.rack))
    )


@router.post("/solve")
async def solve_position(request: Request) -> SolverAnswer:
    asked = await read_body(request, _QUESTION)
    position = await position_to_solve(request, asked)
    return await run_search(request, lambda: _answer(position, asked.objective))


def _answer(position: Position, objective: Objective) -> SolverAnswer:
    move = solve(position, objective=objective)
    return SolverAnswer(
        start=ReadTiles(table=table_to_json(position.table), rack=tiles_to_json(position.rack)),
        table=table_to_json(move.table) if move else None,
        laid=tiles_to_json(move.laid if move else ()),
        steps=[SolverStep.of(step) for step in steps(position, move.table)] if move else [],
        tidiest=move is None or move.tidiest,
    )
