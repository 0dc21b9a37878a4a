"""A room's WebSocket: commands in, views and answers out."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from rummikub._server.live.listener import Listener
from rummikub._server.live.live_room import LiveRoom
from rummikub._server.protocol.commands import BaseCommand, Command
from rummikub._server.protocol.messages import Answer, Closing
from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes.reading import LONGEST_MESSAGE, hub_of, parse, room_code, too_large
from rummikub._server.visitor import known_visitor

router = APIRouter(prefix="/api")

_COMMAND: TypeAdapter[Command] = TypeAdapter(Command)
# Starlette raises RuntimeError for a socket that is already closed.
_GONE = (WebSocketDisconnect, RuntimeError, OSError)


@router.websocket("/rooms/{code}/socket")
async def room_socket(socket: WebSocket, code: str) -> None:
    await socket.accept()
    try:
        visitor = known_visitor(socket)
        if visitor is None:
            raise Refused("no_cookie", "Your seat is held by a cookie, and this browser did not send one.")
        async with hub_of(socket).room(room_code(code)) as live:
            await _converse(socket, live, Listener(visitor))
    except Refused as refused:
        with suppress(*_GONE):
            await socket.send_text(Closing(refusal=refused.refusal).model_dump_json())
            await socket.close()


async def _converse(socket: WebSocket, live: LiveRoom, listener: Listener) -> None:
    sending = asyncio.create_task(_send(socket, listener))
    try:
        await live.enter(listener)
        await _receive(socket, live, listener)
    finally:
        sending.cancel()
        with suppress(Refused):
            await live.exit(listener)


async def _send(socket: WebSocket, listener: Listener) -> None:
    with suppress(*_GONE):
        while True:
            await socket.send_text(await listener.outbox.get())


async def _receive(socket: WebSocket, live: LiveRoom, listener: Listener) -> None:
    while True:
        try:
            async with listener.until_dropped():
                frame = await socket.receive()
        except TimeoutError:
            return
        if frame["type"] == "websocket.disconnect":
            return
        listener.send(await _answer(live, listener, frame.get("text") or frame.get("bytes") or ""))


async def _answer(live: LiveRoom, listener: Listener, message: str | bytes) -> Answer:
    if len(message) > LONGEST_MESSAGE:
        return Answer(id=None, refusal=too_large(LONGEST_MESSAGE).refusal)
    try:
        command = parse(_COMMAND, message)
        await live.obey(listener, command)
    except Refused as refused:
        return Answer(id=_id_of(message), refusal=refused.refusal)
    return Answer(id=command.id, refusal=None)


def _id_of(message: str | bytes) -> str | None:
    try:
        return BaseCommand.model_validate_json(message).id
    except ValidationError:
        return None
