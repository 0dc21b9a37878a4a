"""A room's WebSocket: commands in, views and answers out."""

import asyncio
import time
from contextlib import suppress

import orjson
from fastapi import APIRouter, WebSocket
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from rummikub._server import metrics
from rummikub._server.limits import Rate
from rummikub._server.live.commands import handle_command
from rummikub._server.live.listener import Listener
from rummikub._server.live.live_room import LiveRoom
from rummikub._server.live.sender import Sender
from rummikub._server.protocol.commands import BaseCommand, Command
from rummikub._server.protocol.messages import Answer, Message
from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes.admission import room_by_code
from rummikub._server.routes.handshake import GONE, serve_socket
from rummikub._server.routes.inputs import LONGEST_MESSAGE, hub_of, parse, too_large
from rummikub._server.scheduling.middleware import device_key
from rummikub._server.scheduling.shares import current_share

router = APIRouter(prefix="/api")

_COMMAND: TypeAdapter[Command] = TypeAdapter(Command)
_FLOOD_PAUSE_SECONDS = 0.02
_ANSWERS_IN_A_ROW = 4
_MOST_TOLD_AT_ONCE = 12


@router.websocket("/rooms/{code}/socket")
async def room_socket(socket: WebSocket, code: str) -> None:
    async def serve(player: str) -> None:
        watchers = hub_of(socket).node.limits.watchers
        async with room_by_code(socket, code, player) as live:
            # A player's own tabs are counted apart, so that watchers cannot crowd a player out.
            with watchers.hold(live.room.code + (player if player in live.room.players else "")):
                await _serve(socket, live, player)

    await serve_socket(socket, serve)


async def _serve(socket: WebSocket, live: LiveRoom, player: str) -> None:
    share, device = current_share(), device_key(socket)

    async def write(message: Message) -> None:
        if len(live.audience.listeners) > _MOST_TOLD_AT_ONCE:
            await asyncio.sleep(0)
            await share.turn(device)
        with suppress(*GONE):
            await socket.send_text(orjson.dumps(message, default=to_jsonable_python).decode())

    listener = Listener(player, Sender(write, share))
    try:
        # The first view holds the whole game so far.
        async with share.places(1, "entering"):
            await share.turn(device)
            await live.enter(listener)
        # As a task of its own, each command is spared the way down through all the middleware.
        await asyncio.create_task(share.pay_for(_receive(socket, live, listener)))
    finally:
        listener.sender.stop()
        await live.exit(listener)


async def _receive(socket: WebSocket, live: LiveRoom, listener: Listener) -> None:
    allowance = live.node.limits.new_rate("commands")
    answered = 0
    while (frame := await listener.unless_dropped(socket.receive))["type"] != "websocket.disconnect":
        began = time.perf_counter()
        answer = await _answer(live, listener, allowance, frame.get("text") or frame.get("bytes") or "")
        listener.send(answer)
        answered += 1
        metrics.COMMAND_SECONDS.observe(time.perf_counter() - began)
        if answer.refusal:
            metrics.REFUSALS.labels(answer.refusal.code).inc()
        # Commands that arrive together must not keep the loop from everyone else, least of all a flood.
        if answer.refusal and answer.refusal.code == "too_many":
            await asyncio.sleep(_FLOOD_PAUSE_SECONDS)
        elif answered % _ANSWERS_IN_A_ROW == 0:
            await asyncio.sleep(0)


async def _answer(live: LiveRoom, listener: Listener, allowance: Rate, message: str | bytes) -> Answer:
    try:
        allowance.spend()
        if len(message) > LONGEST_MESSAGE:
            raise too_large(LONGEST_MESSAGE)
        command = parse(_COMMAND, message)
        await handle_command(live, listener, command)
    except Refused as refused:
        return Answer(id=_id_of(message), refusal=refused.refusal)
    return Answer(id=command.id, refusal=None)


def _id_of(message: str | bytes) -> str | None:
    try:
        return BaseCommand.model_validate_json(message).id
    except ValidationError:
        return None
