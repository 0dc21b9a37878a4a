"""Seats the players who wait. Every node tries, and of two that choose one player, one succeeds."""

import asyncio
import time
from functools import partial
from itertools import islice

from rummikub._server import metrics
from rummikub._server.live.node import Node
from rummikub._server.rooms.pairing import pairings, room_for
from rummikub._server.rooms.room import Moment
from rummikub._server.storage import queue
from rummikub._server.storage.changes import Change

# These bound what a crowd in the queue takes from the games being played.
_CONSIDERED_A_PACE = 60
_MOST_TABLES_A_ROUND = 20
_SECONDS_BETWEEN_TABLES = 0.04


class Pairer:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._waiting: set[str] = set()

    async def seat_waiting_players(self) -> None:
        node, now = self._node, self._node.clock.now()
        front = await node.database.read(lambda db: queue.front_of_queue(db, now, _CONSIDERED_A_PACE))
        waiting = {one.player for one in front.waiting}
        for pairing in islice(pairings(front.waiting, front.blocks, now), _MOST_TABLES_A_ROUND):
            room = room_for(pairing, Moment(await node.clock.settled(), node.random))
            if await node.database.write(
                partial(queue.seat_pairing, pairing=pairing, room=room, time=time.time())
            ):
                metrics.ROOMS_OPENED.labels(room.policy.kind).inc()
                waiting -= room.players
            await asyncio.sleep(_SECONDS_BETWEEN_TABLES)
        # In a crowd, one more or less is not worth every page's asking again.
        if waiting != self._waiting and len(front.waiting) < _CONSIDERED_A_PACE:
            node.channels.tell(Change(player, "queue") for player in waiting)
        self._waiting = waiting
