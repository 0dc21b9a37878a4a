"""A visitor's own results against each level."""

from fastapi import APIRouter, Request

from rummikub._coach.figures import Result, advise, tallies
from rummikub._server.protocol.coach import OwnFigures
from rummikub._server.routes.reading import hub_of
from rummikub._server.storage.visitors import PastGame, past_games
from rummikub._server.visitor import known_visitor

router = APIRouter(prefix="/api")

_GAMES_COUNTED = 2000


@router.get("/figures")
async def own_figures(request: Request) -> OwnFigures:
    database, visitor = hub_of(request).node.database, known_visitor(request)
    games = await database.read(lambda db: past_games(db, visitor, _GAMES_COUNTED)) if visitor else []
    # Practice starts from a chosen position, and several seats mean several people on one device.
    results = [_result(game) for game in games if game.summary.kind != "practice" and len(game.seats) == 1]
    return OwnFigures.model_validate(
        {"levels": tallies(results), "advice": advise(results)}, from_attributes=True
    )


def _result(game: PastGame) -> Result:
    summary, seat = game.summary, game.seats[0]
    levels = frozenset(level for level in summary.levels if level)
    return Result(levels, len(summary.levels), summary.winner == seat, summary.scores[seat])
