"""Loading and saving an event. Each table is a row, so that a result reads and writes little."""

from contextlib import suppress
from typing import Literal

from pydantic import BaseModel, TypeAdapter
from sqlalchemy import ColumnElement, CompoundSelect, Connection, delete, insert, select, union, update

from rummikub._server.events.event import Entrant, Event, Round, Table
from rummikub._server.events.results import with_screen_game
from rummikub._server.protocol.event_commands import EventSettings
from rummikub._server.protocol.events import ListedEvent
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.room import Room
from rummikub._server.rooms.summary import Summary
from rummikub._server.storage.changes import announce_change
from rummikub._server.storage.damage import catching_damage
from rummikub._server.storage.schema import event_entrants, event_organisers, event_tables, events
from rummikub._solver.checkpoints import checkpoint

_MOST_LISTED = 200
_TABLE = TypeAdapter(Table)


class _State(BaseModel):
    """What has no column. Its version is also that of the event's tables."""

    version: Literal[1] = 1
    settings: EventSettings
    secret: str
    table_counts: list[int]
    round: int
    is_over: bool
    ends_at: float | None
    link_hash: str | None
    added: tuple[str, ...]


def _state_of(event: Event) -> str:
    return _State(
        settings=event.settings,
        secret=event.secret,
        table_counts=list(map(len, event.rounds)),
        round=event.round,
        is_over=event.is_over,
        ends_at=event.ends_at,
        link_hash=event.link_hash,
        added=event.added,
    ).model_dump_json()


def no_such_event() -> Refused:
    return Refused("not_found", "There is no event with this code. Check it, or ask for a new link.")


def load_event(connection: Connection, code: str, known: Event | None = None, *, lock: bool = False) -> Event:
    """Reads only the tables that have changed since `known`."""
    query = select(events.c.revision, events.c.state).where(events.c.code == code)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise no_such_event()
    with catching_damage("event", code):
        state = _State.model_validate_json(row.state)
        if known and (known.secret != state.secret or known.revision > row.revision):
            known = None
        if known and known.revision == row.revision:
            return known
        rounds = _load_rounds(connection, code, state.table_counts, known)
    people = select(event_entrants).where(event_entrants.c.event == code).order_by(event_entrants.c.number)
    organisers = select(event_organisers.c.player).where(event_organisers.c.event == code)
    return Event(
        code,
        state.settings,
        state.secret,
        frozenset(connection.scalars(organisers)),
        tuple(Entrant(one.name, one.has_left, one.player, one.other) for one in connection.execute(people)),
        rounds,
        state.round,
        state.is_over,
        state.ends_at,
        state.link_hash,
        state.added,
        row.revision,
    )


def event_name(connection: Connection, code: str) -> str:
    state = connection.scalar(select(events.c.state).where(events.c.code == code))
    if state is None:
        raise no_such_event()
    with catching_damage("event", code):
        return _State.model_validate_json(state).settings.name


def _by_place(event: Event | None) -> dict[tuple[int, int], Table]:
    rounds = enumerate(event.rounds if event else (), start=1)
    return {(at, number): table for at, tables in rounds for number, table in enumerate(tables, start=1)}


def _load_rounds(
    connection: Connection, code: str, counts: list[int], known: Event | None
) -> tuple[Round, ...]:
    tables = _by_place(known)
    is_newer = event_tables.c.revision > (known.revision if known else -1)
    for row in connection.execute(select(event_tables).where(event_tables.c.event == code, is_newer)):
        checkpoint()
        tables[row.round, row.number] = _TABLE.validate_json(row.state)
    return tuple(
        tuple(tables[at, number + 1] for number in range(count)) for at, count in enumerate(counts, start=1)
    )


def add_event(connection: Connection, event: Event, time: float) -> bool:
    """False if the code is taken."""
    if connection.scalar(select(events.c.code).where(events.c.code == event.code)):
        return False
    row = {"code": event.code, "revision": event.revision, "state": _state_of(event), "updated_at": time}
    connection.execute(insert(events), row)
    _save_parts(connection, Event(event.code, event.settings, event.secret, frozenset()), event)
    return True


