"""A room in use. Changes take turns, and each is committed first and only then shown."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from rummikub._server import metrics
from rummikub._server.live.audience import Audience
from rummikub._server.live.drafts import tell_drafts
from rummikub._server.live.listener import Listener
from rummikub._server.live.node import Node
from rummikub._server.live.store import RoomStore
from rummikub._server.protocol.commands import DraftCommand
from rummikub._server.protocol.messages import Saving
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.absence import follow_presence
from rummikub._server.rooms.play import draft_from
from rummikub._server.rooms.room import Draft, Moment, Room
from rummikub._server.rooms.views import Snapshot
from rummikub._server.storage.rooms import StoredRoom


class LiveRoom:
    def __init__(self, node: Node, stored: StoredRoom) -> None:
        self.node = node
        self.room, self.drafts = stored.room, stored.drafts
        self.audience = Audience(stored.elsewhere)
        self.store = RoomStore(node, stored.room.code, self.audience)
        self.changed = asyncio.Event()
        """Set after every change, for the room's timers."""
        self.saved_here = True
        """False if another node made the latest change."""
        self.refresh_is_queued = False
        self._lock = asyncio.Lock()

    async def enter(self, listener: Listener) -> None:
        async with self._lock:
            await self._reload()
            known = listener.player in self.audience.here
            self.audience.listeners.add(listener)
            if known:
                listener.show(self._snapshot())
            else:
                self.show()
            if self.store.is_failing:
                listener.send(Saving(ok=False))
        if not known and self.room.follows_presence:
            await self.store.save_presence(self.audience.here)

    async def exit(self, listener: Listener) -> None:
        if listener in self.audience.listeners:
            self.audience.listeners.remove(listener)
            if listener.player not in self.audience.here:
                self.show()
                if self.room.follows_presence:
                    await self.store.save_presence(self.audience.here)
                    # The room may be unloaded next, before its timers have run.
                    with suppress(Refused):
                        await self.change(follow_presence)

    async def change(self, decide: Callable[[Room, Moment], Room]) -> None:
        """Commits what `decide` makes of the room. If another node was first, `decide` is asked again."""
        async with self._lock:
            while True:
                moment = self.moment(await self.node.clock.settled())
                try:
                    decided = decide(self.room, moment)
                except Refused:
                    if await self._reload():
                        continue
                    raise
                if decided is self.room or await self._commit(decided):
                    return
                await self._reload()

    async def _commit(self, decided: Room) -> bool:
        before, room = self.room, replace(decided, revision=self.room.revision + 1)
        saved = await self.store.save(before, room)
        if saved:
            self.room, self.saved_here = room, True
            self.show()
            if before.running and room.version != before.version:
                metrics.TURNS.inc()
        return saved

    async def save_draft(self, author: Listener, command: DraftCommand) -> None:
        async with self._lock:
            if command.version > self.room.version:
                await self._reload()
            draft = draft_from(self.room, author.player, command)
            await self.store.save_draft(command.seat, draft)
            self._set_drafts(self.drafts | {command.seat: draft}, author)

    async def recover(self) -> None:
        """Writes come in order, so once this one is through, the read sees any that was in doubt."""
        await self.store.save_presence(self.audience.here if self.room.follows_presence else set())
        await self.refresh()
        self.store.report_recovery()

    async def refresh(self) -> None:
        """Catches up with what other nodes have stored."""
        self.refresh_is_queued = True
        async with self._lock:
            self.refresh_is_queued = False
            await self._reload()

    async def _reload(self) -> bool:
        """Whether the room or its audience had changed."""
        known = self.room
        stored = await self.store.load(known)
        if stored.room is known and stored.elsewhere == self.audience.elsewhere:
            self._set_drafts(stored.drafts)
            return False
        self.saved_here = self.saved_here and stored.room is known
        self.room, self.drafts, self.audience.elsewhere = stored
        self.show()
        return True

    def _set_drafts(self, drafts: dict[int, Draft], author: Listener | None = None) -> None:
        before, self.drafts = self.drafts, drafts
        tell_drafts(self.audience, self.room, before, drafts, author)

    def show(self) -> None:
        self.audience.show(self._snapshot())
        self.changed.set()

    def _snapshot(self) -> Snapshot:
        return Snapshot(
            self.room, self.drafts, self.moment(self.node.clock.now()), self.node.settings.public_url
        )

    def moment(self, now: float) -> Moment:
        away_since = self.audience.away_since(self.room.players, now)
        return Moment(
            now, self.node.random, self.audience.present, away_since, guests=self.node.settings.guests
        )
