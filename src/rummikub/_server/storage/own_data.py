"""Every row that mentions a player, for them to download."""

from typing import Any

from sqlalchemy import Connection, Table, or_, select

from rummikub._server.storage.schema import blocks, player_columns, players, reports

ROWS_AT_ONCE = 50

_PEOPLE = {column.name for column in player_columns()}
_SECRET = {"hash", "used_by", "public_key", "node", "device", "endpoint", "auth", "p256dh", "key"}

# Nobody is told that they were blocked or reported.
_OWN = [
    players.c.id,
    *(column for column in player_columns() if column.table not in (blocks, reports)),
    blocks.c.player,
    reports.c.player,
]

TABLES = list(dict.fromkeys(column.table for column in _OWN))


def own_rows(connection: Connection, table: Table, player: str, start: int) -> list[dict[str, Any]]:
    """Without secrets, and without other players' ids."""
    mentions = [column for column in _OWN if column.table is table]
    secret = _SECRET | ({"id"} if table.name in ("devices", "passkeys") else set())
    query = select(*(column for column in table.columns if column.name not in secret))
    query = query.where(or_(*(column == player for column in mentions))).order_by(*table.primary_key)
    return [
        {name: None if name in _PEOPLE and value != player else value for name, value in row.items()}
        for row in connection.execute(query.offset(start).limit(ROWS_AT_ONCE)).mappings()
    ]
