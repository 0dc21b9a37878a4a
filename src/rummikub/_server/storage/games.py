"""A stored game is its deal and its actions."""

import json
from dataclasses import replace

from sqlalchemy import Connection, delete, insert, select

from rummikub._rules.record import action_from_json, action_to_json
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.room import Dealt, Room
from rummikub._server.rooms.summary import Summary
from rummikub._server.storage import formats
from rummikub._server.storage.damage import catching_damage
from rummikub._server.storage.gathered import Gathered
from rummikub._server.storage.prepared import Prepared
from rummikub._server.storage.results import save_results
from rummikub._server.storage.schema import games, turns
from rummikub._solver.checkpoints import checkpoint

_ADD_TURN = Gathered("INSERT INTO turns (game, number, action) VALUES {rows}", columns=3)
_ADD_GAME = Prepared("INSERT INTO games (id, room, setup) VALUES (?, ?, ?) ON CONFLICT (id) DO NOTHING")
_TURNS_FROM = Prepared("SELECT action FROM turns WHERE game = ? AND number >= ? ORDER BY number")


def load_game(connection: Connection, game_id: str, known: Dealt | None = None) -> Dealt:
    """Replays the game, or only the turns that `known` lacks."""
    if known is None or known.id != game_id:
        setup = connection.scalar(select(games.c.setup).where(games.c.id == game_id))
        known = formats.setup_from_text(game_id, setup or "")
    game = known.game
    for (action,) in _TURNS_FROM.rows(connection, game_id, len(game.actions)):
        checkpoint()
        game = game.apply(action_from_json(json.loads(action)))
    return replace(known, game=game)


def load_finished_game(connection: Connection, game_id: str) -> tuple[Dealt, Summary]:
    """A game that is still running is not found, so its tiles stay hidden."""
    result = (
        connection.scalar(select(games.c.result).where(games.c.id == game_id)) if game_id.isalnum() else None
    )
    if result is None:
        raise Refused("not_found", "There is no finished game at this address.")
    with catching_damage("game"):
        return load_game(connection, game_id), formats.summary_from_text(result)


def save_game(connection: Connection, before: Dealt | None, room: Room, time: float) -> None:
    """Stores what the room's game has gained since `before`."""
    dealt = room.dealt
    if before and not before.game.outcome and (dealt is None or dealt.id != before.id):
        # It was called off.
        connection.execute(delete(games).where(games.c.id == before.id))
    if dealt is None or dealt is before:
        return
    if before is None or before.id != dealt.id:
        connection.execute(
            insert(games), {"id": dealt.id, "room": room.code, "setup": formats.setup_to_text(dealt)}
        )
        stored = 0
    else:
        stored = len(before.game.actions)
    for number, action in enumerate(dealt.game.actions[stored:], start=stored):
        text = formats.dump(action_to_json(action))
        _ADD_TURN.run(connection, dealt.id, number, text, may_wait=not dealt.game.outcome)
    if dealt.game.outcome:
        save_results(connection, room, time)


def add_finished_game(connection: Connection, room: Room, time: float) -> None:
    """Stores a game that was played elsewhere, unless it is here already."""
    dealt = room.dealt
    assert dealt
    if not _ADD_GAME.run(connection, dealt.id, room.code, formats.setup_to_text(dealt)):
        return
    rows = [
        {"game": dealt.id, "number": number, "action": formats.dump(action_to_json(action))}
        for number, action in enumerate(dealt.game.actions)
    ]
    connection.execute(insert(turns), rows)
    save_results(connection, room, time)
