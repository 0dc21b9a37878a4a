"""A room in use. Every change is committed first, and only then shown."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace

from rummikub._rules.position_json import table_to_json
from rummikub._server.live.listener import Listener
from rummikub._server.live.node import Node
from rummikub._server.protocol.commands import Command, DraftCommand, PingCommand, ReactCommand
from rummikub._server.protocol.messages import DraftSaved, Message, Preview, Reacted
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.commands import carry_out
from rummikub._server.rooms.play import draft_from, unfinished_table
from rummikub._server.rooms.requirements import require_seated
from rummikub._server.rooms.room import Draft, Moment, Room
from rummikub._server.rooms.views import Scene, saved_draft
from rummikub._server.storage import nodes, rooms


class LiveRoom:
    def __init__(self, node: Node, stored: rooms.StoredRoom) -> None:
        self.node = node
        self.room, self.drafts, self._elsewhere = stored
        self.listeners: set[Listener] = set()
        self.changed = asyncio.Event()
        """Set after every change, for the room's timers."""
        self.saved_here = True
        """False if another node made the latest change."""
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
                await self.save_presence()

    async def exit(self, listener: Listener) -> None:
        self.listeners.discard(listener)
        if listener.visitor not in self._here():
            self.show_all()
            await self.save_presence()

    async def save_presence(self) -> None:
        """Other nodes need to know who is connected only where friends can act on it."""
        if self.room.kind == "friends":
            here, code = self._here(), self.room.code
            await self.node.database.write(lambda db: nodes.save_presence(db, self.node.id, code, here))

    async def obey(self, listener: Listener, command: Command) -> None:
        """Raises `Refused`, having changed nothing."""
        match command:
            case PingCommand():
                pass
            case ReactCommand():
                seat = require_seated(self.room, listener.visitor)[0]
                self.tell_all(Reacted(seat=seat, reaction=command.reaction))
            case DraftCommand():
                await self._save_draft(listener, command)
            case _:
                await self.change(lambda room, moment: carry_out(room, listener.visitor, command, moment))

    async def change(self, decide: Callable[[Room, Moment], Room]) -> None:
        """Commits what `decide` makes of the room. If another node was first, `decide` is asked again."""
        async with self._lock:
            while True:
                try:
                    decided = decide(self.room, Moment(self.node.clock.now(), self.node.random, self.present))
                except Refused:
                    if await self._reload():
                        continue
                    raise
                if decided is self.room or await self._commit(decided):
                    return
                await self._reload()

    async def _commit(self, decided: Room) -> bool:
        before, room = self.room, replace(decided, revision=self.room.revision + 1)
        saved = await self.node.database.write(lambda db: rooms.save_room(db, before, room, time.time()))
        if saved:
            self.room, self.saved_here = room, True
            self.show_all()
        return saved

    async def _save_draft(self, author: Listener, command: DraftCommand) -> None:
        async with self._lock:
            if command.version > self.room.version:
                await self._reload()
            draft = draft_from(self.room, author.visitor, command)
            await self.node.database.write(
                lambda db: rooms.save_draft(db, self.room.code, command.seat, draft)
            )
            self._adopt_drafts(self.drafts | {command.seat: draft}, author)

    async def refresh(self) -> None:
        """Catches up with what other nodes have stored."""
        async with self._lock:
            await self._reload()

    async def _reload(self) -> bool:
        known = self.room
        stored = await self.node.database.read(
            lambda db: rooms.load_room(db, known.code, self.node.id, known)
        )
        if stored.room is known and stored.elsewhere == self._elsewhere:
            self._adopt_drafts(stored.drafts)
            return False
        self.saved_here = self.saved_here and stored.room is known
        self.room, self.drafts, self._elsewhere = stored
        self.show_all()
        return True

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
