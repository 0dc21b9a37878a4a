"""What follows when people close their pages, and when they come back."""

from dataclasses import replace

from rummikub._server.rooms.room import Moment, Room
from rummikub._server.rooms.seating import is_playing, pass_host


def follow_presence(room: Room, moment: Moment) -> Room:
    """The same room if nothing is to change."""
    return _follow_host(_follow_clock(room, moment), moment)


def host_passes_at(room: Room, moment: Moment) -> float | None:
    """When the host will have been away for too long, if somebody is here to take over."""
    is_missed = room.host and any(is_playing(room, player) for player in moment.present)
    return moment.gone_at(room.host) if is_missed else None


def _follow_host(room: Room, moment: Moment) -> Room:
    if room.away_host in moment.present and is_playing(room, room.away_host):
        return replace(room, host=room.away_host, away_host=None)
    due = host_passes_at(room, moment)
    if due is not None and due <= moment.now:
        return replace(pass_host(room, moment), away_host=room.away_host or room.host)
    return room


def _follow_clock(room: Room, moment: Moment) -> Room:
    if not room.clock_can_stop:
        return room
    is_here, stopped_at = not room.players.isdisjoint(moment.present), room.clock_stopped_at
    if is_here and stopped_at is not None:
        return replace(room, turn_started=room.turn_started + moment.now - stopped_at, clock_stopped_at=None)
    if not is_here and stopped_at is None:
        # If it ran out, a crash hid when the player left, so the turn starts anew.
        has_run_out = room.deadline is not None and room.deadline <= moment.now
        started = moment.now if has_run_out else room.turn_started
        return replace(room, turn_started=started, clock_stopped_at=moment.now)
    return room
