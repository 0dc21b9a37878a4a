"""Every row that mentions a player, for them to download."""

from typing import Any

from sqlalchemy import Connection, Table, or_, select

from rummikub._server.storage.schema import metadata

ROWS_AT_ONCE = 200

_PEOPLE = ("player", "other", "sender")
_SECRET = {"hash", "used_by", "public_key", "node", "device", "endpoint", "auth", "p256dh", "key"}

TABLES = [
    table
    for table in metadata.sorted_tables
    if table.name == "players" or any(name in table.columns for name in _PEOPLE)
]


def own_rows(connection: Connection, table: Table, player: str, start: int) -> list[dict[str, Any]]:
    """Without secrets, and without other players' ids: nobody learns who has blocked or reported them."""
    mentions = [table.c[name] for name in _PEOPLE if name in table.c] or [table.c.id]
    secret = _SECRET | ({"id"} if table.name in ("devices", "passkeys") else set())
    query = select(*(column for column in table.columns if column.name not in secret))
    query = query.where(or_(*(column == player for column in mentions))).order_by(*table.primary_key)
    return [
        {name: None if name in _PEOPLE and value != player else value for name, value in row.items()}
        for row in connection.execute(query.offset(start).limit(ROWS_AT_ONCE)).mappings()
    ]
