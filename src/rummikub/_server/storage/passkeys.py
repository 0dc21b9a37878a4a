"""The public halves of players' passkeys."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, insert, select, update

from rummikub._server.protocol.account import Passkey
from rummikub._server.protocol.refusals import Refused
from rummikub._server.storage.changes import announce_change
from rummikub._server.storage.schema import passkeys

_MOST_PASSKEYS = 20


class Key(NamedTuple):
    id: str
    public_key: str
    sign_count: int


def passkeys_of(connection: Connection, player: str) -> list[Passkey]:
    rows = connection.execute(
        select(passkeys).where(passkeys.c.player == player).order_by(passkeys.c.created_at)
    )
    return [Passkey(id=row.id, agent=row.agent, created_at=row.created_at) for row in rows]


def require_room(connection: Connection, player: str) -> None:
    if len(passkeys_of(connection, player)) >= _MOST_PASSKEYS:
        raise Refused("too_large", f"A player can have {_MOST_PASSKEYS} passkeys. Remove one first.")


def add_passkey(connection: Connection, player: str, key: Key, agent: str, time: float) -> None:
    require_room(connection, player)
    if connection.scalar(select(exists().where(passkeys.c.id == key.id))):
        raise Refused("bad_passkey", "This passkey is in use already.")
    connection.execute(
        insert(passkeys), key._asdict() | {"player": player, "agent": agent, "created_at": time}
    )
    announce_change(connection, player, "account")


def find_passkey(connection: Connection, passkey: str) -> tuple[str, Key]:
    """Its player, and the key."""
    row = connection.execute(select(passkeys).where(passkeys.c.id == passkey)).first()
    if row is None:
        raise Refused("unknown_passkey", "This passkey was removed here, or its player was deleted.")
    return row.player, Key(row.id, row.public_key, row.sign_count)


def save_count(connection: Connection, key: Key) -> None:
    connection.execute(update(passkeys).where(passkeys.c.id == key.id).values(sign_count=key.sign_count))


def remove_passkey(connection: Connection, player: str, passkey: str) -> None:
    connection.execute(delete(passkeys).where(passkeys.c.id == passkey, passkeys.c.player == player))
    announce_change(connection, player, "account")
