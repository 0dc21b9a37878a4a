"""Fills a database with finished games."""

import secrets
import time
from random import Random

from sqlalchemy import insert, select, text

from rummikub._players.levels import choose_move
from rummikub._server.protocol.requests import OpenSolo
from rummikub._server.rooms.create import create_room
from rummikub._server.rooms.play import action_for, play
from rummikub._server.rooms.room import Moment
from rummikub._server.storage import schema
from rummikub._server.storage.engine import open_engine
from rummikub._server.storage.rooms import add_room

_COPY_TURNS = text(
    "INSERT INTO turns SELECT games.id, number, action FROM games, turns "
    "WHERE turns.game = :model AND games.id != :model"
)


def store_games(database, count, player=None):
    """Copies of one real game, each with its own room, and unless one is given its own player."""
    room, engine = _finished_room(), open_engine(database)
    with engine.execution_options(writes=True).begin() as connection:
        add_room(connection, room, time.time())
        copies = [
            (secrets.token_hex(6).upper(), secrets.token_hex(10), player or secrets.token_hex(16))
            for _ in range(count - 1)
        ]
        for table in (schema.rooms, schema.members, schema.games, schema.results):
            model = connection.execute(select(table)).mappings().one()
            connection.execute(insert(table), [_renamed(model, *names) for names in copies])
        connection.execute(_COPY_TURNS, {"model": room.dealt.id})
    engine.dispose()


def _renamed(row, code, game, player):
    names = {"code": code, "room": code, "id": game, "game": game, "player": player}
    return {column: names.get(column, value) for column, value in row.items()}


def _finished_room():
    random = Random(1)
    room = create_room(OpenSolo(kind="solo", computers=["casual"] * 3), "player", Moment(0, random))
    while game := room.running:
        room = play(room, action_for(choose_move(game.view(game.to_move), "casual", random=random)), 0)
    return room
