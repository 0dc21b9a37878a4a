"""What every WebSocket passes before it is served."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from rummikub._server import metrics
from rummikub._server.limits import client
from rummikub._server.protocol.messages import Closing
from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes.admission import count_request
from rummikub._server.routes.cookie import known_device, player_for
from rummikub._server.routes.inputs import hub_of

# Starlette raises RuntimeError for a socket that is already closed.
GONE = (WebSocketDisconnect, RuntimeError, OSError)


async def serve_socket(socket: WebSocket, serve: Callable[[str], Awaitable[None]]) -> None:
    """`serve` is given the player. A refusal is sent as the socket's last message."""
    await socket.accept()
    try:
        await count_request(socket)
        device = known_device(socket)
        if device is None:
            raise Refused("no_cookie", "Your seat is held by a cookie, and this browser did not send one.")
        with hub_of(socket).node.limits.sockets.hold(client(socket)), metrics.SOCKETS.track_inprogress():
            await serve(await player_for(socket, device))
    except Refused as refused:
        metrics.REFUSALS.labels(refused.refusal.code).inc()
        with suppress(*GONE):
            await socket.send_text(Closing(refusal=refused.refusal).model_dump_json())
            await socket.close()
