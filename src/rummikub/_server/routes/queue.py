"""Waiting for a game with strangers."""

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from rummikub._server.limits import client
from rummikub._server.protocol.people import JoinQueue, LeftQueue, OwnEntry, QueueView
from rummikub._server.routes.cookie import known_player, player_for, renew_cookie
from rummikub._server.routes.inputs import hub_of, read_body
from rummikub._server.storage import queue

router = APIRouter(prefix="/api/queue")

_JOIN_QUEUE = TypeAdapter(JoinQueue)
_OWN_ENTRY = TypeAdapter(OwnEntry)


@router.get("")
async def own_queue(request: Request) -> QueueView:
    return await _view(request, await known_player(request) or "")


@router.post("")
async def join_queue(request: Request, response: Response) -> QueueView:
    wanted, node = await read_body(request, _JOIN_QUEUE), hub_of(request).node
    node.limits.rooms.spend(client(request))
    player, now = await player_for(request, renew_cookie(request, response)), await node.clock.settled()
    await node.database.write(lambda db: queue.join_queue(db, player, wanted, now))
    return await _view(request, player)


@router.post("/computers")
async def accept_computers(request: Request) -> QueueView:
    entry, player = await read_body(request, _OWN_ENTRY), await known_player(request) or ""
    await hub_of(request).node.database.write(lambda db: queue.accept_computers(db, player, entry.id))
    return await _view(request, player)


@router.post("/leave")
async def leave_queue(request: Request) -> LeftQueue:
    entry, player = await read_body(request, _OWN_ENTRY), await known_player(request) or ""
    database = hub_of(request).node.database
    return LeftQueue(room=await database.write(lambda db: queue.leave_queue(db, player, entry.id)))


async def _view(request: Request, player: str) -> QueueView:
    node = hub_of(request).node
    now = node.clock.now()
    return await node.database.read(lambda db: queue.queue_view(db, player, now))
