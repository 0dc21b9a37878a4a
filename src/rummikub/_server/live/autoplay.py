"""What a room does by itself: computers' turns, timeouts, and following who is connected."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

from rummikub._players.arena.program import Forfeit
from rummikub._players.cast import is_guest
from rummikub._rules.actions import Action, Draw, Lay
from rummikub._rules.game import when_time_runs_out
from rummikub._rules.judge import judge
from rummikub._server.live.live_room import LiveRoom
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.terms import GuestFault
from rummikub._server.rooms.absence import absence_due_at, follow_presence, time_out
from rummikub._server.rooms.manners import pause_seconds
from rummikub._server.rooms.play import COMPUTER_PAUSE_SECONDS, action_for, due_at, play, unfinished_table
from rummikub._server.rooms.room import STAND_IN, Moment, Room

# Any node may act, as only one write can win. Waiting for the node that saved last avoids thinking twice.
OTHER_NODE_GRACE_SECONDS = 2
# The server cannot see how long a round has taken to show, so it pauses for less than a page does.
_SHARE_OF_PAUSE = 0.5
_RETRY_SECONDS = 1
_LONGEST_RETRY_SECONDS = 300
_SHORTEST_WAIT_SECONDS = 0.005

_log = logging.getLogger(__name__)


class Autoplay:
    def __init__(self, live: LiveRoom) -> None:
        self._live = live
        self._clock = live.node.clock
        self._failures = 0

    async def run(self) -> None:
        """Runs until cancelled."""
        while True:
            self._live.changed.clear()
            try:
                wait = await self._act_or_wait()
                self._failures = 0
            except Refused:
                wait = _RETRY_SECONDS
            except Exception:
                _log.exception("A room could not go on.", extra={"room": self._live.room.code})
                wait = min(_LONGEST_RETRY_SECONDS, _RETRY_SECONDS * 2**self._failures)
                self._failures += 1
            if wait != 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait and max(wait, _SHORTEST_WAIT_SECONDS)):
                        await self._live.changed.wait()

    async def _act_or_wait(self) -> float | None:
        """Does one thing that is due, and returns 0, or else the seconds until something is."""
        live = self._live
        moment = live.moment(self._clock.now())
        if follow_presence(live.room, moment) is not live.room:
            await live.change(follow_presence)
            return 0
        waits = []
        if (due := due_at(live.room)) is not None:
            waits.append(
                self._clock.seconds_until(due) + (0 if live.saved_here else OTHER_NODE_GRACE_SECONDS)
            )
            if waits[-1] <= 0:
                await self._take_turn()
                return 0
        if (due := absence_due_at(live.room, moment)) is not None:
            waits.append(max(self._clock.seconds_until(due), _SHORTEST_WAIT_SECONDS))
        return min(waits, default=None)

    async def _take_turn(self) -> None:
        """Plays for the computer or the clock. The move is dropped if the game moved on meanwhile."""
        live = self._live
        seen = live.room
        assert seen.running
        mover = seen.running.to_move
        action, fault = await self._action(seen)
        if isinstance(action, Lay) and seen.seats[mover].level and seen.is_paced:
            pause = _SHARE_OF_PAUSE * pause_seconds(seen.running.table, action.table)
            await asyncio.sleep(self._clock.seconds_until(seen.turn_started + COMPUTER_PAUSE_SECONDS + pause))

        def decide(room: Room, moment: Moment) -> Room:
            same_turn = room.version == seen.version and room.seats[mover].level == seen.seats[mover].level
            if not same_turn:
                return room
            if room.seats[mover].fault != fault:
                room = room.with_seat(mover, replace(room.seats[mover], fault=fault))
            return time_out(room, action, moment) if room.mover else play(room, action, moment.now)

        await live.change(decide)

    async def _action(self, room: Room) -> tuple[Action, GuestFault | None]:
        game = room.running
        assert game
        level = room.seats[game.to_move].level
        if self._failures:
            # Whatever went wrong in choosing would go wrong again, and the table must not be held up.
            return Draw(timed_out=level is None), None
        if level is None:
            # The player may have saved their draft on another node.
            await self._live.refresh()
            return when_time_runs_out(game.position, unfinished_table(room, self._live.drafts)), None
        computers = self._live.node.computers
        is_gone = is_guest(level) and level not in computers.guests
        try:
            table = await computers.choose(game.view(game.to_move), STAND_IN if is_gone else level)
        except Forfeit as fault:
            return Draw(), fault.cause
        if table is not None and (refusal := judge(game.position, table)):
            _log.error("A computer's move was refused.", extra={"computer": level, "cause": refusal.code})
            table = None
        return action_for(table), "gone" if is_gone else None
