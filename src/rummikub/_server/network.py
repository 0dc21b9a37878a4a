"""The socket to listen on, and the addresses by which it is reached."""

import errno
import ipaddress
import socket

import ifaddr

from rummikub._rules.errors import RummikubError

USUAL_PORT = 8106
LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
_PORTS_TO_TRY = 20
_BACKLOG = 4096
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")


def listen(host: str, port: int | None) -> socket.socket:
    """Without a `port`: the usual one, else the next free one, which is likely the same next time."""
    ports = [port] if port is not None else [*range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY), 0]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    while True:
        wanted = ports.pop(0)
        try:
            listening = socket.create_server((host, wanted), family=family, backlog=_BACKLOG)
            # Connections inherit it. Without it, an answer that follows a view could wait 40 ms.
            listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listening
        except OSError as error:
            if not ports or error.errno not in (errno.EADDRINUSE, errno.EACCES):
                reason = (error.strerror or str(error)).partition(" (while")[0]
                raise RummikubError(f"Cannot listen on {host}, port {wanted}: {reason}.") from None


def own_url(listening: socket.socket) -> str:
    """The address for a browser on this machine."""
    host, port = listening.getsockname()[:2]
    host = {EVERY_INTERFACE: LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def home_network_address() -> str:
    """This machine's IPv4 address that a phone on the same network most likely reaches."""
    found = [
        (adapter.nice_name.lower(), ipaddress.IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return likeliest_address(found)


def likeliest_address(adapters: list[tuple[str, ipaddress.IPv4Address]]) -> str:
    ranked = [
        (
            name.startswith(_VIRTUAL_ADAPTERS),
            not address.is_private,
            not str(address).startswith("192.168."),
            address,
        )
        for name, address in adapters
        if not address.is_loopback and not address.is_link_local
    ]
    if not ranked:
        raise RummikubError(
            "This machine is not on a network. Connect it, or name its address with --public-url."
        )
    return str(min(ranked)[-1])
