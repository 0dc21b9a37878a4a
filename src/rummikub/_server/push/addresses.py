"""A push address comes from a visitor, and must not lead the server to its own network."""

import re
from collections.abc import Sequence
from ipaddress import IPv4Address, ip_address, ip_network
from typing import NamedTuple

from rummikub._server.protocol.refusals import Refused

# The last label starts with a letter, which rules out every way of spelling an IP address.
_ADDRESS = re.compile(
    r"https://((?:[a-z0-9-]{1,63}\.)+[a-z][a-z0-9-]{0,62})(?::443)?(/[!-\"$-~]*)", re.I | re.A
)
_PUBLIC_IPV6 = ip_network("2000::/3")
# Protocol assignments and tunnels to IPv4, some of which Python takes for global.
_SPECIAL = tuple(map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16")))


class PushAddress(NamedTuple):
    origin: str
    host: str
    path: str
    is_mock: bool = False


def read_address(endpoint: str, mock_port: int | None = None) -> PushAddress:
    """Raises `Refused` unless it is HTTPS, to a host's name, on the usual port."""
    mock = f"http://127.0.0.1:{mock_port}"
    if mock_port and endpoint.startswith(f"{mock}/"):
        return PushAddress(mock, "127.0.0.1", endpoint.removeprefix(mock), is_mock=True)
    match = _ADDRESS.fullmatch(endpoint)
    if match is None:
        raise _not_public()
    host = match[1].lower()
    return PushAddress(f"https://{host}", host, match[2])


def require_public(resolved: Sequence[str]) -> None:
    """Raises `Refused` unless all that a host's name resolved to is on the public internet."""
    if not resolved or not all(map(_is_public, resolved)):
        raise _not_public()


def _is_public(text: str) -> bool:
    address = ip_address(text)
    if not address.is_global or address.is_multicast or any(address in network for network in _SPECIAL):
        return False
    return isinstance(address, IPv4Address) or address in _PUBLIC_IPV6


def _not_public() -> Refused:
    message = "A push address must be https://, with a public host's name and the usual port."
    return Refused("malformed", message, {"field": "endpoint"})
