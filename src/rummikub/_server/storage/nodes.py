"""Which server processes are up, who is connected to each, and how long none was."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, extract, func, insert, select, update

from rummikub._server.storage.prepared import Prepared
from rummikub._server.storage.schema import nodes, online, presence, uptime

BEAT_SECONDS = 1.0
OUTAGE_SECONDS = 2 * BEAT_SECONDS
DEAD_SECONDS = 8 * BEAT_SECONDS

# The room may have been closed meanwhile.
_ADD_PRESENCE = Prepared(
    "INSERT INTO presence (room, player, node) SELECT code, ?, ? FROM rooms WHERE code = ?"
)
_ADD_ONLINE = Prepared("INSERT INTO online (player, node) VALUES (?, ?) ON CONFLICT DO NOTHING")
_REMOVE_ONLINE = Prepared("DELETE FROM online WHERE player = ? AND node = ?")
_MARK_EDITED = Prepared(
    "INSERT INTO edited_rooms (node, room) SELECT id, ? FROM nodes WHERE TRUE ON CONFLICT DO NOTHING"
)
_TAKE_EDITED = Prepared("DELETE FROM edited_rooms WHERE node = ? RETURNING room")


class Tick(NamedTuple):
    play_time: float
    downtime: float
    """All the seconds so far in which no node could reach the database."""
    read_at: float
    """By this process's monotonic clock."""


class CheckIn(NamedTuple):
    rejoined: bool
    """The node was new, or had been taken for dead, so its presence rows are missing."""
    changed_rooms: set[str]
    """Those that were edited from outside, or had players on a node that is now taken for dead."""


def beat(connection: Connection, node: str) -> tuple[Tick, CheckIn]:
    now = tick(connection)
    return now, check_in(connection, node, now.play_time)


def tick(connection: Connection) -> Tick:
    """Moves play time on. It skips an outage, and a step of the time of day in either direction."""
    last_beat, downtime = connection.execute(
        select(uptime.c.last_beat, uptime.c.downtime).with_for_update()
    ).one()
    now, read_at = _time_of_day(connection), time.monotonic()
    if last_beat and not 0 <= now - last_beat <= OUTAGE_SECONDS:
        downtime += now - last_beat
    connection.execute(update(uptime).values(last_beat=now, downtime=downtime))
    return Tick(now - downtime, downtime, read_at)


def _time_of_day(connection: Connection) -> float:
    """The database's, so that nodes need not agree."""
    if connection.dialect.name == "sqlite":
        return time.time()
    return float(connection.execute(select(extract("epoch", func.clock_timestamp()))).scalar_one())


def check_in(connection: Connection, node: str, play_time: float) -> CheckIn:
    seen = connection.execute(update(nodes).where(nodes.c.id == node).values(seen_at=play_time))
    if seen.rowcount == 0:
        connection.execute(insert(nodes), {"id": node, "seen_at": play_time})
    silent = select(nodes.c.id).where(nodes.c.seen_at < play_time - DEAD_SECONDS)
    dead = connection.scalars(silent.with_for_update(skip_locked=True)).all()
    orphaned = {code for other in dead for code in remove_node(connection, other)}
    return CheckIn(seen.rowcount == 0, orphaned | {code for (code,) in _TAKE_EDITED.rows(connection, node)})


def mark_edited(connection: Connection, code: str) -> None:
    _MARK_EDITED.run(connection, code)


def latest_play_time(connection: Connection) -> float:
    """As of the latest heartbeat."""
    return float(connection.execute(select(uptime.c.last_beat - uptime.c.downtime)).scalar_one())


def remove_node(connection: Connection, node: str) -> set[str]:
    """Returns the rooms that had players on it."""
    rooms = set(connection.scalars(select(presence.c.room).where(presence.c.node == node)))
    connection.execute(delete(presence).where(presence.c.node == node))
    connection.execute(delete(online).where(online.c.node == node))
    connection.execute(delete(nodes).where(nodes.c.id == node))
    return rooms


def save_presence(connection: Connection, node: str, code: str, players: set[str]) -> None:
    connection.execute(delete(presence).where(presence.c.room == code, presence.c.node == node))
    for player in players:
        _ADD_PRESENCE.run(connection, player, node, code)


def save_online(connection: Connection, node: str, is_online: dict[str, bool]) -> None:
    for player, has_channel in is_online.items():
        (_ADD_ONLINE if has_channel else _REMOVE_ONLINE).run(connection, player, node)