def save_event(connection: Connection, before: Event, event: Event, time: float) -> None:
    """`before` was loaded with its lock."""
    row = {"revision": event.revision, "state": _state_of(event), "updated_at": time}
    connection.execute(update(events).where(events.c.code == event.code).values(row))
    _save_parts(connection, before, event)


def _save_parts(connection: Connection, before: Event, event: Event) -> None:
    if event.organisers != before.organisers:
        connection.execute(delete(event_organisers).where(event_organisers.c.event == event.code))
        for player in event.organisers:
            connection.execute(insert(event_organisers), {"event": event.code, "player": player})
    _save_entrants(connection, before, event)
    _save_tables(connection, before, event)


def _save_entrants(connection: Connection, before: Event, event: Event) -> None:
    added = []
    for number, one in enumerate(event.entrants):
        row = {"name": one.name, "has_left": one.has_left, "player": one.player, "other": one.asker}
        if number >= len(before.entrants):
            added.append({"event": event.code, "number": number, **row})
        elif one != before.entrants[number]:
            this = (event_entrants.c.event == event.code) & (event_entrants.c.number == number)
            connection.execute(update(event_entrants).where(this).values(row))
    if added:
        connection.execute(insert(event_entrants), added)


def _save_tables(connection: Connection, before: Event, event: Event) -> None:
    was, now = _by_place(before), _by_place(event)
    changed = [place for place in was | now if was.get(place) is not now.get(place)]
    for at in {at for at, _ in changed}:
        numbers = [number for round_number, number in changed if round_number == at]
        connection.execute(delete(event_tables).where(_is_at(event.code, at, numbers)))
    rows = [
        {"event": event.code, "round": at, "number": number, **_columns(now[at, number], event.revision)}
        for at, number in changed
        if (at, number) in now
    ]
    if rows:
        connection.execute(insert(event_tables), rows)


def _is_at(code: str, round_number: int, numbers: list[int]) -> ColumnElement[bool]:
    columns = event_tables.c
    return (columns.event == code) & (columns.round == round_number) & columns.number.in_(numbers)


def _columns(table: Table, revision: int) -> dict[str, object]:
    return {"revision": revision, "state": _TABLE.dump_json(table).decode()}


def add_screen_game(connection: Connection, room: Room, summary: Summary, time: float) -> None:
    """In the transaction that ends the game. An event that is gone or damaged does not hold the game up."""
    place = room.event
    assert place
    revised = update(events).where(events.c.code == place.code)
    revised = revised.values(revision=events.c.revision + 1, updated_at=time)
    revision = connection.scalar(revised.returning(events.c.revision))
    this = _is_at(place.code, place.round, [place.table])
    stored = connection.scalar(select(event_tables.c.state).where(this))
    if revision is None or stored is None:
        return
    with suppress(Refused), catching_damage("event", place.code):
        table = _TABLE.validate_json(stored)
        # Otherwise the organiser has just called the game off.
        if table.room == room.code:
            table = with_screen_game(table, room, summary, revision)
            connection.execute(update(event_tables).where(this).values(_columns(table, revision)))
    announce_change(connection, place.code, "event")


def delete_event(connection: Connection, code: str) -> None:
    connection.execute(delete(events).where(events.c.code == code))
    announce_change(connection, code, "event")


def events_of(player: str) -> CompoundSelect[str]:
    """The codes of those that mention the player."""
    columns = (event_organisers.c.player, event_entrants.c.player, event_entrants.c.other)
    return union(*(select(column.table.c.event).where(column == player) for column in columns))


def list_events(connection: Connection, player: str) -> list[ListedEvent]:
    organised = set(
        connection.scalars(select(event_organisers.c.event).where(event_organisers.c.player == player))
    )
    own = select(events).where(events.c.code.in_(events_of(player))).order_by(events.c.updated_at.desc())
    listed = []
    for row in connection.execute(own.limit(_MOST_LISTED)):
        with suppress(Refused), catching_damage("event", row.code):
            state = _State.model_validate_json(row.state)
            listed.append(
                ListedEvent(
                    code=row.code,
                    name=state.settings.name,
                    is_organiser=row.code in organised,
                    is_over=state.is_over,
                    updated_at=row.updated_at,
                )
            )
    return listed
