"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from rummikub._rules.errors import BadPosition
from rummikub._server.guards import Guards, refusal_response
from rummikub._server.live.hub import Hub
from rummikub._server.live.node import Node
from rummikub._server.live.upkeep import Upkeep
from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes import (
    account,
    channel,
    event_files,
    events,
    figures,
    health,
    invitation,
    misses,
    offline,
    offline_files,
    own_data,
    pages,
    people,
    push,
    puzzles,
    qr,
    queue,
    rating,
    reports,
    reviews,
    rooms,
    sheets,
    sign_in,
    socket,
    solver,
)
from rummikub._server.routes.admission import count_request, count_search
from rummikub._server.routes.event_access import LatestEvents
from rummikub._server.scheduling.middleware import TakingTurns
from rummikub._server.scheduling.searches import Searches
from rummikub._server.settings import Settings
from rummikub._server.storage.engine import open_engine

_COUNTED = (Depends(count_request),)
_SEARCHING = (*_COUNTED, Depends(count_search))
# With the limits that each is held to. A socket counts for itself, since it must open to say why not.
ROUTERS = (
    (health.router, ()),
    (rooms.router, _COUNTED),
    (qr.router, _COUNTED),
    (rating.router, _COUNTED),
    (queue.router, _COUNTED),
    (people.router, _COUNTED),
    (push.router, _COUNTED),
    (reports.router, _COUNTED),
    (sheets.router, _COUNTED),
    (invitation.router, ()),
    (account.router, _COUNTED),
    (sign_in.router, _COUNTED),
    (own_data.router, _SEARCHING),
    (events.router, _COUNTED),
    (event_files.router, _COUNTED),
    (socket.router, ()),
    (channel.router, ()),
    (reviews.router, _SEARCHING),
    (misses.router, _SEARCHING),
    (puzzles.router, _SEARCHING),
    (figures.router, _SEARCHING),
    (solver.router, _SEARCHING),
    (offline.router, _SEARCHING),
    (offline_files.router, _COUNTED),
    (pages.router, ()),
)


def create_app(settings: Settings) -> FastAPI:
    """Opens and migrates the database at once, so that a bad one stops the start with a plain message."""
    engine = open_engine(settings.database)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.hub = Hub(Node(settings, engine))
        async with Upkeep(app.state.hub).running():
            yield

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(Guards, public_url=settings.public_url)
    app.add_middleware(TakingTurns)
    app.state.searches = Searches()
    app.state.events = LatestEvents()
    for error in (Refused, BadPosition, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _refuse)
    for router, limits in ROUTERS:
        app.include_router(router, dependencies=limits)
    # FastAPI builds a router's routes when it is first asked for one, which would stop every room meanwhile.
    for route in app.routes:
        route.matches({"type": "http", "method": "GET", "path": "/nothing/here", "headers": []})
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    match error:
        case Refused():
            return refusal_response(error)
        case BadPosition():
            return refusal_response(
                Refused("bad_position", str(error), {**error.details, "reason": error.reason})
            )
        case RequestValidationError():
            first = error.errors()[0]
            return refusal_response(
                Refused("malformed", f"{first['loc'][-1]} cannot be used: {first['msg']}.")
            )
    assert isinstance(error, HTTPException)
    lost_visitor = request.method == "GET" and "text/html" in request.headers.get("accept", "")
    nothing = Refused("not_found", "There is nothing for this request at this address.")
    response = await pages.page(request) if lost_visitor else refusal_response(nothing)
    response.status_code = error.status_code
    return response
