"""A device is a random token in a cookie. The server keeps only its hash, and whose device it is."""

import hashlib
import re
import secrets
import time

from starlette.requests import HTTPConnection
from starlette.responses import Response

from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes.inputs import hub_of
from rummikub._server.storage import players
from rummikub._server.storage.devices import COOKIE_SECONDS

COOKIE = "rummikub"
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def known_device(connection: HTTPConnection) -> str | None:
    token = _token(connection)
    return token and device_id(token)


def own_device(connection: HTTPConnection) -> str:
    device = known_device(connection)
    if device is None:
        raise Refused("no_cookie", "Your seat is held by a cookie, and this browser did not send one.")
    return device


def new_token() -> str:
    return secrets.token_urlsafe(32)


def renew_cookie(connection: HTTPConnection, response: Response) -> str:
    """The device, new if need be. Its cookie's life starts again."""
    token = _token(connection) or new_token()
    set_cookie(connection, response, COOKIE, token)
    return device_id(token)


def set_cookie(connection: HTTPConnection, response: Response, name: str, value: str) -> None:
    secure = connection.scope["scheme"] == "https"
    response.set_cookie(name, value, COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)


async def known_player(connection: HTTPConnection) -> str | None:
    """None for a visitor who has never been in a room."""
    device, database = known_device(connection), hub_of(connection).node.database
    return device and await database.read(lambda db: players.player_of(db, device))


async def player_for(connection: HTTPConnection, device: str) -> str:
    """The device's player, new if need be."""
    database = hub_of(connection).node.database
    known = await known_player(connection)
    return known or await database.write(lambda db: players.add_player(db, device, time.time()))


async def own_player(connection: HTTPConnection) -> str:
    return await player_for(connection, own_device(connection))


def _token(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else None


def device_id(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]
