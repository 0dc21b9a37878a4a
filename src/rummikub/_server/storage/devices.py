"""Listing a player's devices, and signing them in and out."""

from sqlalchemy import Connection, delete, exists, func, insert, select, update

from rummikub._server.protocol.account import Device
from rummikub._server.storage import codes
from rummikub._server.storage.changes import announce_change
from rummikub._server.storage.schema import devices, devices_to_clear

COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers keep one."""

_MOST_DEVICES = 50
_SECONDS_BETWEEN_VISITS = 3600
SEEN_AT = func.coalesce(devices.c.seen_at, devices.c.created_at)


def devices_of(connection: Connection, player: str, this: str = "") -> list[Device]:
    """This one first, then those used last."""
    query = select(devices.c.id, devices.c.agent, SEEN_AT).where(devices.c.player == player)
    rows = connection.execute(query.order_by(devices.c.id != this, SEEN_AT.desc()))
    return [Device(id=each, agent=agent, seen_at=at, is_this=each == this) for each, agent, at in rows]


def is_new_visit(connection: Connection, device: str, time: float) -> bool:
    seen_at = connection.scalar(select(devices.c.seen_at).where(devices.c.id == device))
    return seen_at is None or time - seen_at > _SECONDS_BETWEEN_VISITS


def note_visit(connection: Connection, device: str, agent: str, time: float) -> None:
    connection.execute(update(devices).where(devices.c.id == device).values(agent=agent, seen_at=time))


def sign_in(connection: Connection, device: str, player: str, agent: str, time: float) -> None:
    """Beyond the limit, the device that has rested longest is signed out."""
    for resting in devices_of(connection, player)[_MOST_DEVICES - 1 :]:
        sign_out(connection, resting.id, player, time)
    new = {"id": device, "player": player, "agent": agent, "created_at": time, "seen_at": time}
    connection.execute(insert(devices), new)
    announce_change(connection, player, "account")


def sign_out(connection: Connection, device: str, player: str, time: float) -> None:
    """A link that the device has made must not let it back in."""
    if remove_device(connection, device, player):
        mark_for_clearing(connection, device, time)
        codes.end_codes(connection, "link", player, time)


def remove_device(connection: Connection, device: str, player: str) -> bool:
    announce_change(connection, device, "account")
    announce_change(connection, player, "account")
    removed = connection.execute(delete(devices).where(devices.c.id == device, devices.c.player == player))
    return removed.rowcount > 0


def alert_devices(connection: Connection, player: str) -> None:
    """Has their open sockets check whose they are, once this is committed."""
    for device in devices_of(connection, player):
        announce_change(connection, device.id, "account")


def mark_for_clearing(connection: Connection, device: str, time: float) -> None:
    """Its browser holds the progress of a player who is no longer its own."""
    is_over = (devices_to_clear.c.id == device) | (devices_to_clear.c.at < time - COOKIE_SECONDS)
    connection.execute(delete(devices_to_clear).where(is_over))
    connection.execute(insert(devices_to_clear), {"id": device, "at": time})


def needs_clearing(connection: Connection, device: str) -> bool:
    return bool(connection.scalar(select(exists().where(devices_to_clear.c.id == device))))


def note_cleared(connection: Connection, device: str) -> None:
    connection.execute(delete(devices_to_clear).where(devices_to_clear.c.id == device))
