"""What all the rooms of one server process share."""

import secrets
from random import SystemRandom

from sqlalchemy import Engine

from rummikub._server.limits import Limits
from rummikub._server.live.channels import Channels
from rummikub._server.live.clock import PlayClock
from rummikub._server.live.computers import Computers
from rummikub._server.settings import Settings
from rummikub._server.storage import ratings
from rummikub._server.storage.database import Database


class Node:
    def __init__(self, settings: Settings, engine: Engine) -> None:
        self.id = secrets.token_hex(8)
        self.settings = settings
        self.channels = Channels()
        self.database = Database(engine, self.id, self.channels.tell)
        self.clock = PlayClock(self.database, settings.time_scale)
        self.computers = Computers(settings)
        self.limits = Limits(settings.limits)
        self.random = SystemRandom()
        self.can_save = True
        """Whether the latest heartbeat was committed."""
        self.in_doubt: set[str] = set()
        """The rooms that may differ between this node and the database, until the next heartbeat."""

    async def rating_of(self, player: str) -> float | None:
        rating = await self.database.read(lambda db: ratings.rating_of(db, player))
        return rating.points if rating else None
