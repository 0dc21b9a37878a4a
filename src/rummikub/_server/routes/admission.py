"""Holds requests to their client's limits."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import HTTPConnection

from rummikub._server.limits import client
from rummikub._server.live.live_room import LiveRoom
from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes.inputs import hub_of, room_code
from rummikub._server.routes.invitation import require_invitation


async def count_request(connection: HTTPConnection) -> None:
    hub_of(connection).node.limits.requests.spend(client(connection))
    require_invitation(connection)


async def count_search(connection: HTTPConnection) -> AsyncIterator[None]:
    """For the routes that run the solver."""
    limits = hub_of(connection).node.limits
    limits.searches.spend(client(connection))
    with limits.searching.hold(client(connection)):
        yield


@asynccontextmanager
async def room_by_code(connection: HTTPConnection, code: str, player: str) -> AsyncIterator[LiveRoom]:
    """After too many wrong codes a right one gets the same refusal, unless the visitor has a seat there."""
    hub = hub_of(connection)
    guesses = hub.node.limits.guesses
    try:
        async with hub.room(room_code(code)) as live:
            if player not in live.room.players:
                guesses.check(client(connection))
            yield live
    except Refused as refused:
        if refused.refusal.code in ("not_found", "bad_seat_key"):
            guesses.spend(client(connection))
        raise
