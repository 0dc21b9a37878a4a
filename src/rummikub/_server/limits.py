"""How much one client may ask of one node."""

import ipaddress
import math
import re
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import NamedTuple

from starlette.requests import HTTPConnection

from rummikub._rules.errors import RummikubError
from rummikub._server.protocol.refusals import Refused

_MOST_CLIENTS_REMEMBERED = 50_000


class Limit(NamedTuple):
    most: int
    what: str
    seconds: int = 0
    """The time in which the allowance grows back; 0 for a limit on how many at once."""


DEFAULTS = {
    "requests": Limit(6000, "requests", 60),
    "rooms": Limit(1000, "new games", 600),
    "guesses": Limit(100, "wrong codes", 600),
    "sign_ins": Limit(60, "sign-ins and new codes", 600),
    "downloads": Limit(10, "downloads", 600),
    "searches": Limit(600, "requests to the solver", 60),
    "commands": Limit(300, "commands", 10),
    "sockets": Limit(1000, "open pages"),
    "searching": Limit(24, "waiting requests to the solver"),
    "watchers": Limit(200, "watchers"),
}


def read_limits(typed: list[str]) -> dict[str, int]:
    """Reads settings like `rooms=100`."""
    limits = {}
    for setting in re.sub(r"\s*=\s*", "=", " ".join(typed)).replace(",", " ").split():
        name, _, number = setting.lower().partition("=")
        if name not in DEFAULTS or not (number.isdecimal() and len(number) < 10):
            raise RummikubError(
                f"--limit takes NAME=NUMBER, with a name from {', '.join(DEFAULTS)}, not {setting!r:.60}."
            )
        limits[name] = int(number)
    return limits


def client(connection: HTTPConnection) -> str:
    return client_of(connection.client.host if connection.client else "")


def client_of(address: str) -> str:
    """A household has one IPv4 address, but a whole /64 of IPv6."""
    if ":" in address:
        with suppress(ValueError):
            parsed = ipaddress.IPv6Address(address)
            return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
    return address[:64]


class Rate:
    """An allowance for each client, which can be spent at once and grows back evenly."""

    def __init__(self, name: str, limit: Limit) -> None:
        self._name, self._limit = name, limit
        self._cost = limit.seconds / limit.most if limit.most else 0
        self._whole_at: OrderedDict[str, float] = OrderedDict()

    def check(self, client: str = "") -> None:
        """Raises `Refused` if the client has nothing left."""
        wait = self._whole_at.get(client, -math.inf) + self._cost - self._limit.seconds - time.monotonic()
        if wait > 0:
            raise _too_many(self._name, self._limit, math.ceil(wait))

    def spend(self, client: str = "") -> None:
        self.check(client)
        now = time.monotonic()
        self._whole_at[client] = max(now, self._whole_at.pop(client, now)) + self._cost
        while self._whole_at and (
            len(self._whole_at) > _MOST_CLIENTS_REMEMBERED or next(iter(self._whole_at.values())) <= now
        ):
            self._whole_at.popitem(last=False)


class Slots:
    """A number of places for each client."""

    def __init__(self, name: str, limit: Limit) -> None:
        self._name, self._limit = name, limit
        self._taken: Counter[str] = Counter()

    @contextmanager
    def hold(self, client: str) -> Iterator[None]:
        if 0 < self._limit.most <= self._taken[client]:
            raise _too_many(self._name, self._limit, 1)
        self._taken[client] += 1
        try:
            yield
        finally:
            self._taken[client] -= 1
            if not self._taken[client]:
                del self._taken[client]


def _too_many(name: str, limit: Limit, seconds: int) -> Refused:
    message = f"There are too many {limit.what} just now. Try again in {seconds} s."
    return Refused("too_many", message, {"limit": name, "seconds": seconds})


class Limits:
    def __init__(self, chosen: Mapping[str, int]) -> None:
        self._all = {name: was._replace(most=chosen.get(name, was.most)) for name, was in DEFAULTS.items()}
        self.requests = self.new_rate("requests")
        self.rooms = self.new_rate("rooms")
        self.guesses = self.new_rate("guesses")
        self.sign_ins = self.new_rate("sign_ins")
        self.downloads = self.new_rate("downloads")
        self.searches = self.new_rate("searches")
        self.sockets = self._slots("sockets")
        self.searching = self._slots("searching")
        self.watchers = self._slots("watchers")

    def new_rate(self, name: str) -> Rate:
        return Rate(name, self._all[name])

    def _slots(self, name: str) -> Slots:
        return Slots(name, self._all[name])
