"""Notifications yet to be sent. Each is written with the change that causes it, and any node may send it."""

from contextlib import suppress
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, exists, select, update

from rummikub._server.protocol.push import BrowserKeys, Delivery, Outcome, PushNotification, Titles
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.notifications import Call
from rummikub._server.rooms.room import Room
from rummikub._server.storage.damage import catching_damage
from rummikub._server.storage.formats import RoomState
from rummikub._server.storage.prepared import Prepared
from rummikub._server.storage.schema import devices, outbox, presence, push_subscriptions, rooms
from rummikub._server.storage.subscriptions import unsubscribe

_MOST_ATTEMPTS = 6
_SECONDS_WITHOUT_CLOCK = 14 * 24 * 3600

_ADD = Prepared(
    "INSERT INTO outbox (device, room, occasion, version, due_at, attempts) "
    "SELECT device, ?, ?, ?, ?, 0 FROM push_subscriptions "
    "JOIN devices ON devices.id = device WHERE player = ? "
    "ON CONFLICT (device, room, occasion) "
    "DO UPDATE SET version = excluded.version, due_at = excluded.due_at, attempts = 0"
)
_ANY_DUE = Prepared("SELECT 1 FROM outbox WHERE due_at <= ? LIMIT 1")


def add_calls(connection: Connection, room: Room, calls: list[Call]) -> None:
    for player, occasion, due_at in calls:
        _ADD.run(connection, room.code, occasion, room.version, due_at, player)


def has_due(connection: Connection, now: float) -> bool:
    return bool(_ANY_DUE.rows(connection, now))


def claim_due(connection: Connection, now: float, lease: float, most: int) -> list[Delivery]:
    """Drops what is no longer wanted. The rest is due again after `lease`, doubled at each attempt."""
    due = select(outbox).where(outbox.c.due_at <= now).order_by(outbox.c.due_at).limit(most)
    deliveries = []
    for row in connection.execute(due.with_for_update(skip_locked=True)).all():
        this, delivery = _entry(row.device, row.room, row.occasion), None
        if row.attempts < _MOST_ATTEMPTS:
            with suppress(Refused), catching_damage("room", row.room):
                delivery = _delivery(connection, row, now)
        if delivery is None:
            connection.execute(delete(outbox).where(this))
            continue
        again = {"due_at": now + lease * 2**row.attempts, "attempts": row.attempts + 1}
        connection.execute(update(outbox).where(this).values(again))
        deliveries.append(delivery)
    return deliveries


def settle(connection: Connection, delivery: Delivery, outcome: Outcome) -> None:
    if outcome == "dead":
        unsubscribe(connection, delivery.device, delivery.endpoint)
    if outcome != "failed":
        this = _entry(delivery.device, delivery.notification.code, delivery.notification.occasion)
        connection.execute(delete(outbox).where(this, outbox.c.version == delivery.version))


def _entry(device: str, room: str, occasion: str) -> ColumnElement[bool]:
    return (outbox.c.device == device) & (outbox.c.room == room) & (outbox.c.occasion == occasion)


def _delivery(connection: Connection, entry: Row[Any], now: float) -> Delivery | None:
    """None if the device has gone, its player is at the table, or the game has moved on."""
    is_at_table = exists().where(presence.c.room == entry.room, presence.c.player == devices.c.player)
    subscribed = select(push_subscriptions, devices.c.player).join(devices)
    to = connection.execute(subscribed.where(devices.c.id == entry.device, ~is_at_table)).first()
    stored = connection.scalar(select(rooms.c.state).where(rooms.c.code == entry.room))
    if to is None or stored is None:
        return None
    state = RoomState.model_validate_json(stored)
    is_current = state.version == entry.version and state.waits_for(to.player)
    if state.to_move is None or not (is_current or entry.occasion == "found"):
        return None
    notification = PushNotification(
        occasion=entry.occasion,
        title=getattr(Titles.model_validate_json(to.titles), entry.occasion),
        body=", ".join(state.people_besides(to.player)),
        code=entry.room,
    )
    left = state.seconds_left(now)
    lasts = _SECONDS_WITHOUT_CLOCK if left is None else round(left)
    keys = BrowserKeys.model_validate_json(to.browser_keys)
    return Delivery(entry.device, to.endpoint, keys, to.site, notification, entry.version, lasts)
