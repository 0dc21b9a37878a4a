"""The devices that have switched notifications on, and the server's keys for sending them."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from rummikub._server.protocol.push import Subscribe
from rummikub._server.storage.formats import dump
from rummikub._server.storage.prepared import Prepared
from rummikub._server.storage.schema import devices, push_keys, push_subscriptions

MOST_SUBSCRIPTIONS = 10
"""For each player. One more takes the place of the oldest."""

_ADD_KEYS = Prepared("INSERT INTO push_keys (id, private, public) VALUES (1, ?, ?) ON CONFLICT DO NOTHING")
_SUBSCRIBE = Prepared(
    "INSERT INTO push_subscriptions (device, endpoint, browser_keys, titles, site, saved_at) "
    "SELECT id, ?, ?, ?, ?, ? FROM devices WHERE id = ? "
    "ON CONFLICT (device) DO UPDATE SET endpoint = excluded.endpoint, "
    "browser_keys = excluded.browser_keys, "
    "titles = excluded.titles, site = excluded.site, saved_at = excluded.saved_at"
)


class ServerKeys(NamedTuple):
    private: str
    public: str


def server_keys(connection: Connection) -> ServerKeys | None:
    row = connection.execute(select(push_keys.c.private, push_keys.c.public)).first()
    return ServerKeys(*row) if row else None


def offer_server_keys(connection: Connection, private: str, public: str) -> ServerKeys:
    """Returns the keys that hold, which are another node's if it was first."""
    _ADD_KEYS.run(connection, private, public)
    keys = server_keys(connection)
    assert keys
    return keys


def is_subscribed(connection: Connection, device: str) -> bool:
    own = select(push_subscriptions.c.device).where(push_subscriptions.c.device == device)
    return connection.scalar(own) is not None


def subscribe(
    connection: Connection, player: str, device: str, wanted: Subscribe, site: str, time: float
) -> None:
    column = push_subscriptions.c
    # A browser keeps its address when it loses its cookie.
    connection.execute(
        delete(push_subscriptions).where(column.endpoint == wanted.endpoint, column.device != device)
    )
    _SUBSCRIBE.run(connection, wanted.endpoint, dump(wanted.keys), dump(wanted.titles), site, time, device)
    own = select(column.device).join(devices).where(devices.c.player == player)
    for oldest in connection.scalars(own.order_by(column.saved_at.desc()).offset(MOST_SUBSCRIPTIONS)).all():
        unsubscribe(connection, oldest)


def unsubscribe(connection: Connection, device: str, endpoint: str | None = None) -> None:
    """With `endpoint`, only if the device has not subscribed anew since."""
    own = delete(push_subscriptions).where(push_subscriptions.c.device == device)
    connection.execute(own.where(push_subscriptions.c.endpoint == endpoint) if endpoint else own)
