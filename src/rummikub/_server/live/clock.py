"""Play time: the time of day, less all the time in which no server was up."""

import math
import time

from rummikub._server.storage import nodes
from rummikub._server.storage.database import Database


class PlayClock:
    """Deadlines are kept in play time, so an outage is given back to every clock at one stroke."""

    def __init__(self, database: Database, scale: float) -> None:
        self._database = database
        self._scale = scale
        self.latest = nodes.Tick(0, 0, -math.inf)

    @property
    def stands_still(self) -> bool:
        """Past a missed tick it is not yet known whether this is an outage."""
        return time.monotonic() - self.latest.read_at > nodes.OUTAGE_SECONDS

    def now(self) -> float:
        since = min(time.monotonic() - self.latest.read_at, nodes.OUTAGE_SECONDS)
        return (self.latest.play_time + since) * self._scale

    def seconds_until(self, moment: float) -> float:
        return (moment - self.now()) / self._scale

    def in_seconds(self, seconds: float) -> float:
        return self.now() + seconds * self._scale

    async def settled(self) -> float:
        """The time to store with a change. Other nodes' clocks may have run on while this one stood."""
        if self.stands_still:
            self.latest = await self._database.write(nodes.tick)
        return self.now()
