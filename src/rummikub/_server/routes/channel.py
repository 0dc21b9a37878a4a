"""A player's channel: a socket that says when their games, the queue or an event have changed."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket

from rummikub._server.live.channels import Channel
from rummikub._server.protocol.channel import Changed
from rummikub._server.routes.handshake import GONE, serve_socket
from rummikub._server.routes.inputs import hub_of, room_code

router = APIRouter(prefix="/api")

# Each message makes a page fetch something.
_SECONDS_BETWEEN_MESSAGES = 0.3


@router.websocket("/channel")
async def player_channel(socket: WebSocket, follow: str = "") -> None:
    async def serve(player: str) -> None:
        with hub_of(socket).node.channels.open(player, room_code(follow) if follow else None) as channel:
            sending = asyncio.create_task(_send(socket, channel))
            try:
                # A page sends nothing here, so whatever comes ends the channel.
                await socket.receive()
            finally:
                sending.cancel()

    await serve_socket(socket, serve)


async def _send(socket: WebSocket, channel: Channel) -> None:
    with suppress(*GONE):
        while True:
            for topic in await channel.next_topics():
                await socket.send_text(Changed(topic=topic).model_dump_json())
            await asyncio.sleep(_SECONDS_BETWEEN_MESSAGES)
