"""Changes an event, and keeps the rooms of its tables on screens in step with it."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection, select

from rummikub._server.events import screens
from rummikub._server.events.event import Event
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.room import Moment
from rummikub._server.storage import schema
from rummikub._server.storage.changes import announce_change
from rummikub._server.storage.damage import catching_damage
from rummikub._server.storage.editing import edit_room
from rummikub._server.storage.events import delete_event, load_event, save_event
from rummikub._server.storage.formats import RoomState
from rummikub._server.storage.rooms import add_room


def change_event(
    connection: Connection, code: str, known: Event | None, decide: Callable[[Event], Event]
) -> tuple[Event, Event]:
    """Before and after. `decide` sees the revision that its change will have."""
    before = load_event(connection, code, known, lock=True)
    unchanged = replace(before, revision=before.revision + 1)
    event = decide(unchanged)
    if event == unchanged:
        return before, before
    save_event(connection, before, event, time.time())
    announce_change(connection, code, "event")
    return before, event


def edit_event(connection: Connection, code: str, edit: Callable[[Event], Event]) -> None:
    """For a player who is erased or merged. An event that nobody is left in goes too."""
    with suppress(Refused):
        before, event = change_event(connection, code, None, edit)
        if not (event.organisers or any(entrant.player for entrant in event.entrants)):
            delete_event(connection, code)
        for room in screens.rooms_to_update(before, event):
            update_room(connection, room, event)


def update_room(connection: Connection, code: str, known: Event) -> None:
    """The room follows the event as it is now. A game's end locks its room first, so this does too."""

    def latest() -> Event | None:
        with suppress(Refused):
            return load_event(connection, known.code, known)
        return None

    edit_room(connection, code, lambda room, moment: screens.follow_event(room, latest(), moment))


def own_room(connection: Connection, known: Event, player: str, moment: Moment) -> str:
    """The room of the player's table. The first to come opens it."""
    before = load_event(connection, known.code, known, lock=True)
    number, table = screens.own_table(before, player)
    if table.room and _has_games_to_play(connection, table.room):
        return table.room
    while not add_room(connection, room := screens.open_room(before, number, moment), time.time()):
        pass
    event = before.with_table(before.round, number, replace(table, room=room.code))
    save_event(connection, before, replace(event, revision=event.revision + 1), time.time())
    return room.code


def _has_games_to_play(connection: Connection, code: str) -> bool:
    stored = connection.scalar(select(schema.rooms.c.state).where(schema.rooms.c.code == code))
    if stored is None:
        return False
    with suppress(Refused), catching_damage("room", code):
        state = RoomState.model_validate_json(stored)
        return state.event is not None and sum(state.wins) < state.event.games
    return False
