"""The players who wait for a game. An entry is given its room in the transaction that opens that room."""

from typing import NamedTuple, get_args

from sqlalchemy import Connection, delete, func, insert, or_, select, update

from rummikub._server.protocol.people import JoinQueue, Pace, QueueCount, QueueEntry, QueueView
from rummikub._server.rooms.notifications import calls_for_pairing
from rummikub._server.rooms.pairing import Pairing, Waiting
from rummikub._server.rooms.room import Room
from rummikub._server.storage import outbox, ratings, rooms
from rummikub._server.storage.changes import announce_change
from rummikub._server.storage.moderation import require_welcome
from rummikub._server.storage.prepared import Prepared
from rummikub._server.storage.schema import blocks, players, queue, walkaways

_MOST_COUNTED = 99
_DAY_SECONDS = 24 * 3600
_KEPT_SECONDS: dict[Pace, int] = {"quick": 3600, "relaxed": 3600, "days": 14 * _DAY_SECONDS}
# Anybody's signal can fail once. Each further game that was left in this time doubles the wait.
_WALKAWAY_SECONDS = 7 * _DAY_SECONDS
_FIRST_WAIT_SECONDS = 60
_LONGEST_WAIT_SECONDS = 30 * 60

# A game that starts at once needs its players at their screens.
_WAITING = (
    "FROM queue WHERE room IS NULL AND pace = ? AND since <= ? AND ends_at > ? "
    "AND (pace = 'days' OR EXISTS (SELECT 1 FROM online WHERE online.player = queue.player))"
)
_COLUMNS = "player, id, name, seats, pace, rating, since, accepts_computers"
_LONGEST_WAITING = Prepared(f"SELECT {_COLUMNS} {_WAITING} ORDER BY since LIMIT ?")
_TAKING_COMPUTERS = Prepared(
    f"SELECT {_COLUMNS} FROM queue WHERE accepts_computers = TRUE AND room IS NULL LIMIT ?"
)
_COUNT_OTHERS = Prepared(
    f"SELECT seats, count(*) FROM (SELECT seats {_WAITING} AND player != ? LIMIT ?) AS others "
    "GROUP BY seats ORDER BY seats"
)
_OWN_ENTRY = Prepared(
    "SELECT id, seats, pace, joined_at, since, ends_at, room FROM queue WHERE player = ? AND ends_at > ?"
)


class Queue(NamedTuple):
    waiting: list[Waiting]
    blocks: set[tuple[str, str]]


def join_queue(connection: Connection, player: str, wanted: JoinQueue, now: float) -> None:
    """It replaces the player's entry, unless that is this one."""
    require_welcome(connection, player)
    # This locks the player, so that their tabs take turns.
    connection.execute(update(players).where(players.c.id == player).values(name=wanted.name))
    if connection.scalar(select(queue.c.id).where(queue.c.player == player)) == wanted.id:
        return
    connection.execute(delete(queue).where(queue.c.player == player))
    rating = ratings.rating_of(connection, player)
    entry = {
        **wanted.model_dump(),
        "player": player,
        "rating": rating.points if rating else None,
        "joined_at": now,
        "since": now + _wait_for_leaving(connection, player, now),
        "ends_at": now + _KEPT_SECONDS[wanted.pace],
    }
    connection.execute(insert(queue), entry)
    announce_change(connection, player, "queue")


def _wait_for_leaving(connection: Connection, player: str, now: float) -> float:
    lately = (walkaways.c.player == player) & (walkaways.c.at > now - _WALKAWAY_SECONDS)
    left = connection.scalar(select(func.count()).where(lately)) or 0
    return min(_LONGEST_WAIT_SECONDS, _FIRST_WAIT_SECONDS * 2.0 ** min(left - 2, 10)) if left > 1 else 0


def leave_queue(connection: Connection, player: str, entry_id: str) -> str | None:
    """Returns the room, if one had been found."""
    own = delete(queue).where(queue.c.player == player, queue.c.id == entry_id)
    announce_change(connection, player, "queue")
    room: str | None = connection.scalar(own.returning(queue.c.room))
    return room


def accept_computers(connection: Connection, player: str, entry_id: str) -> None:
    own = update(queue).where(queue.c.player == player, queue.c.id == entry_id)
    connection.execute(own.values(accepts_computers=True))


def queue_view(connection: Connection, player: str, now: float) -> QueueView:
    entry = None
    for entry_id, seats, pace, joined_at, since, ends_at, room in _OWN_ENTRY.rows(connection, player, now):
        spans = (now - joined_at, since - now, ends_at - now)
        waited, held_back, left = (round(1000 * max(0, seconds)) for seconds in spans)
        entry = QueueEntry(
            id=entry_id,
            seats=seats,
            pace=pace,
            waited_ms=waited,
            held_back_ms=held_back,
            ends_in_ms=left,
            room=room,
        )
    waiting = [
        QueueCount(seats=seats, pace=pace, players=count)
        for pace in get_args(Pace)
        for seats, count in _COUNT_OTHERS.rows(connection, pace, now, now, player, _MOST_COUNTED)
    ]
    return QueueView(entry=entry, waiting=waiting)


def front_of_queue(connection: Connection, now: float, most: int) -> Queue:
    """At each pace the `most` who have waited longest, and those who will take computers."""
    rows = [row for pace in get_args(Pace) for row in _LONGEST_WAITING.rows(connection, pace, now, now, most)]
    waiting = {row[0]: Waiting(*row) for row in (*rows, *_TAKING_COMPUTERS.rows(connection, most))}
    if len(waiting) < 2:
        return Queue(list(waiting.values()), set())
    among = select(blocks.c.player, blocks.c.other).where(blocks.c.player.in_(waiting))
    return Queue(list(waiting.values()), {(player, other) for player, other in connection.execute(among)})


def seat_pairing(connection: Connection, pairing: Pairing, room: Room, time: float) -> bool:
    """False, with nothing changed, if one of its people has left the queue or was seated by another node."""
    entries = or_(*((queue.c.player == one.player) & (queue.c.id == one.id) for one in pairing.people))
    still_waiting = select(queue.c.player).where(entries, queue.c.room.is_(None))
    found = connection.scalars(still_waiting.with_for_update(skip_locked=True)).all()
    if len(found) < len(pairing.people) or not rooms.add_room(connection, room, time):
        return False
    connection.execute(update(queue).where(entries).values(room=room.code))
    outbox.add_calls(connection, room, calls_for_pairing(room))
    for player in found:
        announce_change(connection, player, "queue")
        announce_change(connection, player, "games")
    return True


def clear_queue(connection: Connection, now: float) -> None:
    connection.execute(delete(queue).where(queue.c.ends_at < now))
    connection.execute(delete(walkaways).where(walkaways.c.at < now - _WALKAWAY_SECONDS))
