"""Reads a PostgreSQL address as people and hosting services write it. No message quotes a password.

Neither libpq's parser nor SQLAlchemy's will do: both take the rest of a password with an @ for the host.
"""

import re
from collections.abc import Collection
from urllib.parse import parse_qsl, unquote

from sqlalchemy import URL

from rummikub._rules.errors import RummikubError

# Hosting services add these for other drivers.
_FOREIGN_OPTIONS = ("pgbouncer", "connection_limit", "pool_timeout", "schema", "supa")
_HOST = re.compile(r"(?:\[(?P<ipv6>[^\]]+)\]|(?P<name>[^:\[\]]*))(?::(?P<port>[0-9]{0,5}))?")
_HIGHEST_PORT = 65535


def read_address(address: str, libpq_options: Collection[str]) -> URL:
    """Several hosts end up in the query, with commas between them, as libpq takes them."""
    if "\0" in unquote(address):
        # To libpq that is the end of the text, and it would connect to whatever is named before it.
        raise RummikubError("The database's address holds a null character. Write a % in it as %25.")
    known = [*libpq_options, *_FOREIGN_OPTIONS]
    login, place = _split_off_login(address.partition("://")[2], known)
    user, _, password = login.partition(":")
    path, _, query = place.partition("?")
    servers, _, database = path.partition("/")
    hosts, ports = zip(*map(_host_and_port, servers.split(",")), strict=True)
    url = URL.create(
        "postgresql+psycopg",
        unquote(user) or None,
        unquote(password) or None,
        database=unquote(database) or None,
    )
    if len(hosts) == 1:
        url = url.set(host=hosts[0] or None, port=int(ports[0]) if ports[0] else None)
    else:
        # Moves cannot be saved on a standby.
        several = {"host": ",".join(hosts), "port": ",".join(ports), "target_session_attrs": "read-write"}
        url = url.update_query_dict({name: value for name, value in several.items() if value.strip(",")})
    return url.update_query_pairs(_options(query, known))


def _split_off_login(text: str, known: list[str]) -> tuple[str, str]:
    """A password may hold any character, so it ends at the last @ before the options, which may hold more."""
    options = re.search(rf"\?(?:\w+=[^&@]*&)*(?:{'|'.join(known)})=", text)
    at = text.rfind("@", 0, options.start() if options else None)
    return text[: max(at, 0)], text[at + 1 :]


def _host_and_port(server: str) -> tuple[str, str]:
    parts = _HOST.fullmatch(server)
    if not parts or int(parts["port"] or 0) > _HIGHEST_PORT:
        raise RummikubError(
            f"The database's address has a port that is not a number up to {_HIGHEST_PORT}, or lacks its @. "
            "It must look like postgresql://USER:PASSWORD@HOST:5432/NAME."
        )
    return unquote(parts["ipv6"] or parts["name"]), parts["port"] or ""


def _options(query: str, known: list[str]) -> list[tuple[str, str | list[str]]]:
    options: list[tuple[str, str | list[str]]] = []
    for name, value in parse_qsl(query):
        if name not in known and any("password" in earlier for earlier, _ in options):
            raise RummikubError(
                "The database's address has an unknown option after its password. Write an & in it as %26."
            )
        if name not in known:
            raise RummikubError(f"The database's address has an option that PostgreSQL lacks: {name!r:.40}.")
        if name == "schema" and value != "public":
            raise RummikubError("To choose the database's schema, write options=-csearch_path%3DNAME.")
        if name == "pgbouncer" or name not in _FOREIGN_OPTIONS:
            options.append((name, value))
    return options
