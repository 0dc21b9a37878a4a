"""Which server processes are up, who is connected to each, and how long none was."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from rummikub._server.storage.schema import nodes, presence, uptime

BEAT_SECONDS = 1.0
OUTAGE_SECONDS = 2 * BEAT_SECONDS
_DEAD_SECONDS = 8 * BEAT_SECONDS


class Beat(NamedTuple):
    time: float
    downtime: float
    """All the seconds so far in which no node could reach the database."""
    rejoined: bool
    """The node was new, or had been taken for dead, so its presence rows are missing."""
    orphaned: set[str]
    """The rooms that had visitors on a node that is now taken for dead."""


def beat(connection: Connection, node: str, time: float) -> Beat:
    last_beat, downtime = connection.execute(
        select(uptime.c.last_beat, uptime.c.downtime).with_for_update()
    ).one()
    if last_beat and time - last_beat > OUTAGE_SECONDS:
        downtime += time - last_beat
    connection.execute(update(uptime).values(last_beat=max(time, last_beat), downtime=downtime))
    rejoined = connection.execute(update(nodes).where(nodes.c.id == node).values(seen_at=time)).rowcount == 0
    if rejoined:
        connection.execute(insert(nodes), {"id": node, "seen_at": time})
    dead = connection.scalars(select(nodes.c.id).where(nodes.c.seen_at < time - _DEAD_SECONDS)).all()
    return Beat(time, downtime, rejoined, {code for other in dead for code in remove_node(connection, other)})


def remove_node(connection: Connection, node: str) -> set[str]:
    """Returns the rooms that had visitors on it."""
    connection.execute(delete(nodes).where(nodes.c.id == node))
    return set(connection.scalars(delete(presence).where(presence.c.node == node).returning(presence.c.room)))


def save_presence(connection: Connection, node: str, code: str, visitors: set[str]) -> None:
    connection.execute(delete(presence).where(presence.c.room == code, presence.c.node == node))
    if visitors:
        connection.execute(
            insert(presence), [{"room": code, "visitor": one, "node": node} for one in visitors]
        )
