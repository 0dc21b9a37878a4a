"""Lets a write say whose pages should fetch something again. They hear of it only if it commits."""

from typing import NamedTuple

from sqlalchemy import Connection

from rummikub._server.protocol.channel import Topic

_KEY = "changes"


class Change(NamedTuple):
    key: str
    """A player's or a device's id, or the code of something that anybody may follow."""
    topic: Topic


def announce_change(connection: Connection, key: str, topic: Topic) -> None:
    connection.info.setdefault(_KEY, set()).add(Change(key, topic))


def take_changes(connection: Connection) -> set[Change]:
    changes: set[Change] = connection.info.pop(_KEY, set())
    return changes
