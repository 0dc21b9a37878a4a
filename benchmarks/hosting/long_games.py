"""The games and positions that cost a server the most, and a player who has stored many of them."""

import time
from dataclasses import dataclass, replace
from random import Random

from benchmarks.hosting.archive import store_games
from rummikub._coach.record import Player, Record, write_record
from rummikub._rules.position_json import table_to_json, tiles_to_json
from rummikub._rules.ruleset import Rules
from rummikub._server.protocol.basics import TableRules
from rummikub._server.protocol.requests import OpenSolo
from rummikub._server.rooms.create import create_room
from rummikub._server.rooms.play import action_for, play
from rummikub._server.rooms.room import Moment
from rummikub._server.routes.cookie import device_id
from rummikub._server.storage.engine import open_engine
from rummikub._server.storage.players import add_player
from rummikub._server.storage.rooms import add_room
from rummikub._solver.solve import solve

TOKEN = "w" * 43
LARGE_SET = TableRules.of(Rules(large_set=True))
_PAST_GAMES = 2000
_LONG_GAMES = 24


@dataclass
class LongGames:
    """They belong to the visitor whose cookie is `TOKEN`."""

    codes: list[str]
    game_id: str
    record: str
    record_of_draws: str
    position: dict
    """Half of the large set on the table, and half of the rest on the rack."""


def store_long_games(database):
    engine = open_engine(database)
    with engine.execution_options(writes=True).begin() as connection:
        player = add_player(connection, device_id(TOKEN), time.time())
    store_games(database, _PAST_GAMES, player)
    model = _played(player, _few_tiles_once_the_pool_is_empty)
    rooms = [
        replace(model, code=f"LONG{copy}", dealt=replace(model.dealt, id=f"long{copy}"))
        for copy in range(_LONG_GAMES)
    ]
    with engine.execution_options(writes=True).begin() as connection:
        for room in rooms:
            add_room(connection, room, time.time())
    engine.dispose()
    record, draws = (
        Record.of(room.dealt.game, (Player(), Player()))
        for room in (model, _played(player, lambda game: None))
    )
    position = next(turn.before.position for turn in record.turns if sum(map(len, turn.before.table)) >= 80)
    return LongGames(
        [room.code for room in rooms],
        rooms[0].dealt.id,
        write_record(record),
        write_record(draws),
        {
            "table": table_to_json(position.table),
            "rack": tiles_to_json(position.rack),
            "rules": LARGE_SET.model_dump(),
        },
    )


def _played(player, choose):
    wanted = OpenSolo(kind="solo", computers=["casual"], rules=LARGE_SET)
    room = create_room(wanted, player, Moment(0, Random(0)))
    while game := room.running:
        room = play(room, action_for(choose(game)), 0)
    return room


def _few_tiles_once_the_pool_is_empty(game):
    position, rack = game.position, tuple(sorted(game.position.rack))
    parts = [*((tile,) for tile in rack), *(rack[:count] for count in range(2, len(rack) + 1))]
    moves = (solve(replace(position, rack=part), tidy=False) for part in parts)
    return None if game.pool else next((move.table for move in moves if move), None)
