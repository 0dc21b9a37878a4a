"""What all the rooms of one server process share."""

import secrets
from random import SystemRandom

from rummikub._server.live.clock import PlayClock
from rummikub._server.live.computers import Computers
from rummikub._server.settings import Settings
from rummikub._server.storage.database import Database


class Node:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.id = secrets.token_hex(8)
        self.settings = settings
        self.database = database
        self.clock = PlayClock(database, self.id, settings.time_scale)
        self.computers = Computers()
        self.random = SystemRandom()
