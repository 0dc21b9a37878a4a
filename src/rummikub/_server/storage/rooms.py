"""Loading and saving a room. A save holds only if nobody else saved first."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.notifications import calls_for_change
from rummikub._server.rooms.play import due_at
from rummikub._server.rooms.room import Draft, Room
from rummikub._server.storage import formats
from rummikub._server.storage.changes import announce_change
from rummikub._server.storage.damage import catching_damage
from rummikub._server.storage.games import load_game, save_game
from rummikub._server.storage.gathered import Gathered
from rummikub._server.storage.outbox import add_calls
from rummikub._server.storage.prepared import Prepared
from rummikub._server.storage.schema import games, invitations, members, rooms, walkaways

_ROOM = Prepared("SELECT revision, kind, state FROM rooms WHERE code = ?")
_DRAFTS = Prepared("SELECT seat, draft FROM drafts WHERE room = ?")
_ELSEWHERE = Prepared("SELECT player FROM presence WHERE room = ? AND node != ?")
_ADD = Prepared(
    "INSERT INTO rooms (revision, phase, state, due_at, played, updated_at, kind, code) "
    "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (code) DO NOTHING"
)
_SAVE = Gathered(
    "UPDATE rooms SET revision = column1, phase = column2, state = column3, "
    "due_at = CAST(column4 AS DOUBLE PRECISION), played = column5, updated_at = column6, kind = column7 "
    "FROM (VALUES {rows}) AS saved WHERE code = column8 AND revision = column9",
    columns=9,
)
_SAVE_DRAFT = Prepared(
    "INSERT INTO drafts (room, seat, draft) SELECT code, ?, ? FROM rooms WHERE code = ? "
    "ON CONFLICT (room, seat) DO UPDATE SET draft = excluded.draft"
)


class StoredRoom(NamedTuple):
    room: Room
    drafts: dict[int, Draft]
    elsewhere: set[str]
    """The players who are connected to other nodes."""


def no_such_room() -> Refused:
    return Refused("not_found", "There is no game with this code. Check it, or ask for a new link.")


def load_room(connection: Connection, code: str, node: str, known: Room | None = None) -> StoredRoom:
    found = _ROOM.rows(connection, code)
    if not found:
        raise no_such_room()
    revision, kind, stored = found[0]
    room = known
    if room is None or room.revision != revision:
        with catching_damage("room", code):
            state = formats.RoomState.model_validate_json(stored)
            earlier = known.dealt if known else None
            dealt = load_game(connection, state.game, earlier) if state.game else None
            room = state.to_room(code, kind, revision, dealt)
    elsewhere = {player for (player,) in _ELSEWHERE.rows(connection, code, node)}
    return StoredRoom(room, _load_drafts(connection, code), elsewhere)


def _load_drafts(connection: Connection, code: str) -> dict[int, Draft]:
    """A damaged draft costs an unfinished turn, and not the game."""
    loaded = {}
    for seat, stored in _DRAFTS.rows(connection, code):
        with suppress(Refused), catching_damage("draft", code):
            loaded[seat] = formats.draft_from_text(stored)
    return loaded


def add_room(connection: Connection, room: Room, time: float) -> bool:
    """False if the code is taken."""
    if not _ADD.run(connection, *_columns(room, time), room.code):
        return False
    _save_members(connection, set(), room)
    if room.is_listed:
        _save_listing(connection, room, time)
    save_game(connection, None, room, time)
    return True


def save_room(
    connection: Connection, before: Room, room: Room, time: float, present: Collection[str] = ()
) -> bool:
    """False if the stored room is no longer `before`."""
    plays_on = bool(before.running and room.running)
    if not _SAVE.run(connection, *_columns(room, time), room.code, before.revision, may_wait=plays_on):
        return False
    _save_members(connection, before.players, room)
    save_game(connection, before.dealt, room, time)
    if room.is_listed != before.is_listed:
        _save_listing(connection, room, time)
    for player in set(room.walked_away) - set(before.walked_away):
        connection.execute(insert(walkaways), {"player": player, "room": room.code, "at": room.turn_started})
    if room.policy.is_shared:
        _update_lists(connection, before, room)
        add_calls(connection, room, calls_for_change(before, room, present))
    return True


def _update_lists(connection: Connection, before: Room, room: Room) -> None:
    was_in, still_in = before.still_in, room.still_in
    for player in (still_in - was_in) & before.players:
        set_hidden(connection, player, room.code, is_hidden=False)
    concerned: set[str | None] = {*(was_in ^ still_in)}
    if before.phase != room.phase:
        concerned |= room.players
    elif before.mover != room.mover:
        concerned |= {before.mover, room.mover}
    for player in filter(None, concerned):
        announce_change(connection, player, "games")
    if before.phase == "lobby" and (room.phase != "lobby" or was_in - still_in):
        for player in connection.scalars(select(invitations.c.player).where(invitations.c.room == room.code)):
            announce_change(connection, player, "games")


def set_hidden(connection: Connection, player: str, code: str, *, is_hidden: bool) -> None:
    """A room that a player has taken off their list comes back when they play in it again."""
    own = update(members).where(members.c.player == player, members.c.room == code)
    connection.execute(own.values(is_hidden=is_hidden))
    announce_change(connection, player, "games")


def _columns(room: Room, time: float) -> tuple[object, ...]:
    state = formats.room_to_text(room)
    return room.revision, room.phase, state, due_at(room), room.was_played_in, time, room.policy.kind


def _save_listing(connection: Connection, room: Room, time: float) -> None:
    listed_at = time if room.is_listed else None
    connection.execute(update(rooms).where(rooms.c.code == room.code).values(listed_at=listed_at))


def _save_members(connection: Connection, before: set[str], room: Room) -> None:
    after = room.players
    for player in before - after:
        connection.execute(delete(members).where(members.c.player == player, members.c.room == room.code))
    for player in after - before:
        connection.execute(insert(members), {"player": player, "room": room.code})


def delete_rooms(connection: Connection, codes: list[str]) -> None:
    """With their unfinished games. Finished ones are kept."""
    connection.execute(delete(rooms).where(rooms.c.code.in_(codes)))
    connection.execute(delete(games).where(games.c.room.in_(codes), games.c.result.is_(None)))


def save_draft(connection: Connection, code: str, seat: int, draft: Draft) -> None:
    _SAVE_DRAFT.run(connection, seat, formats.draft_to_text(draft), code)
