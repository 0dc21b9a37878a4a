"""What routes read from a request: the hub, a room's code, and a body of bounded size."""

import asyncio
import re
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError
from starlette.requests import ClientDisconnect, HTTPConnection, Request

from rummikub._server.live.hub import Hub
from rummikub._server.protocol.refusals import Refused, malformed
from rummikub._server.storage.rooms import no_such_room

LONGEST_MESSAGE = 32 * 1024
PATIENCE_SECONDS = 10
"""For a request's head, for its body, and for a peer that has stopped reading."""

_LONGEST_HEADER = 300

_T = TypeVar("_T")


def hub_of(connection: HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub


def own_origin(request: Request) -> str:
    """The address of the site as the visitor's browser has it. The guards have refused a foreign one."""
    origin = request.headers.get("origin") or f"{request.scope['scheme']}://{request.headers.get('host')}"
    return origin[:_LONGEST_HEADER]


def agent_of(request: Request) -> str:
    return request.headers.get("user-agent", "")[:_LONGEST_HEADER]


def room_code(typed: str) -> str:
    code = re.sub(r"[\s-]", "", typed).upper()
    if not re.fullmatch(r"[A-Z0-9]{1,12}", code):
        raise no_such_room()
    return code


def too_large(most: int) -> Refused:
    return Refused("too_large", f"The message is larger than the limit of {most // 1024} KB.", {"most": most})


def parse(shape: TypeAdapter[_T], message: str | bytes) -> _T:
    try:
        return shape.validate_json(message)
    except ValidationError as error:
        raise malformed(error) from None


async def read_bytes(request: Request, most: int = LONGEST_MESSAGE) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large(most)
    except (ClientDisconnect, TimeoutError):
        raise Refused("malformed", "The request ended before its body did.") from None
    return bytes(body)


async def read_body(request: Request, shape: TypeAdapter[_T]) -> _T:
    return parse(shape, await read_bytes(request))
