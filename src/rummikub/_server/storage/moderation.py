"""Reported names, and what an operator looks up."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, delete, func, insert, select

from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.room import Seat
from rummikub._server.storage.damage import catching_damage
from rummikub._server.storage.formats import RoomState
from rummikub._server.storage.schema import players, reports, rooms

_MOST_OPEN_REPORTS = 20


class StoredTable(NamedTuple):
    code: str
    kind: str
    phase: str
    updated_at: float
    seats: tuple[Seat, ...]
    """Empty if the room is damaged."""


def require_welcome(connection: Connection, player: str) -> None:
    if connection.scalar(select(players.c.is_banned).where(players.c.id == player)):
        raise Refused(
            "banned", "This site does not let you play with other people. You can still play computers."
        )


def name_of(connection: Connection, player: str) -> str | None:
    name: str | None = connection.scalar(select(players.c.name).where(players.c.id == player))
    return name


def add_report(connection: Connection, player: str, other: str, name: str, time: float) -> None:
    """A player's second report of somebody replaces the first."""
    connection.execute(delete(reports).where(reports.c.player == player, reports.c.other == other))
    if (connection.scalar(select(func.count()).where(reports.c.player == player)) or 0) >= _MOST_OPEN_REPORTS:
        raise Refused("too_large", f"You have {_MOST_OPEN_REPORTS} reports that nobody has read yet.")
    if name_of(connection, other) is not None:
        connection.execute(insert(reports), {"player": player, "other": other, "name": name, "at": time})


def open_reports(connection: Connection) -> Sequence[Sequence[Any]]:
    """Each reported player and name, with how many reported it and when last. The most reported first."""
    count, latest = func.count(), func.max(reports.c.at)
    query = select(reports.c.other, reports.c.name, count, latest).group_by(reports.c.other, reports.c.name)
    return connection.execute(query.order_by(count.desc(), latest.desc())).all()


def dismiss_reports(connection: Connection, player: str) -> None:
    connection.execute(delete(reports).where(reports.c.other == player))


def find_players(connection: Connection, text: str, most: int) -> Sequence[Row[Any]]:
    """By a part of their name, or the start of their id."""
    found = players.c.name.icontains(text, autoescape=True) | players.c.id.startswith(text, autoescape=True)
    return connection.execute(
        select(players).where(found).order_by(players.c.rated_games.desc()).limit(most)
    ).all()


def players_by_id(connection: Connection, start: str) -> Sequence[str]:
    """Two are enough to know that `start` is not one player's."""
    return connection.scalars(
        select(players.c.id).where(players.c.id.startswith(start, autoescape=True)).limit(2)
    ).all()


def latest_rooms(connection: Connection, most: int) -> list[StoredTable]:
    found = []
    for row in connection.execute(select(rooms).order_by(rooms.c.updated_at.desc()).limit(most)):
        seats: tuple[Seat, ...] = ()
        with suppress(Refused), catching_damage("room", row.code):
            seats = RoomState.model_validate_json(row.state).seats
        found.append(StoredTable(row.code, row.kind, row.phase, row.updated_at, seats))
    return found


def has_room(connection: Connection, code: str) -> bool:
    return connection.scalar(select(rooms.c.code).where(rooms.c.code == code)) is not None
