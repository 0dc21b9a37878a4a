"""The one HTML page, with a head that describes its address in the visitor's language."""

from html import escape
from urllib.parse import quote

from fastapi import Request, Response
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from rummikub._server.routes.cookie import renew_cookie
from rummikub._server.routes.preview_words import WORDS
from rummikub._server.routes.previews import preview_of
from rummikub._server.routes.qr import link_to

_LONGEST_LANGUAGES = 200
# Their query is the position. Any other query may hold a key, and is not repeated.
_WITH_QUERY = ("/play", "/puzzle", "/solver")


async def html_page(request: Request, built: bytes) -> Response:
    language = _language(request)
    page = built.decode().replace('<html lang="en">', f'<html lang="{language}">', 1)
    page = page.replace("<title>Rummikub</title>", await _head(request, language), 1)
    response = Response(page, headers={"Vary": "Accept-Language"}, media_type="text/html")
    renew_cookie(request, response)
    return response


def _language(request: Request) -> str:
    """The first that we have, whatever its region, as the page itself chooses."""
    wanted = parse_accept_header(
        request.headers.get("accept-language", "")[:_LONGEST_LANGUAGES], LanguageAccept
    )
    codes = (tag.lower().partition("-")[0] for tag, quality in wanted if quality > 0)
    return next((code for code in codes if code in WORDS), "en")


async def _head(request: Request, language: str) -> str:
    preview = await preview_of(request)
    title, description = WORDS[language][preview.topic]
    if names := ", ".join(preview.names):
        title = title.format(names) if "{}" in title else f"{names} · {title}"
    path, query = request.url.path, request.url.query
    address = quote(path) + (f"?{query}" if query and path in _WITH_QUERY else "")
    tags = [
        ("name", "description", description),
        ("property", "og:title", title),
        ("property", "og:description", description),
        ("property", "og:type", "website"),
        ("property", "og:url", link_to(request, address)),
        ("property", "og:image", link_to(request, "/static/preview.jpg")),
        ("property", "og:image:width", "1200"),
        ("property", "og:image:height", "630"),
        ("name", "twitter:card", "summary_large_image"),
        *([] if preview.is_indexed else [("name", "robots", "noindex")]),
    ]
    metas = (f'<meta {key}="{name}" content="{escape(content)}">' for key, name, content in tags)
    return f"<title>{escape(title)}</title>{''.join(metas)}"
