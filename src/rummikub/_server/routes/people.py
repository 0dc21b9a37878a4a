"""Open tables, recent opponents, invitations, blocks and the leaderboard."""

import time

from fastapi import APIRouter, Request
from pydantic import TypeAdapter
from sqlalchemy import Connection

from rummikub._server.limits import client
from rummikub._server.protocol.people import (
    Block,
    Invite,
    Leaderboard,
    OpenTables,
    Opponent,
    Opponents,
    PlayerId,
)
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.requests import OpenFriends, RoomCode
from rummikub._server.routes.cookie import known_player
from rummikub._server.routes.inputs import hub_of, read_body, room_code
from rummikub._server.storage import invitations, people
from rummikub._server.storage.ratings import RANKED_DAYS, RANKED_GAMES

router = APIRouter(prefix="/api")

_INVITE = TypeAdapter(Invite)
_BLOCK = TypeAdapter(Block)


@router.get("/tables")
async def open_tables(request: Request) -> OpenTables:
    player = await known_player(request) or ""
    return OpenTables(
        tables=await hub_of(request).node.database.read(lambda db: people.open_tables(db, player))
    )


@router.get("/opponents")
async def own_opponents(request: Request) -> Opponents:
    player = await known_player(request) or ""
    return await hub_of(request).node.database.read(lambda db: _opponents(db, player))


@router.post("/opponents/{other}/invite")
async def invite(other: PlayerId, request: Request) -> RoomCode:
    wanted, hub, player = (
        await read_body(request, _INVITE),
        hub_of(request),
        await known_player(request) or "",
    )
    await hub.node.database.read(lambda db: _known_opponent(db, player, other))
    hub.node.limits.rooms.spend(client(request))
    code = await hub.open(
        OpenFriends(kind="friends", name=wanted.name, rules=wanted.rules or "standard"), player
    )
    await hub.node.database.write(lambda db: invitations.invite(db, player, wanted.name, other, code))
    return RoomCode(code=code)


@router.post("/opponents/{other}/block")
async def block(other: PlayerId, request: Request) -> Opponents:
    wanted, player = await read_body(request, _BLOCK), await known_player(request) or ""
    database = hub_of(request).node.database
    opponent = await database.read(lambda db: _known_opponent(db, player, other))
    await database.write(lambda db: people.set_blocked(db, player, opponent, wanted.is_blocked))
    return await own_opponents(request)


@router.post("/invitations/{code}/decline")
async def decline(code: str, request: Request) -> Opponents:
    player, room = await known_player(request) or "", room_code(code)
    await hub_of(request).node.database.write(lambda db: invitations.decline(db, player, room))
    return await own_opponents(request)


@router.get("/leaderboard")
async def leaderboard(request: Request) -> Leaderboard:
    player = await known_player(request) or ""
    leaders = await hub_of(request).node.database.read(lambda db: people.leaders(db, player, time.time()))
    return Leaderboard(leaders=leaders, games_needed=RANKED_GAMES, days=RANKED_DAYS)


def _opponents(connection: Connection, player: str) -> Opponents:
    received = invitations.open_invitations(connection, player)
    return Opponents(recent=people.opponents(connection, player), invitations=received)


def _known_opponent(connection: Connection, player: str, other: str) -> Opponent:
    known = _opponents(connection, player)
    for one in (*known.recent, *(invitation.sender for invitation in known.invitations)):
        if one.id == other:
            return one
    raise Refused("not_found", "That is not somebody whom you have played lately.")
