"""What a node does by itself: its heartbeat, following the other nodes, and rooms that nobody has open."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import islice

from rummikub._server import garbage, metrics
from rummikub._server.live.autoplay import OTHER_NODE_GRACE_SECONDS
from rummikub._server.live.commands import handle_notice
from rummikub._server.live.hub import Hub
from rummikub._server.live.notifier import Notifier
from rummikub._server.live.pairing import Pairer
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.play import due_at
from rummikub._server.storage import idle_players, nodes, queue, ratings, sheets, upkeep
from rummikub._server.storage.changes import Change
from rummikub._server.storage.database import Notice

_MOST_OVERDUE_AT_ONCE = 200
_CLAIM_SECONDS = 5
_RECHECKED_AT_ONCE = 50
_CLEARED_AT_ONCE = 20
_SAVED_AT_ONCE = 50
_PLAYERS_AT_ONCE = 50
_SECONDS_BETWEEN_CLEARINGS = 600
_DAY_SECONDS = 24 * 3600

_log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._node = hub.node
        self._database = hub.node.database
        self._downtime = 0.0
        self._woken = 0
        self._pairer = Pairer(hub.node)
        metrics.DATABASE_UP.set_function(lambda: self._node.can_save)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._beat()
        self._hub.spawn(self._node.computers.warm_up.run(self._node.settings.warm_up_seconds))
        for guest in self._node.computers.guests.values():
            self._hub.spawn(guest.start())
        self._hub.spawn(garbage.keep_collecting(self._hub.count_sockets))
        self._hub.spawn(self._follow_other_nodes())
        notify = Notifier(self._hub).send_due
        for task in (self._beat, self._recheck_rooms, self._wake_overdue_rooms, self._pair, notify):
            self._hub.spawn(_repeat(task, nodes.BEAT_SECONDS, nodes.BEAT_SECONDS))
        self._hub.spawn(_repeat(self._clear_expired, nodes.BEAT_SECONDS, _SECONDS_BETWEEN_CLEARINGS))
        if self._node.settings.keep_days:
            self._hub.spawn(_repeat(self._clear_rooms, nodes.BEAT_SECONDS, _SECONDS_BETWEEN_CLEARINGS))
            self._hub.spawn(_repeat(self._clear_players, nodes.BEAT_SECONDS, _DAY_SECONDS))
        try:
            yield
        finally:
            await self._hub.close()
            with suppress(Refused):
                await self._database.write(lambda db: nodes.remove_node(db, self._node.id))
            self._node.computers.close()
            await self._database.close()

    async def _beat(self) -> None:
        node = self._node
        try:
            node.clock.latest, check_in = await self._database.write(lambda db: nodes.beat(db, node.id))
        except Refused:
            node.can_save = False
            for live in self._hub.live_rooms():
                live.store.report_failure()
            return
        if not node.can_save:
            _log.info("The database is back.")
        node.can_save = True
        node.in_doubt |= check_in.changed_rooms
        if check_in.rejoined:
            node.channels.unsaved.update(node.channels.players)
            node.in_doubt.update(self._hub.codes_in_use())
        if node.clock.latest.downtime != self._downtime:
            self._downtime = node.clock.latest.downtime
            for live in self._hub.live_rooms():
                if live.room.deadline:
                    live.show()

    async def _pair(self) -> None:
        """Who is online is saved first, so that nobody is paired who has just gone."""
        channels = self._node.channels
        while some := list(islice(channels.unsaved, _SAVED_AT_ONCE)):
            channels.unsaved.difference_update(some)
            is_online = {player: player in channels.players for player in some}
            try:
                await self._database.write(
                    partial(nodes.save_online, node=self._node.id, is_online=is_online)
                )
            except Refused:
                channels.unsaved.update(some)
                raise
        await self._pairer.seat_waiting_players()

    async def _clear_expired(self) -> None:
        now = self._node.clock.now()
        await self._database.write(lambda db: queue.clear_queue(db, now))
        await self._database.write(lambda db: ratings.clear_ranks(db, time.time()))
        await self._database.write(lambda db: sheets.clear_old_sheets(db, time.time()))

    async def _recheck_rooms(self) -> None:
        doubted = list(self._node.in_doubt)
        while doubted and self._node.can_save:
            await asyncio.gather(*map(self._recheck, doubted[-_RECHECKED_AT_ONCE:]))
            del doubted[-_RECHECKED_AT_ONCE:]

    async def _recheck(self, code: str) -> None:
        self._node.in_doubt.discard(code)
        try:
            if self._hub.is_in_use(code):
                async with self._hub.room(code) as live:
                    await live.recover()
            else:
                await self._database.write(
                    lambda db: nodes.save_presence(db, self._node.id, code, set()), Notice(code)
                )
        except Refused as refused:
            if refused.refusal.code == "unavailable":
                self._node.in_doubt.add(code)

    async def _follow_other_nodes(self) -> None:
        async for notice in self._database.notices():
            if notice is None:
                self._node.in_doubt.update(self._hub.codes_in_use())
                self._node.channels.tell_everything()
            elif isinstance(notice, Change):
                self._node.channels.tell([notice])
            elif self._hub.is_in_use(notice.room):
                self._hub.spawn(self._follow(notice))

    async def _follow(self, notice: Notice) -> None:
        async with self._hub.room(notice.room) as live:
            await handle_notice(live, notice)

    async def _wake_overdue_rooms(self) -> None:
        """Plays on in rooms that nobody has open, or whose node has died."""
        clock, most = self._node.clock, _MOST_OVERDUE_AT_ONCE - self._woken
        if clock.stands_still:
            return
        before, until = clock.in_seconds(-OTHER_NODE_GRACE_SECONDS), clock.in_seconds(_CLAIM_SECONDS)
        for code in await self._database.write(
            lambda db: upkeep.claim_overdue_rooms(db, before, until, most)
        ):
            self._hub.spawn(self._play_on(code, until))

    async def _play_on(self, code: str, until: float) -> None:
        """Holds the room, so that its autoplay runs, while a turn is overdue and the claim lasts."""
        self._woken += 1
        try:
            async with self._hub.room(code) as live:
                await live.refresh()
                while (now := self._node.clock.now()) < until:
                    if (due := due_at(live.room)) is None or due > now:
                        return
                    await asyncio.sleep(nodes.BEAT_SECONDS / 4)
        except Refused as refused:
            if refused.refusal.code == "unreadable":
                await self._database.write(lambda db: upkeep.stop_waiting_for(db, code), Notice(code))
        finally:
            self._woken -= 1

    async def _clear_rooms(self) -> None:
        """A few at a time, since moves wait behind each deletion."""
        days, cleared = self._node.settings.keep_days, 0
        while count := await self._database.write(
            lambda db: upkeep.clear_abandoned_rooms(db, time.time(), days, _CLEARED_AT_ONCE)
        ):
            cleared += count
            await asyncio.sleep(nodes.BEAT_SECONDS / 10)
        if cleared:
            _log.info("Cleared abandoned rooms.", extra={"rooms": cleared})

    async def _clear_players(self) -> None:
        """Goes slowly through all of them."""
        last, cleared = "", 0
        while some := await self._database.read(
            partial(idle_players.players_after, player=last, most=_PLAYERS_AT_ONCE)
        ):
            cleared += await self._database.write(
                partial(idle_players.clear_idle_players, among=some, time=time.time())
            )
            last = some[-1]
            await asyncio.sleep(nodes.BEAT_SECONDS)
        if cleared:
            _log.info("Cleared visitors who never played.", extra={"players": cleared})


async def _repeat(task: Callable[[], Awaitable[None]], first_wait: float, wait: float) -> None:
    await asyncio.sleep(first_wait)
    while True:
        try:
            with suppress(Refused):
                await task()
        except Exception:
            _log.exception("A periodic task failed, and will be tried again.")
        await asyncio.sleep(wait)
