"""Play time: the time of day, less all the time in which no server was up."""

import time

from rummikub._server.storage import nodes
from rummikub._server.storage.database import Database


class PlayClock:
    """Deadlines are kept in play time, so an outage is given back to every clock at one stroke."""

    def __init__(self, database: Database, node: str, scale: float) -> None:
        self._database = database
        self._node = node
        self._scale = scale
        self._last_beat = 0.0
        self.downtime = 0.0

    def now(self) -> float:
        # Past a missed beat it is not yet known whether this is an outage, so time stands still.
        return (min(time.time(), self._last_beat + nodes.OUTAGE_SECONDS) - self.downtime) * self._scale

    def seconds_until(self, moment: float) -> float:
        return (moment - self.now()) / self._scale

    async def beat(self) -> nodes.Beat:
        beat = await self._database.write(lambda connection: nodes.beat(connection, self._node, time.time()))
        self.downtime, self._last_beat = beat.downtime, beat.time
        return beat
