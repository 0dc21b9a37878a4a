"""Loading and saving a room. A save holds only if nobody else saved first."""

from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, text, update

from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.play import due_at
from rummikub._server.rooms.room import Draft, Room
from rummikub._server.storage import formats
from rummikub._server.storage.games import load_game, reading, save_game
from rummikub._server.storage.schema import drafts, members, presence, rooms

_ROOM = select(rooms.c.revision, rooms.c.kind, rooms.c.state).where(rooms.c.code == bindparam("code"))
_DRAFTS = select(drafts.c.seat, drafts.c.draft).where(drafts.c.room == bindparam("code"))
_ELSEWHERE = select(presence.c.visitor).where(
    presence.c.room == bindparam("code"), presence.c.node != bindparam("node")
)
_SAVE = update(rooms).where(rooms.c.code == bindparam("room"), rooms.c.revision == bindparam("expected"))
_SAVE_DRAFT = text(
    "INSERT INTO drafts (room, seat, draft) VALUES (:room, :seat, :draft) "
    "ON CONFLICT (room, seat) DO UPDATE SET draft = excluded.draft"
)


class StoredRoom(NamedTuple):
    room: Room
    drafts: dict[int, Draft]
    elsewhere: set[str]
    """The visitors who are connected to other nodes."""


def no_such_room() -> Refused:
    return Refused("not_found", "There is no game with this code. Check it, or ask for a new link.")


def load_room(connection: Connection, code: str, node: str, known: Room | None = None) -> StoredRoom:
    row = connection.execute(_ROOM, {"code": code}).first()
    if row is None:
        raise no_such_room()
    room = known
    if room is None or room.revision != row.revision:
        with reading("room", code):
            state = formats.RoomState.model_validate_json(row.state)
            earlier = known.dealt if known else None
            dealt = load_game(connection, state.game, earlier) if state.game else None
            room = state.to_room(code, row.kind, row.revision, dealt)
    elsewhere = set(connection.scalars(_ELSEWHERE, {"code": code, "node": node}))
    return StoredRoom(room, _load_drafts(connection, code), elsewhere)


def _load_drafts(connection: Connection, code: str) -> dict[int, Draft]:
    """A damaged draft costs an unfinished turn, and not the game."""
    loaded = {}
    for seat, stored in connection.execute(_DRAFTS, {"code": code}).all():
        with suppress(Refused), reading("draft", code):
            loaded[seat] = formats.draft_from_text(stored)
    return loaded


def add_room(connection: Connection, room: Room, time: float) -> bool:
    """False if the code is taken."""
    if connection.execute(_ROOM, {"code": room.code}).first():
        return False
    connection.execute(insert(rooms), {"code": room.code, "kind": room.kind, **_columns(room, time)})
    _save_members(connection, set(), room)
    save_game(connection, None, room, time)
    return True


def save_room(connection: Connection, before: Room, room: Room, time: float) -> bool:
    """False if the stored room is no longer `before`."""
    saved = connection.execute(
        _SAVE, {"room": room.code, "expected": before.revision, **_columns(room, time)}
    )
    if saved.rowcount == 0:
        return False
    _save_members(connection, before.visitors, room)
    save_game(connection, before.dealt, room, time)
    return True


def _columns(room: Room, time: float) -> dict[str, object]:
    return {
        "revision": room.revision,
        "phase": room.phase,
        "state": formats.room_to_text(room),
        "due_at": due_at(room),
        "played": room.was_played_in,
        "updated_at": time,
    }


def _save_members(connection: Connection, before: set[str], room: Room) -> None:
    for visitor in before - room.visitors:
        forget_room(connection, visitor, room.code)
    for visitor in room.visitors - before:
        connection.execute(insert(members), {"visitor": visitor, "room": room.code})


def forget_room(connection: Connection, visitor: str, code: str) -> None:
    """Takes the room off the visitor's list. Its link still leads to their seat."""
    connection.execute(delete(members).where(members.c.visitor == visitor, members.c.room == code))


def save_draft(connection: Connection, code: str, seat: int, draft: Draft) -> None:
    connection.execute(_SAVE_DRAFT, {"room": code, "seat": seat, "draft": formats.draft_to_text(draft)})
