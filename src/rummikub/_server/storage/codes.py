"""Recovery codes, device links, and the challenges that passkeys sign. Each works once, and is hashed."""

import hashlib
import re
import secrets
import unicodedata
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, exists, insert, select, update

from rummikub._server.protocol.refusals import Refused
from rummikub._server.storage.schema import codes

Kind = Literal["recovery", "link", "challenge"]

LIFE_MINUTES = 10
# Until then a late visitor is told that the code has ended, and not that it is wrong.
_REMEMBERED_SECONDS = 30 * 24 * 3600
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_GROUPS: dict[Kind, int] = {"recovery": 5, "link": 3}


class Code(NamedTuple):
    hash: str
    kind: Kind
    player: str


def typed_hash(typed: str) -> str:
    """In any case, with any spaces or dashes, with O for 0, or as a whole link."""
    text = unicodedata.normalize("NFKC", typed).rpartition("#")[2].upper().translate(_LOOK_ALIKES)
    return _hash(re.sub(r"[\W_]", "", text))


def challenge_hash(challenge: str, device: str) -> str:
    """Only the device that asked for a challenge can answer it."""
    return _hash(f"{device} {challenge}")


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def issue_code(connection: Connection, kind: Kind, player: str, time: float) -> str:
    """It replaces the player's earlier one of the kind."""
    code = "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(_GROUPS[kind]))
    end_codes(connection, kind, player, time)
    _add(connection, typed_hash(code), kind, player, time)
    return code


def add_challenge(connection: Connection, challenge: str, device: str, time: float) -> None:
    connection.execute(delete(codes).where(codes.c.kind == "challenge", codes.c.ends_at < time))
    _add(connection, challenge_hash(challenge, device), "challenge", None, time)


def _add(connection: Connection, digest: str, kind: Kind, player: str | None, time: float) -> None:
    connection.execute(delete(codes).where(codes.c.ends_at < time - _REMEMBERED_SECONDS))
    ends_at = None if kind == "recovery" else time + LIFE_MINUTES * 60
    connection.execute(insert(codes), {"hash": digest, "kind": kind, "player": player, "ends_at": ends_at})


def end_codes(connection: Connection, kind: Kind, player: str, time: float) -> None:
    is_valid = codes.c.ends_at.is_(None) | (codes.c.ends_at > time)
    own = update(codes).where(codes.c.player == player, codes.c.kind == kind, is_valid)
    connection.execute(own.values(ends_at=time))


def has_recovery_code(connection: Connection, player: str) -> bool:
    return bool(
        connection.scalar(select(exists().where(codes.c.player == player, codes.c.ends_at.is_(None))))
    )


def valid_code(connection: Connection, digest: str, device: str, time: float, *, lock: bool = False) -> Code:
    """The device that used a code may repeat it for a while, since the answer may have been lost."""
    query = select(codes).where(codes.c.hash == digest)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise Refused("wrong_code", "That code is not known here. Check it for typing mistakes.")
    has_ended = row.ends_at is not None and row.ends_at <= time
    if row.used_by and (has_ended or row.used_by != device or row.kind == "challenge"):
        raise Refused("used_code", "That code has been used already. Each works only once.")
    if has_ended:
        raise Refused("expired_code", "That code has expired, or a newer one has replaced it.")
    return Code(digest, row.kind, row.player or "")


def use_code(connection: Connection, digest: str, device: str, time: float) -> None:
    valid_code(connection, digest, device, time, lock=True)
    unused = update(codes).where(codes.c.hash == digest, codes.c.used_by.is_(None))
    connection.execute(unused.values(used_by=device, ends_at=time + LIFE_MINUTES * 60))
