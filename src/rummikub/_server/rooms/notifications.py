"""Whom a change to a room should notify, and when."""

from collections.abc import Collection
from typing import NamedTuple

from rummikub._server.protocol.push import Occasion
from rummikub._server.rooms.room import Room

# Time for a page that is on its way to the table to get there.
_GRACE_SECONDS = 3
_WARNING_SHARE = 1 / 4
_LONGEST_WARNING_SECONDS = 12 * 3600


class Call(NamedTuple):
    player: str
    occasion: Occasion
    due_at: float


def calls_for_change(before: Room, room: Room, present: Collection[str] = ()) -> list[Call]:
    mover, game = room.mover, room.running
    if not (room.policy.is_shared and mover and game) or (before.mover, before.version) == (
        mover,
        room.version,
    ):
        return []
    # At a quick table most movers are there, and one who has walked off would be called every minute.
    if not room.is_slow and (mover in present or room.has_timed_out(game.to_move)):
        return []
    return [Call(mover, "turn", room.turn_started + _GRACE_SECONDS), *_warning(room)]


def calls_for_pairing(room: Room) -> list[Call]:
    found = [Call(player, "found", room.turn_started + _GRACE_SECONDS) for player in sorted(room.players)]
    return [*found, *_warning(room)] if room.policy.is_shared else []


def _warning(room: Room) -> list[Call]:
    clock, deadline = room.rules.clock_seconds, room.deadline
    if not (room.is_slow and room.mover and clock and deadline):
        return []
    return [Call(room.mover, "hurry", deadline - min(clock * _WARNING_SHARE, _LONGEST_WARNING_SECONDS))]
