"""A player's own page, their profile, and signing in."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rummikub._server.protocol.basics import Incoming, Name, Outgoing
from rummikub._server.protocol.terms import Level

Base64Url = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$", max_length=1400)]


class Device(Outgoing):
    id: str
    agent: str
    """Its browser's User-Agent."""
    seen_at: float
    is_this: bool


class Passkey(Outgoing):
    id: str
    agent: str
    """Of the browser that made it."""
    created_at: float


class Account(Outgoing):
    id: str
    name: str
    is_private: bool
    devices: list[Device]
    passkeys: list[Passkey]
    has_recovery_code: bool


class EditProfile(Incoming):
    name: Name | None = None
    is_private: bool | None = None


class Remove(Incoming):
    id: Base64Url
    """Of a device or a passkey."""


class Erase(Incoming):
    player: str
    """The id that the page showed, so that a tab left open cannot delete whoever has signed in since."""


class RecoveryCode(Outgoing):
    code: str


class DeviceLink(Outgoing):
    code: str
    link: str
    minutes: int
    qr: list[str]
    """Rows in which 1 is dark. A picture's address would put the code into logs."""


class PasskeyOptions(Outgoing):
    options: dict[str, Any]
    """For the browser's WebAuthn call."""


class PasskeyAnswer(Incoming):
    challenge: Base64Url
    id: Base64Url
    credential: dict[str, Any]


class SignIn(Incoming):
    proof: Annotated[str, Field(max_length=500)] | PasskeyAnswer
    """A recovery code, or a device link or its code, as typed; or a passkey's answer."""
    games: Literal["ask", "merge", "leave"] = "ask"
    """What becomes of the games that this device has."""


class MergeQuestion(Outgoing):
    name: str
    """Of the player who would be signed in."""
    games: int
    is_kept: bool
    """Whether the present player can still be reached without this device. If not, leaving erases them."""


class SignedIn(Outgoing):
    question: MergeQuestion | None = None
    """If set, nothing has happened yet: send the same proof again, with the answer."""
    used_recovery_code: bool = False


class SavedEntry(Incoming):
    version: Annotated[int, Field(ge=0, le=1000)]
    value: Any


class SyncProgress(Incoming):
    player: str | None = None
    """Whose progress the browser last received."""
    entries: Annotated[dict[str, Any], Field(max_length=50)]
    """What the browser has stored, by key. One that cannot be used is passed over."""
    changed: Annotated[list[str], Field(max_length=50)]
    """The keys that it has changed since."""


class Progress(Outgoing):
    player: str | None
    entries: dict[str, Any]
    replaces: bool
    """Whether the browser must drop its other entries, which were another player's."""


class ProfileGame(Outgoing):
    game_id: str | None
    """None for a game among friends, whose names are their own business."""
    finished_at: float
    computers: list[Level]
    people: int
    """Besides the player."""
    won: bool
    score: int


class Profile(Outgoing):
    """For others, a private one is empty."""

    is_own: bool
    is_private: bool
    name: str = ""
    rating: int | None = None
    rated_games: int = 0
    recent: list[ProfileGame] = Field(default_factory=list)
