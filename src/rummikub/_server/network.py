"""The socket to listen on, and the addresses by which it is reached."""

import errno
import ipaddress
import re
import socket

import ifaddr

from rummikub._rules.errors import RummikubError

USUAL_PORT = 8106
LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
_PORTS_TO_TRY = 20
_BACKLOG = 4096
# Linux and macOS have short names with a telling start. Windows has descriptions.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|podman|br-|bridge|veth|virbr|lx[cd]br|incusbr|mpqemubr|cni|flannel|cali|vme?net|vbox|vnic|feth"
    r"|u?tun|tap|ppp|ipsec|wg|zt|ham|nordlynx)"
    r"|virtual|vmware|hyper-v|parallels|wsl|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|anyconnect"
    r"|bluetooth|loopback",
    re.IGNORECASE,
)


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


def home_network_url(listening: socket.socket) -> str:
    """The address at which a phone on the same network most likely reaches this socket."""
    host, port = listening.getsockname()[:2]
    if not (ipaddress.ip_address(host).is_unspecified or ipaddress.ip_address(host).is_loopback):
        return own_url(listening)
    found = [
        (adapter.nice_name, ipaddress.IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return f"http://{likeliest_address(found)}:{port}"


def likeliest_address(adapters: list[tuple[str, ipaddress.IPv4Address]]) -> str:
    ranked = []
    for name, address in adapters:
        is_virtual = bool(_VIRTUAL_ADAPTER.search(name))
        # A machine takes the first address on a network that it runs itself, as for its virtual machines.
        is_gateway = str(address).endswith(".1")
        is_usual_at_home = str(address).startswith("192.168.")
        if not (address.is_loopback or address.is_link_local or (is_virtual and is_gateway)):
            ranked.append((is_virtual, is_gateway, not address.is_private, not is_usual_at_home, address))
    if not ranked:
        raise RummikubError(
            "This machine is not on a network that phones can join. Connect it, or name its address: "
            f"rummikub serve --lan --port {USUAL_PORT} --public-url http://ADDRESS:{USUAL_PORT}"
        )
    return str(min(ranked)[-1])
