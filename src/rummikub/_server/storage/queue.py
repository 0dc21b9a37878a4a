"""The players who wait for a game. An entry is given its room in the transaction that opens that room."""

from typing import Any, NamedTuple, get_args

from sqlalchemy import ColumnElement, Connection, Row, delete, exists, func, insert, or_, select, update

from rummikub._server.protocol.people import JoinQueue, Pace, QueueCount, QueueEntry, QueueView
from rummikub._server.rooms.notifications import calls_for_pairing
from rummikub._server.rooms.pairing import Pairing, Waiting
from rummikub._server.rooms.room import Room
from rummikub._server.storage import outbox, ratings, rooms
from rummikub._server.storage.changes import announce_change
from rummikub._server.storage.moderation import require_welcome
from rummikub._server.storage.schema import blocks, online, players, queue, walkaways

_MOST_COUNTED = 99
_DAY_SECONDS = 24 * 3600
_KEPT_SECONDS: dict[Pace, int] = {"quick": 3600, "relaxed": 3600, "days": 14 * _DAY_SECONDS}
# Anybody's signal can fail once. Each further game that was left in this time doubles the wait.
_WALKAWAY_SECONDS = 7 * _DAY_SECONDS
_FIRST_WAIT_SECONDS = 60
_LONGEST_WAIT_SECONDS = 30 * 60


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


def _is_waiting(pace: Pace, now: float) -> ColumnElement[bool]:
    """A game that starts at once needs its players at their screens."""
    waits = (queue.c.pace == pace) & queue.c.room.is_(None) & (queue.c.since <= now) & (queue.c.ends_at > now)
    return waits if pace == "days" else waits & exists().where(online.c.player == queue.c.player)


def queue_view(connection: Connection, player: str, now: float) -> QueueView:
    own = connection.execute(select(queue).where(queue.c.player == player, queue.c.ends_at > now)).first()
    entry = own and QueueEntry(
        id=own.id,
        seats=own.seats,
        pace=own.pace,
        waited_ms=round(1000 * max(0, now - own.joined_at)),
        held_back_ms=round(1000 * max(0, own.since - now)),
        room=own.room,
    )
    waiting = []
    for pace in get_args(Pace):
        others = select(queue.c.seats).where(_is_waiting(pace, now), queue.c.player != player)
        seats = connection.scalars(others.limit(_MOST_COUNTED)).all()
        waiting += [QueueCount(seats=size, pace=pace, players=seats.count(size)) for size in sorted({*seats})]
    return QueueView(entry=entry or None, waiting=waiting)


def front_of_queue(connection: Connection, now: float, most: int) -> Queue:
    """At each pace the `most` who have waited longest, and those who will take computers."""
    if connection.scalar(select(queue.c.player).where(queue.c.room.is_(None)).limit(1)) is None:
        return Queue([], set())
    rows: dict[str, Row[Any]] = {}
    for pace in get_args(Pace):
        longest = select(queue).where(_is_waiting(pace, now)).order_by(queue.c.since).limit(most)
        rows |= {row.player: row for row in connection.execute(longest)}
    ready = select(queue).where(queue.c.accepts_computers, queue.c.room.is_(None)).limit(most)
    rows |= {row.player: row for row in connection.execute(ready)}
    waiting = [
        Waiting(
            row.player, row.id, row.name, row.seats, row.pace, row.rating, row.since, row.accepts_computers
        )
        for row in rows.values()
    ]
    among = select(blocks.c.player, blocks.c.other).where(blocks.c.player.in_(rows), blocks.c.other.in_(rows))
    return Queue(waiting, {(player, other) for player, other in connection.execute(among)})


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
