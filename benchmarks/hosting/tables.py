"""Tables that play real, legal games, and remember every move that was acknowledged."""

import asyncio
import time
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from random import Random

from sqlalchemy import select

from benchmarks.hosting.page import Page
from rummikub._players.levels import choose_move
from rummikub._rules.actions import Lay
from rummikub._rules.position_json import table_to_json
from rummikub._rules.ruleset import STANDARD
from rummikub._rules.tiles import Tile, format_table
from rummikub._rules.view import SeatView
from rummikub._server.rooms.play import read_table
from rummikub._server.storage.engine import open_engine
from rummikub._server.storage.games import load_game
from rummikub._server.storage.schema import games

_OPENED_AT_ONCE = 20
_MEMO = "x" * 400


@dataclass
class Timings:
    """In seconds."""

    moves: list[float] = field(default_factory=list)
    """From sending a move until it is acknowledged and every page at its table has the new view."""
    rounds: list[float] = field(default_factory=list)
    """From sending a move until the computers have all replied."""


class Table:
    """Four people, or one against `computers`. The people play as the computer player `style`."""

    def __init__(self, ports, computers=(), style="greedy", drafts=0):
        self.code = None
        self.acknowledged = []
        self.people = 1 if computers else 4
        self._ports, self._computers, self._style, self._drafts = ports, list(computers), style, drafts
        self._pages = []
        self._mover = 0
        self._random = Random()

    async def open(self):
        # Each table is a household of its own, to a server that trusts the header.
        address = str(IPv4Address("10.0.0.0") + self._random.getrandbits(24))
        host, *friends = self._pages = [Page(self._ports, address) for _ in range(self.people)]
        wanted = (
            {"kind": "friends", "name": "Host"} if friends else {"kind": "solo", "computers": self._computers}
        )
        self.code, self.acknowledged, self._mover = await host.open_room(**wanted), [], 0
        for page in self._pages:
            await page.enter(self.code)
        for number, page in enumerate(friends, 1):
            await page.do("join", name=f"Friend {number}")
        if friends:
            await self._act(host, "start")

    def close(self):
        for page in self._pages:
            page.close()

    async def _act(self, page, kind, **fields):
        following = page.version + 1
        await page.do(kind, **fields)
        for one in self._pages:
            await one.reach(following)

    async def _await_people(self):
        """The view of the person to move, once it is a person's turn or the game is over."""
        while True:
            page = self._pages[self._mover]
            view = page.view
            mover = view["game"]["to_move"]
            if view["phase"] == "over" or mover == self._mover:
                return view
            if mover < self.people:
                self._mover = mover
            else:
                await page.reach(page.version + 1)

    async def move(self, timings, new_room=False):
        """One person's turn. After a game's end they play another, in a `new_room` or the same."""
        while (view := await self._await_people())["phase"] == "over":
            if new_room:
                self.close()
                await self.open()
            else:
                await self._act(self._pages[0], "next_game")
        page, table = self._pages[self._mover], self._choose(view["game"])
        shown = table and table_to_json(table)
        for draft in range(self._drafts, 0, -1):
            await page.do("draft", seat=self._mover, table=shown if draft % 2 else None, memo=_MEMO)
        sent = time.perf_counter()
        await (self._act(page, "lay", table=shown) if table else self._act(page, "draw"))
        timings.moves.append(time.perf_counter() - sent)
        self.acknowledged.append(table and format_table(table))
        self._mover = (self._mover + 1) % self.people
        if self._computers:
            await self._await_people()
            timings.rounds.append(time.perf_counter() - sent)

    def _choose(self, game):
        rack, table = tuple(map(Tile, game["hand"]["rack"])), read_table(game["table"])
        counts, opened = tuple(game["tile_counts"]), tuple(game["opened"])
        view = SeatView(STANDARD, self._mover, rack, table, game["pool"], counts, opened)
        return choose_move(view, self._style, random=self._random)

    async def play(self, timings, pace, is_over, new_rooms=False):
        """Moves come at random, `pace` seconds apart on average. Lost time is made up, so the rate holds."""
        due = time.monotonic()
        while not is_over(due := due + self._random.expovariate(1 / pace)):
            await asyncio.sleep(due - time.monotonic())
            await self.move(timings, new_rooms)


async def open_all(tables):
    for first in range(0, len(tables), _OPENED_AT_ONCE):
        await asyncio.gather(*(table.open() for table in tables[first : first + _OPENED_AT_ONCE]))
    return tables


def differing_from_storage(tables, database):
    """The codes of the tables whose people's stored moves are not exactly the acknowledged ones."""
    engine = open_engine(database)
    with engine.connect() as connection:
        differing = [table.code for table in tables if _stored_moves(connection, table) != table.acknowledged]
    engine.dispose()
    return differing


def _stored_moves(connection, table):
    ids = connection.scalars(select(games.c.id).where(games.c.room == table.code)).all()
    played = sorted((load_game(connection, game_id) for game_id in ids), key=lambda dealt: dealt.number)
    return [
        format_table(action.table) if isinstance(action, Lay) else None
        for dealt in played
        for action, turn in zip(dealt.game.actions, dealt.game.history, strict=True)
        if turn.seat < table.people
    ]
