"""Other people, as a player meets them: open tables, opponents, blocks and the leaderboard."""

from contextlib import suppress

from sqlalchemy import Connection, delete, exists, func, insert, select

from rummikub._rules.ruleset import rules_from_json
from rummikub._server.protocol.basics import TableRules
from rummikub._server.protocol.people import Leader, OpenTable, Opponent, TablePlayer
from rummikub._server.protocol.refusals import Refused
from rummikub._server.storage.changes import announce_change
from rummikub._server.storage.damage import catching_damage
from rummikub._server.storage.formats import RoomState, summary_from_text
from rummikub._server.storage.schema import (
    blocks,
    games,
    members,
    players,
    presence,
    ranked,
    results,
    rooms,
)

_MOST_TABLES = 30
_RECENT_GAMES = 30
_MOST_BLOCKED = 500
_MOST_LEADERS = 50


def blocked_either_way(connection: Connection, player: str) -> set[str]:
    by_them = select(blocks.c.player).where(blocks.c.other == player)
    return set(connection.scalars(by_them.union(select(blocks.c.other).where(blocks.c.player == player))))


def open_tables(connection: Connection, player: str) -> list[OpenTable]:
    """Listed lobbies with a free seat, at which somebody is sitting just now."""
    is_attended = exists().where(
        presence.c.room == rooms.c.code, members.c.room == rooms.c.code, members.c.player == presence.c.player
    )
    listed = select(rooms.c.code, rooms.c.state).where(rooms.c.listed_at.is_not(None), is_attended)
    avoided, tables = blocked_either_way(connection, player), []
    for code, stored in connection.execute(
        listed.order_by(rooms.c.listed_at.desc()).limit(_MOST_TABLES)
    ).all():
        with suppress(Refused), catching_damage("room", code):
            state = RoomState.model_validate_json(stored)
            rules = rules_from_json(state.rules)
            if player not in state.removed and avoided.isdisjoint(seat.player for seat in state.seats):
                seated = [TablePlayer(name=seat.name, level=seat.level) for seat in state.seats]
                free = rules.most_seats - len(seated)
                tables.append(
                    OpenTable(code=code, rules=TableRules.of(rules), players=seated, free_seats=free)
                )
    return tables


def opponents(connection: Connection, player: str) -> list[Opponent]:
    """Under the names that they played by, newest first, and then all others who are blocked."""
    own = select(results.c.game, results.c.finished_at).where(
        results.c.player == player, results.c.with_people
    )
    recent = own.order_by(results.c.finished_at.desc()).limit(_RECENT_GAMES).subquery()
    met = (
        select(results.c.player, results.c.seat, games.c.result)
        .join(games)
        .join(players, players.c.id == results.c.player)
        .join(recent, recent.c.game == games.c.id)
    )
    names: dict[str, str] = {}
    for other, seat, stored in connection.execute(
        met.order_by(recent.c.finished_at.desc(), results.c.seat)
    ).all():
        if other != player and other not in names:
            with suppress(Refused), catching_damage("game"):
                names[other] = summary_from_text(stored).names[seat]
    blocked = {
        row.other: row.name for row in connection.execute(select(blocks).where(blocks.c.player == player))
    }
    return [
        Opponent(id=other, name=name, is_blocked=other in blocked)
        for other, name in (names | blocked).items()
    ]


def set_blocked(connection: Connection, player: str, opponent: Opponent, is_blocked: bool) -> None:
    other = opponent.id
    connection.execute(delete(blocks).where(blocks.c.player == player, blocks.c.other == other))
    if is_blocked:
        if (connection.scalar(select(func.count()).where(blocks.c.player == player)) or 0) >= _MOST_BLOCKED:
            raise Refused(
                "too_large", f"You can block at most {_MOST_BLOCKED} players.", {"most": _MOST_BLOCKED}
            )
        connection.execute(insert(blocks), {"player": player, "other": other, "name": opponent.name})
    announce_change(connection, player, "games")


def leaders(connection: Connection, player: str, time: float) -> list[Leader]:
    query = select(players.c.id, players.c.name, ranked.c.rating).join(ranked)
    query = query.where(ranked.c.until > time, ~players.c.is_private, ~players.c.is_banned)
    return [
        Leader(id=leader, name=name, rating=round(rating), yours=leader == player)
        for leader, name, rating in connection.execute(
            query.order_by(ranked.c.rating.desc()).limit(_MOST_LEADERS)
        )
    ]
