"""The one HTML page, as it is sent for an address."""

from fastapi import Request, Response

from rummikub._server.routes.cookie import renew_cookie


async def html_page(request: Request, built: bytes) -> Response:
    response = Response(built, media_type="text/html")
    renew_cookie(request, response)
    return response
