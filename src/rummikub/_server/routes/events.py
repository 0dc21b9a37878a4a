"""Making, showing and changing events."""

import gzip
import secrets
import time
from functools import partial
from random import Random

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from rummikub._server.events import keys, results, screens, views
from rummikub._server.events.commands import apply_command, create_event
from rummikub._server.events.event import Event
from rummikub._server.events.planning import Plan, make_plan, need_of, with_plan
from rummikub._server.limits import client
from rummikub._server.protocol.event_commands import (
    EnterResult,
    EventCommand,
    GoToRound,
    JoinEvent,
    NewEvent,
    VisitorCommand,
)
from rummikub._server.protocol.events import Entered, EventView, OrganiserLink, TableGames, VisitorEvents
from rummikub._server.protocol.requests import RoomCode
from rummikub._server.rooms.room import Moment
from rummikub._server.routes.cookie import known_player, own_player, player_for, renew_cookie
from rummikub._server.routes.event_access import change_event, event_by_code, public_json, update_rooms
from rummikub._server.routes.inputs import hub_of, parse, read_body, read_bytes
from rummikub._server.routes.qr import link_to, qr_rows
from rummikub._server.routes.searching import run_search
from rummikub._server.storage import events as stored
from rummikub._server.storage.event_rooms import own_room
from rummikub._server.storage.moderation import require_welcome

router = APIRouter(prefix="/api/events")

_NEW_EVENT = TypeAdapter(NewEvent)
_COMMAND: TypeAdapter[EventCommand] = TypeAdapter(EventCommand)
_ENTER_RESULT = TypeAdapter(EnterResult)
# Room for 200 long names, with every character escaped.
_LONGEST_LIST = 256 * 1024


@router.get("")
async def own_events(request: Request) -> VisitorEvents:
    player, database = await known_player(request) or "", hub_of(request).node.database
    return VisitorEvents(events=await database.read(lambda db: stored.list_events(db, player)))


@router.post("")
async def new_event(request: Request, response: Response) -> RoomCode:
    body, node = await read_bytes(request, _LONGEST_LIST), hub_of(request).node
    node.limits.rooms.spend(client(request))
    wanted = await run_search(request, lambda: parse(_NEW_EVENT, body), needs=None)
    player = await player_for(request, renew_cookie(request, response))
    await node.database.read(lambda db: require_welcome(db, player))
    while True:
        with node.limits.searching.hold(client(request)):
            event = await run_search(request, lambda: create_event(wanted, player, node.random), needs=None)
        if await node.database.write(partial(stored.add_event, event=event, time=time.time())):
            return RoomCode(code=event.code)


@router.get("/{code}", response_model=EventView)
async def show_event(code: str, request: Request) -> Response:
    player = await known_player(request) or ""
    event = await event_by_code(request, code, player)
    public = await public_json(request, event)
    you = views.visitor_view(event, player, time.time()).model_dump_json().encode()
    body, headers = b'%s,"you":%s}' % (public[:-1], you), {"Cache-Control": "no-store"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        # A whole hall fetches this through one access point.
        body, headers = gzip.compress(body, 1), headers | {"Content-Encoding": "gzip"}
    return Response(body, headers=headers, media_type="application/json")


@router.post("/{code}")
async def command_event(code: str, request: Request) -> None:
    body = await read_bytes(request, _LONGEST_LIST)
    command = await run_search(request, lambda: parse(_COMMAND, body), needs=None)
    player = await own_player(request)
    event, plan = await event_by_code(request, code, player), None
    if isinstance(command, JoinEvent):
        await hub_of(request).node.database.read(lambda db: require_welcome(db, player))
    if isinstance(command, GoToRound) and command.round == event.round + 1:
        keys.require_organiser(event, player)
        plan = await _plan(request, event, is_starting=True)
    event = await change_event(
        request, event, lambda now: apply_command(now, player, command, plan, time.time())
    )
    # Before the start people join one by one, and the seats would be drawn again for each.
    is_late_arrival = isinstance(command, JoinEvent) and event.round > 0
    if (is_late_arrival or not isinstance(command, VisitorCommand)) and (
        later := await _plan(request, event)
    ):
        await change_event(request, event, lambda now: with_plan(now, later))


async def _plan(request: Request, event: Event, *, is_starting: bool = False) -> Plan | None:
    def plan() -> Plan | None:
        need = need_of(event, is_starting=is_starting)
        return need and make_plan(event, need, Random())

    with hub_of(request).node.limits.searching.hold(client(request)):
        return await run_search(request, plan, needs=None)


@router.get("/{code}/rounds/{round_number}/tables/{number}")
async def table_games(code: str, round_number: int, number: int, request: Request) -> TableGames:
    event = await event_by_code(request, code, await known_player(request) or "")
    return views.table_games(event.table(round_number, number))


@router.post("/{code}/results")
async def enter_result(code: str, request: Request) -> Entered:
    command, player = await read_body(request, _ENTER_RESULT), await known_player(request) or ""
    event = await event_by_code(request, code, player)
    event = await change_event(request, event, lambda now: results.enter(now, player, command))
    return Entered(is_disputed=bool(event.table(command.round, command.table).game(command.game).rivals))


@router.post("/{code}/room")
async def go_to_table(code: str, request: Request) -> RoomCode:
    player, node = await known_player(request) or "", hub_of(request).node
    event = await event_by_code(request, code, player)
    _, table = screens.own_table(event, player)
    # A crash may have come between a change of the event and that of its room.
    await update_rooms(request, event, [table.room] if table.room else [])
    moment = Moment(await node.clock.settled(), node.random)
    return RoomCode(code=await node.database.write(lambda db: own_room(db, event, player, moment)))


@router.post("/{code}/link")
async def organiser_link(code: str, request: Request) -> OrganiserLink:
    player, key = await known_player(request) or "", secrets.token_urlsafe(16)
    event = await event_by_code(request, code, player)
    await change_event(request, event, lambda now: keys.with_link(now, player, key))
    link = link_to(request, f"/events/{event.code}#{key}")
    return OrganiserLink(link=link, qr=await qr_rows(request, link))


@router.post("/{code}/delete")
async def delete_event(code: str, request: Request) -> None:
    player = await known_player(request) or ""
    event = await event_by_code(request, code, player)
    keys.require_organiser(event, player)
    await hub_of(request).node.database.write(lambda db: stored.delete_event(db, event.code))
    await update_rooms(request, event, [table.room for table in event.current_tables if table.room])
