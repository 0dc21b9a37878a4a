"""The bodies of the routes by which people find each other."""

from typing import Annotated, Literal

from pydantic import Field

from rummikub._server.protocol.basics import Incoming, Name, Outgoing, SeatNumber, TableRules
from rummikub._server.protocol.terms import Level

Pace = Literal["quick", "relaxed", "days"]
PlayerId = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
QueueId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]


class JoinQueue(Incoming):
    id: QueueId
    """Random, and the same when it is sent again: one id is seated once."""
    name: Name
    seats: Literal[2, 4] = 2
    """Two, or up to four."""
    pace: Pace = "relaxed"


class OwnEntry(Incoming):
    id: QueueId


class QueueEntry(Outgoing):
    id: str
    seats: Literal[2, 4]
    pace: Pace
    waited_ms: int
    held_back_ms: int
    """How much longer a player who has lately left several games must wait before being paired."""
    ends_in_ms: int
    """When the search runs out."""
    room: str | None
    """The code of the game, once one is found."""


class QueueCount(Outgoing):
    seats: Literal[2, 4]
    pace: Pace
    players: int
    """Besides the visitor. It stops at 99."""


class QueueView(Outgoing):
    entry: QueueEntry | None
    waiting: list[QueueCount]


class LeftQueue(Outgoing):
    room: str | None
    """The code of the game, if one had been found."""


class TablePlayer(Outgoing):
    name: str
    level: Level | None


class OpenTable(Outgoing):
    code: str
    rules: TableRules
    players: list[TablePlayer]
    free_seats: int


class OpenTables(Outgoing):
    tables: list[OpenTable]


class Opponent(Outgoing):
    id: str
    name: str
    is_blocked: bool


class Invitation(Outgoing):
    code: str
    sender: Opponent


class SentInvitation(Outgoing):
    code: str
    name: str
    """Of the player who is invited."""
    is_accepted: bool


class Opponents(Outgoing):
    recent: list[Opponent]
    """Newest first, and then all others who are blocked."""
    invitations: list[Invitation]
    """To tables that are still waiting for the visitor."""


class Invite(Incoming):
    name: Name
    """The sender's."""
    rules: TableRules | None = None


class Block(Incoming):
    is_blocked: bool


class Leader(Outgoing):
    id: str
    name: str
    rating: int
    yours: bool


class Leaderboard(Outgoing):
    leaders: list[Leader]
    games_needed: int
    days: int
    """A player is listed who has finished `games_needed` games against people within this time."""


class ReportSeat(Incoming):
    room: Annotated[str, Field(max_length=40)]
    seat: SeatNumber


class ReportPlayer(Incoming):
    player: PlayerId


Report = ReportSeat | ReportPlayer


class Reported(Outgoing):
    name: str
