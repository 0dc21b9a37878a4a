"""Limits a site to people who have opened its invitation link."""

import hashlib
from hmac import compare_digest

from fastapi import APIRouter, Request, Response
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse

from rummikub._server.limits import client
from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes.cookie import set_cookie
from rummikub._server.routes.inputs import hub_of

router = APIRouter()

_COOKIE = "rummikub_invitation"


@router.get("/invitation/{word}")
async def accept_invitation(word: str, request: Request) -> Response:
    """After a wrong link, the front page says what is needed."""
    hub_of(request).node.limits.requests.spend(client(request))
    response = RedirectResponse("/", 303)
    if _is_right(request, _digest(word)):
        set_cookie(request, response, _COOKIE, _digest(word))
    return response


def require_invitation(connection: HTTPConnection) -> None:
    if hub_of(connection).node.settings.invitation is None:
        return
    shown = connection.cookies.get(_COOKIE)
    if not (shown and _is_right(connection, shown)):
        raise Refused(
            "not_invited", "This site is for invited people. Open the invitation link that you were sent."
        )


def _is_right(connection: HTTPConnection, digest: str) -> bool:
    invitation = hub_of(connection).node.settings.invitation
    return invitation is not None and compare_digest(digest.encode(), _digest(invitation).encode())


def _digest(word: str) -> str:
    return hashlib.sha256(word.encode(errors="replace")).hexdigest()
