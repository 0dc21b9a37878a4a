"""What every request passes before it reaches a route, and the headers on every answer."""

from dataclasses import asdict

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rummikub._server import metrics
from rummikub._server.protocol.refusals import Refused

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
# A worker is held to the policy that came with its script, and that of offline games runs WebAssembly.
_SCRIPT_HEADERS = _HEADERS | {
    "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
}


def refusal_response(refused: Refused) -> JSONResponse:
    refusal = refused.refusal
    metrics.REFUSALS.labels(refusal.code).inc()
    headers = {"Retry-After": str(refusal.details["seconds"])} if "seconds" in refusal.details else None
    return JSONResponse(asdict(refusal), refused.status, headers)


class Guards:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                is_script = headers.get("content-type", "").startswith("text/javascript")
                headers.update(_SCRIPT_HEADERS if is_script else _HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers, is_socket = Headers(scope=scope), scope["type"] == "websocket"
        if self._public_url == f"https://{headers.get('host')}":
            scope["scheme"] = "wss" if is_socket else "https"
        if scope.get("method") in ("GET", "HEAD") or self._is_own_origin(headers, scope["scheme"]):
            await self._app(scope, receive, send if is_socket else send_with_headers)
        elif is_socket:
            await send({"type": "websocket.close"})
        else:
            refused = Refused("foreign_origin", "A page from another site cannot act for a player.")
            await refusal_response(refused)(scope, receive, send_with_headers)

    def _is_own_origin(self, headers: Headers, scheme: str) -> bool:
        """Browsers always name the origin of a socket or a POST. Other programs have no player's cookie."""
        origin, host = headers.get("origin"), headers.get("host")
        # Plain HTTP may have come through a TLS proxy that is not trusted, but never the other way round.
        own = (f"https://{host}", f"http://{host}") if scheme in ("http", "ws") else (f"https://{host}",)
        return origin in (None, self._public_url, *own)
