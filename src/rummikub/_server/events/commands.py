"""Makes an event, and applies a visitor's command to it."""

from dataclasses import replace
from random import Random
from typing import assert_never

from rummikub._server.events import entrants, keys, results, rounds
from rummikub._server.events.event import Event, moved_on
from rummikub._server.events.planning import Plan, make_plan, need_of, with_plan
from rummikub._server.protocol import event_commands as c
from rummikub._server.rooms.create import CODE_ALPHABET
from rummikub._server.rooms.room import secret

_CODE_LENGTH = 6
_REMEMBERED_ADDITIONS = 16


def create_event(wanted: c.NewEvent, player: str, random: Random) -> Event:
    """With its seating, so this belongs off the event loop."""
    is_open = wanted.is_open or not wanted.players
    settings = c.EventSettings.model_validate(dict(wanted) | {"is_open": is_open})
    code = "".join(random.choices(CODE_ALPHABET, k=_CODE_LENGTH))
    event = entrants.add(Event(code, settings, secret(random), frozenset({player})), wanted.players)
    if not is_open:
        rounds.require_enough_players(event)
    need = need_of(event)
    return with_plan(event, need and make_plan(event, need, Random(random.getrandbits(128))))


def apply_command(
    event: Event, player: str, command: c.EventCommand, plan: Plan | None, time: float
) -> Event:
    """`plan` seats the round that the command starts. Raises `Refused`."""
    match command:
        case c.JoinEvent():
            return entrants.join(event, player, command.name)
        case c.ClaimName():
            return entrants.claim(event, player, command.player)
        case c.UseOrganiserLink():
            return keys.use_link(event, player, command.key)
    keys.require_organiser(event, player)
    match command:
        case c.ChangeSettings():
            return rounds.change_settings(event, command.settings)
        case c.AddPlayers() if command.id in event.added:
            return event
        case c.AddPlayers():
            added = (*event.added[1 - _REMEMBERED_ADDITIONS :], command.id)
            return replace(entrants.add(event, command.names), added=added)
        case c.RenamePlayer():
            return entrants.rename(event, command.player, command.name)
        case c.SetLeft():
            return entrants.set_left(event, command.player, has_left=command.has_left)
        case c.MovePlayer():
            return entrants.move(event, command.player, command.table)
        case c.FreeName():
            return entrants.free(event, command.player, is_asked_for=command.is_asked_for)
        case c.KeepName():
            return entrants.keep(event, command.player)
        case c.DrawSeats():
            return event
        case c.GoToRound():
            return rounds.go_to(event, command.round, plan, time)
        case c.Finish():
            return rounds.finish(event)
        case c.SetTime() if not event.current_tables:
            raise moved_on()
        case c.SetTime():
            return replace(event, ends_at=time + command.seconds_left)
        case c.SwitchTable():
            return rounds.switch_table(event, command.round, command.table, on_screens=command.on_screens)
        case c.ConfirmResults():
            return results.confirm(event, command)
        case c.StrikeResult():
            return results.strike(event, command)
        case c.SettleDispute():
            return results.settle(event, command)
        case c.EndSharing():
            return replace(event, organisers=frozenset({player}), link_hash=None)
        case _:
            assert_never(command)
