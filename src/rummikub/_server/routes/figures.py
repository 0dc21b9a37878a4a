"""A visitor's own results against each level."""

from fastapi import APIRouter, Request

from rummikub._coach.figures import Result, advise, tallies
from rummikub._server.protocol.coach import OwnFigures
from rummikub._server.routes.cookie import known_player
from rummikub._server.routes.inputs import hub_of
from rummikub._server.routes.searching import run_search
from rummikub._server.storage.lists import counted_results

router = APIRouter(prefix="/api")

_GAMES_COUNTED = 2000


@router.get("/figures")
async def own_figures(request: Request) -> OwnFigures:
    database, player = hub_of(request).node.database, await known_player(request)
    results = await database.read(lambda db: counted_results(db, player, _GAMES_COUNTED)) if player else []
    return await run_search(request, lambda: _figures(results), needs=None)


def _figures(results: list[Result]) -> OwnFigures:
    return OwnFigures.model_validate(
        {"levels": tallies(results), "advice": advise(results)}, from_attributes=True
    )
