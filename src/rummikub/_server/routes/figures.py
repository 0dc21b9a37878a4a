"""A visitor's own results against each level."""

from fastapi import APIRouter, Request

from rummikub._coach.figures import Result, advise, tallies
from rummikub._server.protocol.coach import OwnFigures
from rummikub._server.rooms.policy import POLICIES
from rummikub._server.routes.cookie import known_player
from rummikub._server.routes.inputs import hub_of
from rummikub._server.storage.lists import PastGame, past_games

router = APIRouter(prefix="/api")

_GAMES_COUNTED = 2000


@router.get("/figures")
async def own_figures(request: Request) -> OwnFigures:
    database, player = hub_of(request).node.database, await known_player(request)
    games = await database.read(lambda db: past_games(db, player, _GAMES_COUNTED)) if player else []
    # Several seats mean several people on one device.
    results = [
        _result(game) for game in games if POLICIES[game.summary.kind].is_rated and len(game.seats) == 1
    ]
    return OwnFigures.model_validate(
        {"levels": tallies(results), "advice": advise(results)}, from_attributes=True
    )


def _result(game: PastGame) -> Result:
    summary, seat = game.summary, game.seats[0]
    levels = frozenset(level for level in summary.levels if level)
    return Result(levels, len(summary.levels), summary.winner == seat, summary.scores[seat])
