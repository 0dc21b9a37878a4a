"""A room in use. Every change is committed first, and only then shown."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from rummikub._rules.position_json import table_to_json
from rummikub._server import metrics
from rummikub._server.live.listener import Listener
from rummikub._server.live.node import Node
from rummikub._server.protocol.commands import Command, DraftCommand, PingCommand, ReactCommand
from rummikub._server.protocol.messages import DraftSaved, Message, Preview, Reacted, Saving
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.commands import carry_out
from rummikub._server.rooms.play import draft_from, unfinished_table
from rummikub._server.rooms.requirements import require_seated
from rummikub._server.rooms.room import Draft, Moment, Room
from rummikub._server.rooms.views import Scene, saved_draft
from rummikub._server.storage import nodes, rooms
from rummikub._server.storage.database import Notice, Query

_T = TypeVar("_T")


class LiveRoom:
    def __init__(self, node: Node, stored: rooms.StoredRoom) -> None:
        self.node = node
        self.room, self.drafts, self._elsewhere = stored
        self.listeners: set[Listener] = set()
        self.changed = asyncio.Event()
        """Set after every change, for the room's timers."""
        self.saved_here = True
        """False if another node made the latest change."""
        self._stalled = False
        self._refresh_is_queued = False
        self._lock = asyncio.Lock()

    @property
    def present(self) -> set[str]:
        return self._here() | self._elsewhere

    def _here(self) -> set[str]:
        return {listener.visitor for listener in self.listeners}

    async def enter(self, listener: Listener) -> None:
        async with self._lock:
            await self._reload()
            known = listener.visitor in self._here()
            self.listeners.add(listener)
            if known:
                listener.show(self._scene())
            else:
                self.show_all()
            if self._stalled:
                listener.send(Saving(ok=False))
        if not known:
            await self._save_presence()

    async def exit(self, listener: Listener) -> None:
        if listener in self.listeners:
            self.listeners.remove(listener)
            if listener.visitor not in self._here():
                self.show_all()
                await self._save_presence()

    async def _save_presence(self) -> None:
        """Other nodes need to know who is connected only where friends can act on it."""
        if self.room.kind == "friends":
            with suppress(Refused):
                await self._write_presence()

    async def _write_presence(self) -> None:
        here, code = self._here() if self.room.kind == "friends" else set(), self.room.code
        await self._write(lambda db: nodes.save_presence(db, self.node.id, code, here))

    async def obey(self, listener: Listener, command: Command) -> None:
        """Raises `Refused`, having changed nothing, or with `unavailable`, not knowing whether it has."""
        match command:
            case PingCommand():
                pass
            case ReactCommand():
                seat = require_seated(self.room, listener.visitor)[0]
                reacted = Reacted(seat=seat, reaction=command.reaction)
                self.tell_all(reacted)
                with suppress(Refused):
                    await self.node.database.announce(Notice(self.room.code, reacted.model_dump_json()))
            case DraftCommand():
                await self._save_draft(listener, command)
            case _:
                await self.change(lambda room, moment: carry_out(room, listener.visitor, command, moment))

    async def change(self, decide: Callable[[Room, Moment], Room]) -> None:
        """Commits what `decide` makes of the room. If another node was first, `decide` is asked again."""
        async with self._lock:
            while True:
                moment = Moment(await self.node.clock.settled(), self.node.random, self.present)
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
        saved = await self._write(lambda db: rooms.save_room(db, before, room, time.time()))
        if saved:
            self.room, self.saved_here = room, True
            self.show_all()
            if before.running and room.version != before.version:
                metrics.TURNS.inc()
        return saved

    async def _save_draft(self, author: Listener, command: DraftCommand) -> None:
        async with self._lock:
            if command.version > self.room.version:
                await self._reload()
            code, draft = self.room.code, draft_from(self.room, author.visitor, command)
            await self._write(lambda db: rooms.save_draft(db, code, command.seat, draft))
            self._adopt_drafts(self.drafts | {command.seat: draft}, author)

    async def _write(self, query: Query[_T]) -> _T:
        try:
            return await self.node.database.write(query, Notice(self.room.code))
        except Refused:
            self.stall()
            raise

    def stall(self) -> None:
        """Tells the players that nothing can be saved. A write that failed may have landed all the same."""
        self.node.in_doubt.add(self.room.code)
        if not self._stalled:
            self._stalled = True
            self.tell_all(Saving(ok=False))

    async def recover(self) -> None:
        """Writes come in order, so once this one is through, the read sees any that was in doubt."""
        with suppress(Refused):
            await self._write_presence()
        await self.refresh()
        if self._stalled and self.room.code not in self.node.in_doubt:
            self._stalled = False
            self.tell_all(Saving(ok=True))

    async def heed(self, notice: Notice) -> None:
        if notice.remark:
            self.tell_all(Reacted.model_validate_json(notice.remark))
        elif not self._refresh_is_queued:
            self._refresh_is_queued = True
            await self.refresh()

    async def refresh(self) -> None:
        """Catches up with what other nodes have stored."""
        async with self._lock:
            self._refresh_is_queued = False
            await self._reload()

    async def _reload(self) -> bool:
        known = self.room
        stored = await self._load(known)
        if stored.room is known and stored.elsewhere == self._elsewhere:
            self._adopt_drafts(stored.drafts)
            return False
        self.saved_here = self.saved_here and stored.room is known
        self.room, self.drafts, self._elsewhere = stored
        self.show_all()
        return True

    async def _load(self, known: Room) -> rooms.StoredRoom:
        try:
            return await self.node.database.read(
                lambda db: rooms.load_room(db, known.code, self.node.id, known)
            )
        except Refused as refused:
            if refused.refusal.code == "unavailable":
                self.stall()
            else:
                for listener in self.listeners:
                    listener.drop(refused)
            raise

    def _adopt_drafts(self, drafts: dict[int, Draft], author: Listener | None = None) -> None:
        before, self.drafts = self.drafts, drafts
        table = unfinished_table(self.room, drafts)
        if table != unfinished_table(self.room, before):
            shown = None if table is None else table_to_json(table)
            self.tell_all(Preview(version=self.room.version, table=shown), but=author)
        for seat, draft in drafts.items():
            if draft != before.get(seat) and self.room.dealt and draft.game_id == self.room.dealt.id:
                for listener in self.listeners - {author}:
                    if listener.visitor == self.room.seats[seat].visitor:
                        listener.send(DraftSaved(seat=seat, draft=saved_draft(draft)))

    def tell_all(self, message: Message, but: Listener | None = None) -> None:
        for listener in self.listeners - {but}:
            listener.send(message)

    def show_all(self) -> None:
        scene = self._scene()
        for listener in self.listeners:
            listener.show(scene)
        self.changed.set()

    def _scene(self) -> Scene:
        return Scene(
            self.room, self.drafts, self.present, self.node.clock.now(), self.node.settings.public_url
        )
