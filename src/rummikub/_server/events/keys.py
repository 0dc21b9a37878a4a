"""The keys in a table's QR code and in the organiser's link."""

import hashlib
import hmac
from dataclasses import replace

from rummikub._server.events.event import Event
from rummikub._server.protocol.refusals import Refused

_MOST_ORGANISERS = 20


def table_key(event: Event, number: int) -> str:
    """The same in every round, so that one card lies on the table all evening."""
    return hmac.new(event.secret.encode(), str(number).encode(), "sha256").hexdigest()[:16]


def is_table_key(event: Event, number: int, key: str) -> bool:
    return hmac.compare_digest(table_key(event, number), key)


def require_organiser(event: Event, player: str) -> None:
    if player not in event.organisers:
        raise Refused("not_organiser", "Only the organiser can do that.")


def with_link(event: Event, player: str, key: str) -> Event:
    """It replaces the earlier link."""
    require_organiser(event, player)
    return replace(event, link_hash=_hash(key))


def use_link(event: Event, player: str, key: str) -> Event:
    if player in event.organisers:
        return event
    if event.link_hash != _hash(key) or len(event.organisers) >= _MOST_ORGANISERS:
        raise Refused("bad_organiser_link", "This link no longer works. Ask the organiser for a new one.")
    return replace(event, organisers=event.organisers | {player})


def _hash(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
