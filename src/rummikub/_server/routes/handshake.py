"""What every WebSocket passes before it is served."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from rummikub._server import metrics
from rummikub._server.limits import client
from rummikub._server.live.channels import Channel
from rummikub._server.protocol.messages import Closing
from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes.admission import count_request
from rummikub._server.routes.cookie import known_player, own_device, player_for
from rummikub._server.routes.inputs import hub_of
from rummikub._server.storage.players import signed_out

# Starlette raises RuntimeError for a socket that is already closed.
GONE = (WebSocketDisconnect, RuntimeError, OSError)

_SECONDS_BETWEEN_CHECKS = 2


async def serve_socket(socket: WebSocket, serve: Callable[[str], Awaitable[None]]) -> None:
    """`serve` is given the player. A refusal is sent as the socket's last message."""
    await socket.accept()
    try:
        await count_request(socket)
        device, node = own_device(socket), hub_of(socket).node
        with (
            node.limits.sockets.hold(client(socket)),
            metrics.SOCKETS.track_inprogress(),
            node.channels.listen({device}) as changes,
        ):
            player = await player_for(socket, device)
            watching = asyncio.create_task(_close_once_signed_out(socket, player, changes))
            try:
                await serve(player)
            finally:
                watching.cancel()
    except Refused as refused:
        await _close(socket, refused)


async def _close_once_signed_out(socket: WebSocket, player: str, changes: Channel) -> None:
    while await changes.next_topics():
        try:
            if await known_player(socket) != player:
                return await _close(socket, signed_out())
        except Refused:
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
            changes.add(["account"])


async def _close(socket: WebSocket, refused: Refused) -> None:
    metrics.REFUSALS.labels(refused.refusal.code).inc()
    with suppress(*GONE):
        await socket.send_text(Closing(refusal=refused.refusal).model_dump_json())
        await socket.close()
