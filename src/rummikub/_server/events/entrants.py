"""The list of names: adding to it, leaving, and which device has which name."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count

from rummikub._rules.names import look_of
from rummikub._server.events.event import Entrant, Event, moved_on
from rummikub._server.protocol.event_commands import MOST_AT_A_TABLE, MOST_PLAYERS
from rummikub._server.protocol.refusals import Refused

_MOST_NAMES = 2 * MOST_PLAYERS
"""With those who have left."""


def add(event: Event, names: Sequence[str]) -> Event:
    """A second Anna becomes "Anna (2)". One who was taken off the list before she played is put back."""
    _require_room(len(event.present) + len(names), 0)
    entrants = list(event.entrants)
    played = {one for _, _, table in event.begun_tables() for result in table.results for one in result.seats}
    numbers = {look_of(entrant.name): number for number, entrant in enumerate(entrants)}
    back = []
    for name in names:
        known = numbers.get(look_of(name))
        if known is not None and entrants[known].has_left and known not in played and known not in back:
            back.append(known)
        else:
            entrants.append(Entrant(_free_name(name, numbers)))
            numbers[look_of(entrants[-1].name)] = len(entrants) - 1
    event = _within_limits(replace(event, entrants=tuple(entrants)))
    for number in back:
        event = set_left(event, number, has_left=False)
    return event


def _free_name(name: str, taken: Collection[str]) -> str:
    look = look_of(name)
    if look not in taken:
        return name
    return next(f"{name} ({number})" for number in count(2) if f"{look} ({number})" not in taken)


def _within_limits(event: Event) -> Event:
    _require_room(len(event.present), len(event.entrants))
    return event


def _require_room(present: int, listed: int) -> None:
    if present > MOST_PLAYERS or listed > _MOST_NAMES:
        message = f"An event has at most {MOST_PLAYERS} players, and {_MOST_NAMES} with those who have left."
        raise Refused("event_full", message, {"most": MOST_PLAYERS})


def rename(event: Event, number: int, name: str) -> Event:
    entrant = event.entrant(number)
    taken = {look_of(other.name) for other in event.entrants if other is not entrant}
    return event.with_entrant(number, replace(entrant, name=_free_name(name, taken)))


def set_left(event: Event, number: int, *, has_left: bool) -> Event:
    """Whoever comes back has their seat again, unless somebody else has taken it."""
    event = event.with_entrant(number, replace(event.entrant(number), has_left=has_left))
    at = event.table_of(number)
    if at and len(event.playing_at(event.table(event.round, at))) > MOST_AT_A_TABLE:
        event = move(event, number, None)
    return _within_limits(event)


def move(event: Event, number: int, to: int | None) -> Event:
    """To another table of the round being played, or to none. Their results stay where they were won."""
    if event.entrant(number).has_left or not event.current_tables:
        raise moved_on()
    if at := event.table_of(number):
        table = event.table(event.round, at)
        if at == to:
            return event
        seats = tuple(other for other in table.seats if other != number)
        moved_away = tuple({*table.moved_away, number})
        event = event.with_table(event.round, at, replace(table, seats=seats, moved_away=moved_away))
    if to is None:
        return event
    table = event.table(event.round, to)
    if len(event.playing_at(table)) >= MOST_AT_A_TABLE:
        raise Refused("table_full", f"Table {to} has four players already.")
    return event.with_table(event.round, to, replace(table, seats=(*table.seats, number)))


def join(event: Event, player: str, name: str) -> Event:
    if event.entrant_of(player) is not None:
        return event
    if event.is_over or not event.settings.is_open:
        raise Refused("event_closed", "Only the organiser can add a name to this event.")
    # Nobody can put themselves back whom the organiser has taken off.
    taken = {look_of(entrant.name) for entrant in event.entrants}
    entrants = (*claim(event, player, None).entrants, Entrant(_free_name(name, taken), player=player))
    return _within_limits(replace(event, entrants=entrants))


def claim(event: Event, player: str, number: int | None) -> Event:
    """A free name is theirs at once. For one that is taken they wait for the organiser."""
    if number is not None and event.entrant(number).player == player:
        return event
    if event.is_over:
        raise Refused("event_over", "The event is over.")
    event = replace(event, entrants=tuple(_without(entrant, player) for entrant in event.entrants))
    if number is None:
        return event
    entrant = event.entrants[number]
    claimed = (
        replace(entrant, asker=player) if entrant.player else replace(entrant, player=player, asker=None)
    )
    return event.with_entrant(number, claimed)


def _without(entrant: Entrant, player: str) -> Entrant:
    if entrant.player == player:
        return _freed(entrant)
    return replace(entrant, asker=None) if entrant.asker == player else entrant


def _freed(entrant: Entrant) -> Entrant:
    return replace(entrant, player=entrant.asker, asker=None)


def free(event: Event, number: int, *, is_asked_for: bool) -> Event:
    entrant = event.entrant(number)
    if is_asked_for != (entrant.asker is not None):
        raise moved_on()
    return event.with_entrant(number, _freed(entrant))


def keep(event: Event, number: int) -> Event:
    return event.with_entrant(number, replace(event.entrant(number), asker=None))


def erase(event: Event, player: str) -> Event:
    """The others' results need the place on the list, but not the name."""
    entrants = (
        Entrant("", has_left=True) if entrant.player == player else _without(entrant, player)
        for entrant in event.entrants
    )
    return replace(event, entrants=tuple(entrants), organisers=event.organisers - {player})


def transfer(event: Event, player: str, heir: str) -> Event:
    """Of two names, the heir keeps their own."""
    has_name = any(heir in (entrant.player, entrant.asker) for entrant in event.entrants)

    def moved(entrant: Entrant) -> Entrant:
        if has_name:
            return _without(entrant, player)
        holder, asker = (heir if one == player else one for one in (entrant.player, entrant.asker))
        return replace(entrant, player=holder, asker=asker)

    organisers = frozenset(heir if one == player else one for one in event.organisers)
    return replace(event, entrants=tuple(map(moved, event.entrants)), organisers=organisers)
