"""Switching a device's notifications on and off."""

import asyncio
import time

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from rummikub._server.protocol.push import PushState, Subscribe
from rummikub._server.push.addresses import read_address
from rummikub._server.routes.cookie import known_device, player_for, renew_cookie
from rummikub._server.routes.inputs import hub_of, read_body
from rummikub._server.storage import subscriptions

router = APIRouter(prefix="/api")

_SUBSCRIBE = TypeAdapter(Subscribe)
_LONGEST_HOST = 253


@router.get("/push")
async def push_state(request: Request) -> PushState:
    database, device = hub_of(request).node.database, known_device(request) or ""
    is_on = await database.read(lambda db: subscriptions.is_subscribed(db, device))
    return PushState(key=await _public_key(request), is_on=is_on)


@router.post("/push")
async def subscribe(request: Request, response: Response) -> PushState:
    wanted, node = await read_body(request, _SUBSCRIBE), hub_of(request).node
    read_address(wanted.endpoint, node.settings.mock_push_port)
    key, device = await _public_key(request), renew_cookie(request, response)
    player = await player_for(request, device)
    site = node.settings.public_url or f"https://{request.headers.get('host', '')[:_LONGEST_HOST]}"
    await node.database.write(
        lambda db: subscriptions.subscribe(db, player, device, wanted, site, time.time())
    )
    return PushState(key=key, is_on=True)


@router.post("/push/off")
async def unsubscribe(request: Request) -> PushState:
    device = known_device(request) or ""
    await hub_of(request).node.database.write(lambda db: subscriptions.unsubscribe(db, device))
    return PushState(key=await _public_key(request), is_on=False)


async def _public_key(request: Request) -> str:
    database = hub_of(request).node.database
    if keys := await database.read(subscriptions.server_keys):
        return keys.public
    made = await asyncio.to_thread(_new_keys)
    return (await database.write(lambda db: subscriptions.offer_server_keys(db, *made))).public


def _new_keys() -> tuple[str, str]:
    from rummikub._server.push.encryption import new_server_keys

    return new_server_keys()
