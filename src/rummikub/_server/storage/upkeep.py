"""Finds the rooms that nobody has open: those with a turn overdue, and those abandoned."""

from sqlalchemy import Connection, exists, select, update

from rummikub._server.storage.rooms import delete_rooms
from rummikub._server.storage.schema import presence, rooms

UNPLAYED_KEEP_DAYS = 7
_DAY_SECONDS = 24 * 3600
# The longest clock, and a day for the outages that are given back to it.
_LONGEST_TURN_SECONDS = 15 * _DAY_SECONDS


def claim_overdue_rooms(connection: Connection, before: float, until: float, most: int) -> list[str]:
    """They are not offered again before `until`, so a room that is stuck keeps no other waiting."""
    overdue = select(rooms.c.code).where(rooms.c.due_at < before).order_by(rooms.c.due_at).limit(most)
    codes = list(connection.scalars(overdue.with_for_update(skip_locked=True)))
    if codes:
        connection.execute(update(rooms).where(rooms.c.code.in_(codes)).values(due_at=until))
    return codes


def stop_waiting_for(connection: Connection, code: str) -> None:
    """Keeps a room that cannot be read from being tried again and again."""
    connection.execute(update(rooms).where(rooms.c.code == code).values(due_at=None))


def clear_abandoned_rooms(connection: Connection, time: float, keep_days: int, most: int) -> int:
    """Deletes up to `most` rooms with their unfinished games, and returns how many."""
    codes: list[str] = []
    for played, days in ((False, min(keep_days, UNPLAYED_KEEP_DAYS)), (True, keep_days)):
        abandoned = select(rooms.c.code).where(
            rooms.c.played == played,
            # A slow game's turn can last longer than a room may rest.
            rooms.c.due_at.is_(None) | (rooms.c.updated_at < time - _LONGEST_TURN_SECONDS),
            rooms.c.updated_at < time - days * _DAY_SECONDS,
            ~exists().where(presence.c.room == rooms.c.code),
        )
        codes += connection.scalars(abandoned.limit(most - len(codes)).with_for_update(skip_locked=True))
    delete_rooms(connection, codes)
    return len(codes)
