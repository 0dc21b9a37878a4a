"""The open channels of this node: sockets that belong to a player, and not to a room."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import get_args

from rummikub._server.protocol.channel import Topic
from rummikub._server.storage.changes import Change


class Channel:
    """Changes that come faster than they are sent merge, so a slow reader costs nothing."""

    def __init__(self) -> None:
        self._topics: set[Topic] = set()
        self._has_topics = asyncio.Event()

    def add(self, topics: Iterable[Topic]) -> None:
        self._topics.update(topics)
        self._has_topics.set()

    async def next_topics(self) -> list[Topic]:
        await self._has_topics.wait()
        topics, self._topics = sorted(self._topics), set()
        self._has_topics.clear()
        return topics


class Channels:
    def __init__(self) -> None:
        self._by_key: defaultdict[str, set[Channel]] = defaultdict(set)
        self.players: Counter[str] = Counter()
        self.unsaved: set[str] = set()
        """The players who have come or gone since the other nodes were told."""

    @contextmanager
    def open(self, player: str, follow: str | None) -> Iterator[Channel]:
        """It starts with every topic, since anything may have changed while the page was not listening."""
        self.players[player] += 1
        self.unsaved.add(player)
        try:
            with self.listen({player, follow or player}) as channel:
                channel.add(get_args(Topic))
                yield channel
        finally:
            self.players[player] -= 1
            if not self.players[player]:
                del self.players[player]
                self.unsaved.add(player)

    @contextmanager
    def listen(self, keys: set[str]) -> Iterator[Channel]:
        channel = Channel()
        for key in keys:
            self._by_key[key].add(channel)
        try:
            yield channel
        finally:
            for key in keys:
                self._by_key[key].remove(channel)
                if not self._by_key[key]:
                    del self._by_key[key]

    def tell(self, changes: Iterable[Change]) -> None:
        for key, topic in changes:
            for channel in self._by_key.get(key, ()):
                channel.add([topic])

    def tell_everything(self) -> None:
        """For when changes on other nodes may have been missed."""
        self.tell(Change(key, topic) for key in self._by_key for topic in get_args(Topic))
