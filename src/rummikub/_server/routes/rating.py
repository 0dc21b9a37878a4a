"""A player's rating, and how it came about."""

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from rummikub._coach.matching import nearest_computer
from rummikub._coach.rating import NEWCOMER
from rummikub._players.cast import NAMES
from rummikub._server.protocol.rating import OwnRating
from rummikub._server.routes.cookie import known_player
from rummikub._server.routes.inputs import hub_of
from rummikub._server.storage import ratings

router = APIRouter(prefix="/api")

_GAMES_SHOWN = 200


@router.get("/rating")
async def own_rating(request: Request) -> OwnRating:
    player = await known_player(request) or ""
    return await hub_of(request).node.database.read(lambda db: _own_rating(db, player))


async def visitor_rating(request: Request) -> float:
    database, player = hub_of(request).node.database, await known_player(request)
    rating = await database.read(lambda db: ratings.rating_of(db, player)) if player else None
    return (rating or NEWCOMER).shown_so_far


def _own_rating(connection: Connection, player: str) -> OwnRating:
    rating, beaten = (
        ratings.rating_of(connection, player) or NEWCOMER,
        ratings.beaten_computers(connection, player),
    )
    return OwnRating(
        rating=round(rating.points),
        games=ratings.rated_games(connection, player),
        is_settled=rating.is_settled,
        history=ratings.rating_history(connection, player, _GAMES_SHOWN),
        beaten=[name for name in NAMES if name in beaten],
        match=nearest_computer(rating.points),
    )
