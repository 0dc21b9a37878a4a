"""What follows when people close their pages, and when they come back."""

from dataclasses import replace

from rummikub._rules.actions import Action, Draw
from rummikub._server.rooms.play import deal_next, play
from rummikub._server.rooms.resigning import resign
from rummikub._server.rooms.room import Moment, Room
from rummikub._server.rooms.seating import is_playing, pass_host

_TIMEOUTS_ALLOWED = 2
"""In a row, among strangers. The next one resigns."""


def follow_presence(room: Room, moment: Moment) -> Room:
    """The same room if nothing is to change."""
    if room.event and _can_begin(room, moment):
        return deal_next(room, moment)
    leaves_at = _mover_leaves_at(room, moment)
    if leaves_at is not None and leaves_at <= moment.now:
        return _walk_away(room, moment)
    return _follow_host(_follow_clock(room, moment), moment)


def absence_due_at(room: Room, moment: Moment) -> float | None:
    """When somebody will have been away for long enough that `follow_presence` acts."""
    due = _mover_leaves_at(room, moment)
    return _host_passes_at(room, moment) if due is None else due


def time_out(room: Room, action: Action, moment: Moment) -> Room:
    """Plays the clock's `action`, unless the player has shown that they are not playing."""
    game = room.running
    if game and room.policy.absence == "resigns" and isinstance(action, Draw):
        own = [turn for turn in game.history if turn.seat == game.to_move][-_TIMEOUTS_ALLOWED:]
        missed = sum(turn.timed_out and turn.kind != "lay" for turn in own)
        # A penalty is for a table that was touched, so somebody is there.
        if missed == _TIMEOUTS_ALLOWED or not (own or action.penalty):
            return _walk_away(room, moment)
    return play(room, action, moment.now)


def _can_begin(room: Room, moment: Moment) -> bool:
    """No clock starts before everybody has come to the table."""
    waits = room.dealt is None and not room.match_is_over
    return waits and (room.is_slow or room.players.issubset(moment.present))


def _mover_leaves_at(room: Room, moment: Moment) -> float | None:
    return moment.gone_at(room.mover) if room.policy.absence == "resigns" and not room.is_slow else None


def _walk_away(room: Room, moment: Moment) -> Room:
    player = room.mover
    assert player
    return replace(resign(room, player, None, moment), walked_away=(*room.walked_away, player))


def _host_passes_at(room: Room, moment: Moment) -> float | None:
    """When the host will have been away for too long, if somebody is here to take over."""
    is_missed = not room.is_slow and any(is_playing(room, player) for player in moment.present)
    return moment.gone_at(room.host) if is_missed else None


def _follow_host(room: Room, moment: Moment) -> Room:
    if room.away_host in moment.present and is_playing(room, room.away_host):
        return replace(room, host=room.away_host, away_host=None)
    due = _host_passes_at(room, moment)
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
