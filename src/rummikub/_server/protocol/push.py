"""Web Push: a browser's subscription, and what its service worker receives."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rummikub._server.protocol.basics import Incoming, Outgoing

Occasion = Literal["turn", "found", "hurry"]
Outcome = Literal["sent", "failed", "dead"]
"""After `failed` it may work later. After `dead` the subscription never will."""

_Title = Annotated[str, Field(min_length=1, max_length=100)]


class BrowserKeys(Incoming):
    p256dh: Annotated[str, Field(pattern=r"^B[A-Za-z0-9_-]{86}=?$")]
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class Titles(Incoming):
    """In the device's language, which the server therefore need not know."""

    turn: _Title = "Your turn"
    found: _Title = "A game was found"
    hurry: _Title = "Your time is nearly up"


class Subscribe(Incoming):
    """A browser's `PushSubscription` as JSON, with the titles."""

    endpoint: Annotated[str, Field(max_length=2000)]
    keys: BrowserKeys
    titles: Titles = Field(default_factory=Titles)


class PushState(Outgoing):
    key: str
    """The server's public key, with which a browser subscribes."""
    is_on: bool
    """Whether this device has a subscription."""


class PushNotification(Outgoing):
    occasion: Occasion
    title: str
    body: str
    """The names of the other people at the table."""
    code: str


@dataclass(frozen=True, slots=True)
class Delivery:
    """A notification on its way to one device."""

    device: str
    endpoint: str
    keys: BrowserKeys
    site: str
    notification: PushNotification
    version: int
    """The room's, when it was caused."""
    lasts_seconds: int
