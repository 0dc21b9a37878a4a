"""Players, and the devices that belong to them."""

import secrets
from typing import Any

from sqlalchemy import Connection, Row, select

from rummikub._server.protocol.refusals import Refused
from rummikub._server.storage.prepared import Prepared
from rummikub._server.storage.schema import players

_PLAYER_OF = Prepared("SELECT player FROM devices WHERE id = ?")
_ADD_PLAYER = Prepared("INSERT INTO players (id, created_at) VALUES (?, ?)")
_REMOVE_PLAYER = Prepared("DELETE FROM players WHERE id = ?")
_ADD_DEVICE = Prepared(
    "INSERT INTO devices (id, player, created_at) VALUES (?, ?, ?) ON CONFLICT (id) DO NOTHING"
)


def player_of(connection: Connection, device: str) -> str | None:
    return next((player for (player,) in _PLAYER_OF.rows(connection, device)), None)


def add_player(connection: Connection, device: str, time: float) -> str:
    """A new player for the device, or the one that another of its tabs has just made."""
    player = secrets.token_hex(16)
    _ADD_PLAYER.run(connection, player, time)
    if _ADD_DEVICE.run(connection, device, player, time):
        return player
    _REMOVE_PLAYER.run(connection, player)
    earlier = player_of(connection, device)
    assert earlier
    return earlier


def require_player(connection: Connection, player: str, *, lock: bool = False) -> Row[Any]:
    """Another device may have erased or merged them a moment ago."""
    query = select(players).where(players.c.id == player)
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).first()
    if row is None:
        raise signed_out()
    return row


def signed_out() -> Refused:
    return Refused("signed_out", "This device has been signed out, or has signed in anew.")
