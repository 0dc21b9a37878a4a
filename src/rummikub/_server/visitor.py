"""A visitor is a random token in a cookie. The server keeps only its hash."""

import hashlib
import re
import secrets

from starlette.requests import HTTPConnection
from starlette.responses import Response

COOKIE = "rummikub"
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_LONGEST_THAT_BROWSERS_KEEP = 400 * 24 * 3600


def known_visitor(connection: HTTPConnection) -> str | None:
    token = _token(connection)
    return token and _visitor_id(token)


def greet(connection: HTTPConnection, response: Response) -> str:
    """The visitor, new if need be. Their cookie's life starts again."""
    token = _token(connection) or secrets.token_urlsafe(32)
    secure = connection.scope["scheme"] == "https"
    response.set_cookie(
        COOKIE, token, _LONGEST_THAT_BROWSERS_KEEP, httponly=True, samesite="lax", secure=secure
    )
    return _visitor_id(token)


def _token(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else None


def _visitor_id(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]
