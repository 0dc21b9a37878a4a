"""The room in which a table plays on screens. The event decides, and the room follows it."""

from dataclasses import replace

from rummikub._rules.names import LONGEST_NAME
from rummikub._rules.ruleset import FEWEST_SEATS
from rummikub._server.events.event import Event, Table, moved_on
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.create import new_room
from rummikub._server.rooms.policy import EVENT
from rummikub._server.rooms.resigning import resign
from rummikub._server.rooms.room import EventPlace, Moment, Room, Seat

_KEPT_ENDING = 5


def own_table(event: Event, player: str) -> tuple[int, Table]:
    """With its number."""
    entrant = event.entrant_of(player)
    number = event.table_of(entrant)
    if number is None or entrant not in event.present:
        raise Refused("not_at_table", "You have no table in this round.")
    return number, event.table(event.round, number)


def open_room(event: Event, number: int, moment: Moment) -> Room:
    """For the games that the table has yet to play."""
    table = event.table(event.round, number)
    entrants, games = event.playing_at(table), table.length - len(table.results)
    if not table.on_screens or games < 1 or len(entrants) < FEWEST_SEATS:
        raise moved_on()
    room = new_room(EVENT, event.rules, [_seat(event, entrant, Seat()) for entrant in entrants], moment)
    return replace(room, event=EventPlace(event.code, event.round, number, entrants, games))


def _seat(event: Event, entrant: int, seat: Seat) -> Seat:
    """The seat of a name that nobody has claimed is held by an id that no device has."""
    name = event.name_of(entrant)
    if len(name) > LONGEST_NAME:
        # The end may be all that tells two names apart.
        name = f"{name[: LONGEST_NAME - _KEPT_ENDING - 1]}…{name[-_KEPT_ENDING:]}"
    player = event.entrants[entrant].player or f"{event.code}-{entrant}"
    return replace(seat, name=name, player=player)


def rooms_to_update(before: Event, event: Event) -> list[str]:
    """The rooms that may have to follow a change."""

    def basis(of: Event, round_number: int, table: Table) -> object:
        people = [(of.name_of(one), of.entrants[one].player) for one in of.playing_at(table)]
        return people, table.length, len(table.results), of.round == round_number and not of.is_over

    was, now = (
        {table.room: basis(of, at, table) for at, _, table in of.begun_tables() if table.room and at >= first}
        for of, first in ((before, before.round), (event, before.round))
    )
    return [room for room in was if was[room] != now.get(room)]


def follow_event(room: Room, event: Event | None, moment: Moment) -> Room:
    """The same room if nothing is to change. `event` is None once it has been deleted."""
    place = room.event
    assert place
    tables = {table.room: table for _, _, table in event.begun_tables()} if event else {}
    table = tables.get(room.code)
    if event is None or table is None:
        return _closed(room, place, finishes_game=False)
    seats = tuple(_seat(event, one, seat) for one, seat in zip(place.entrants, room.seats, strict=True))
    room = room if seats == room.seats else replace(room, seats=seats)
    playing, is_current = event.playing_at(table), place.round == event.round and not event.is_over
    games = table.length - sum(game.room != room.code for game in table.games if game.result)
    if games <= room.match.games_played and room.running:
        return _closed(room, place, finishes_game=False)
    if is_current and playing == place.entrants and not place.is_closed:
        games = max(games, room.match.games_played)
        return room if games == place.games else replace(room, event=replace(place, games=games))
    leavers = [seat for seat, one in enumerate(place.entrants) if one not in playing]
    return _wound_up(room, place, leavers, moment)


def _wound_up(room: Room, place: EventPlace, leavers: list[int], moment: Moment) -> Room:
    """A game that is under way is played to its end, and whoever has left resigns it."""
    game = room.running
    is_under_way = game is not None and bool(game.actions) and all(map(game.has_had_turn, leavers))
    room = _closed(room, place, finishes_game=is_under_way)
    for seat in leavers:
        if room.running and seat not in room.running.resigned:
            room = resign(room, room.seats[seat].player or "", seat, moment)
    return room


def _closed(room: Room, place: EventPlace, *, finishes_game: bool) -> Room:
    if room.running and not finishes_game:
        room = replace(room, dealt=None, version=room.version + 1)
    closed = replace(place, games=room.match.games_played + finishes_game, is_closed=True)
    return room if closed == place else replace(room, event=closed)
