"""How the routes of events read and change one, without reading all of it each time."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial

from fastapi import Request

from rummikub._server.events.event import Event
from rummikub._server.events.screens import rooms_to_update
from rummikub._server.events.views import public_view
from rummikub._server.limits import client
from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes.inputs import hub_of, room_code
from rummikub._server.routes.searching import run_search
from rummikub._server.storage import event_rooms
from rummikub._server.storage.database import Notice
from rummikub._server.storage.events import load_event, no_such_event

_MOST_REMEMBERED = 200


@dataclass
class _Latest:
    event: Event | None = None
    shown: tuple[tuple[str, int], bytes] | None = None
    """The public view, with the secret and the revision that it is of."""
    building: asyncio.Lock = field(default_factory=asyncio.Lock)


class LatestEvents:
    """What this node has last read of the events in use. It is checked against the database each time."""

    def __init__(self) -> None:
        self.of: Callable[[str], _Latest] = lru_cache(_MOST_REMEMBERED)(lambda _: _Latest())


def _latest(request: Request, code: str) -> _Latest:
    events: LatestEvents = request.app.state.events
    return events.of(code)


async def event_by_code(request: Request, typed: str, player: str) -> Event:
    """After too many wrong codes a right one gets the same refusal, unless the visitor is in the event."""
    node = hub_of(request).node
    try:
        code = room_code(typed)
        latest = _latest(request, code)
        latest.event = event = await node.database.read(lambda db: load_event(db, code, latest.event))
    except Refused as refused:
        if refused.refusal.code != "not_found":
            raise
        node.limits.guesses.spend(client(request))
        raise no_such_event() from None
    if player not in event.organisers and event.entrant_of(player) is None:
        node.limits.guesses.check(client(request))
    return event


async def public_json(request: Request, event: Event) -> bytes:
    """Every phone in the hall asks after each change, so it is built once."""
    latest, origin = _latest(request, event.code), hub_of(request).node.settings.public_url
    async with latest.building:
        if latest.shown is None or latest.shown[0] != (event.secret, event.revision):
            text = await run_search(request, lambda: public_view(event, origin).model_dump_json(), needs=None)
            latest.shown = (event.secret, event.revision), text.encode()
        return latest.shown[1]


async def change_event(request: Request, known: Event, decide: Callable[[Event], Event]) -> Event:
    before, event = await hub_of(request).node.database.write(
        lambda db: event_rooms.change_event(db, known.code, known, decide)
    )
    await update_rooms(request, event, rooms_to_update(before, event))
    return event


async def update_rooms(request: Request, event: Event, codes: list[str]) -> None:
    """One by one, so that no move waits long behind them."""
    for code in codes:
        update = partial(event_rooms.update_room, code=code, known=event)
        await hub_of(request).node.database.write(update, Notice(code))
