"""Makes every request, body and socket message wait for its client's turn, and charges what it costs."""

from contextlib import suppress

from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rummikub._server.limits import client
from rummikub._server.scheduling.searches import Abandoned
from rummikub._server.scheduling.shares import CURRENT_SHARE, Shares

# Uvicorn opens and closes a socket outside anything that can be timed here.
_HANDSHAKE_SECONDS = 0.002


def device_key(connection: HTTPConnection) -> str:
    """Tells apart the honest visitors at one address."""
    return connection.headers.get("cookie", "")


class TakingTurns:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._shares = Shares()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        share = self._shares.of(client(connection), "requests" if scope["type"] == "http" else "sockets")
        device = device_key(connection)

        async def receive_in_turn() -> Message:
            message = await receive()
            if message["type"] in ("websocket.receive", "websocket.disconnect") or message.get("body"):
                await share.turn(device)
            return message

        waited = await share.turn(device)
        # Asking would use up a body. A route that reads one learns by itself that its client has left.
        if waited and scope.get("method") == "GET" and await Request(scope, receive).is_disconnected():
            return None
        if scope["type"] == "websocket":
            share.charge(_HANDSHAKE_SECONDS)
        CURRENT_SHARE.set(share)
        with suppress(Abandoned):
            await share.pay_for(self._app(scope, receive_in_turn, send))
