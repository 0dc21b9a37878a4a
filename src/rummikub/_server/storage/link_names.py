"""The names that a link's preview may show: none that a stranger who opened the link would not see.

Each query reads one row, and replays no game.
"""

from sqlalchemy import Connection, select

from rummikub._server.rooms.policy import POLICIES
from rummikub._server.storage.damage import catching_damage
from rummikub._server.storage.formats import RoomState, summary_from_text
from rummikub._server.storage.rooms import no_such_room
from rummikub._server.storage.schema import games, players, rooms


def at_table(connection: Connection, code: str) -> tuple[str | None, list[str]]:
    """Who invites, if the table is still taking players, and all its people."""
    row = connection.execute(
        select(rooms.c.kind, rooms.c.phase, rooms.c.state).where(rooms.c.code == code)
    ).first()
    if row is None:
        raise no_such_room()
    with catching_damage("room", code):
        state, policy = RoomState.model_validate_json(row.state), POLICIES[row.kind]
    if not policy.is_shared or state.access == "locked":
        return None, []
    people = [seat for seat in state.seats if seat.player and seat.name]
    host = next((seat.name for seat in people if seat.player == state.host), None)
    return host if policy.has_host and row.phase == "lobby" else None, [seat.name for seat in people]


def in_finished_game(connection: Connection, game_id: str) -> list[str]:
    result = connection.scalar(select(games.c.result).where(games.c.id == game_id))
    if result is None:
        return []
    with catching_damage("game"):
        summary = summary_from_text(result)
        return [name for name, level in zip(summary.names, summary.levels, strict=True) if name and not level]


def of_public_player(connection: Connection, player: str) -> list[str]:
    is_public = ~players.c.is_private & ~players.c.is_banned & (players.c.name != "")
    return list(connection.scalars(select(players.c.name).where(players.c.id == player, is_public)))
