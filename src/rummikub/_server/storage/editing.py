"""Changes a room from outside its sockets. Every node reads it again within a heartbeat."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import SystemRandom

from sqlalchemy import Connection, select

from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.room import Moment, Room
from rummikub._server.storage import nodes, rooms, schema


def edit_room(connection: Connection, code: str, edit: Callable[[Room, Moment], Room | None]) -> None:
    """`edit` gives None to close the room. One that is gone is passed over, and a damaged one is closed."""
    connection.execute(select(schema.rooms.c.code).where(schema.rooms.c.code == code).with_for_update())
    before = None
    with suppress(Refused):
        before = rooms.load_room(connection, code, "").room
    edited = before and edit(before, Moment(nodes.latest_play_time(connection), SystemRandom()))
    if before and edited:
        rooms.save_room(connection, before, replace(edited, revision=before.revision + 1), time.time())
        nodes.mark_edited(connection, code)
    else:
        close_room(connection, code)


def close_room(connection: Connection, code: str) -> None:
    rooms.delete_rooms(connection, [code])
    nodes.mark_edited(connection, code)
