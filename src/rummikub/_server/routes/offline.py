"""Puzzles to take along, and finished offline games on their way back."""

import time
from datetime import date, timedelta
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import FiniteFloat

from rummikub._coach.puzzles.puzzle import DIFFICULTIES
from rummikub._coach.puzzles.series import daily
from rummikub._coach.record_reader import LARGEST_RECORD
from rummikub._server.limits import client
from rummikub._server.offline.uploads import replayed_room
from rummikub._server.protocol.coach import PuzzleView
from rummikub._server.protocol.offline import OfflineStock, StoredGame
from rummikub._server.routes.cookie import known_player, player_for, renew_cookie
from rummikub._server.routes.inputs import hub_of, read_bytes
from rummikub._server.routes.puzzles import seeded_view, today
from rummikub._server.routes.searching import run_search
from rummikub._server.storage.games import add_finished_game

router = APIRouter(prefix="/api/offline")

_DAYS_AHEAD = 14
_PUZZLES_A_LEVEL = 20


@router.get("/stock")
async def offline_stock(request: Request) -> Response:
    player = await known_player(request)
    rating = await hub_of(request).node.rating_of(player) if player else None
    stock = await run_search(
        request, lambda: OfflineStock(puzzles=_puzzles(today()), rating=rating).model_dump_json(), needs=None
    )
    return Response(stock, media_type="application/json")


@lru_cache(maxsize=1)
def _puzzles(first: date) -> list[PuzzleView]:
    days = [first + timedelta(ahead) for ahead in range(_DAYS_AHEAD)]
    dailies = [seeded_view(*daily(day)).model_copy(update={"day": day.isoformat()}) for day in days]
    seed = first.toordinal() * _PUZZLES_A_LEVEL
    return dailies + [
        seeded_view(level, seed + at) for level in DIFFICULTIES for at in range(_PUZZLES_A_LEVEL)
    ]


@router.post("/games")
async def add_offline_game(
    request: Request, response: Response, seconds_ago: Annotated[FiniteFloat, Query(ge=0, le=10**9)] = 0
) -> StoredGame:
    """The body is the game's record. A device's clock may be wrong, so it tells the age and not the time."""
    content, node = await read_bytes(request, LARGEST_RECORD), hub_of(request).node
    node.limits.rooms.spend(client(request))
    player = await player_for(request, renew_cookie(request, response))
    room = await run_search(request, lambda: replayed_room(content, player), needs=None)
    await node.database.write(lambda db: add_finished_game(db, room, time.time() - seconds_ago))
    assert room.dealt
    return StoredGame(game_id=room.dealt.id)
