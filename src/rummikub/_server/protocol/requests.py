"""The bodies of HTTP requests and of their answers."""

from typing import Annotated, Literal

from pydantic import Field

from rummikub._rules.ruleset import RuleSetName
from rummikub._server.protocol.basics import Incoming, Name, Outgoing, TableRules, WantedLevel
from rummikub._server.protocol.messages import Standing
from rummikub._server.protocol.people import Invitation, SentInvitation
from rummikub._server.protocol.position import GivenPosition
from rummikub._server.protocol.terms import Access, Level, Phase, RoomKind


class OpenSolo(Incoming):
    kind: Literal["solo"]
    computers: Annotated[list[WantedLevel], Field(min_length=1, max_length=5)]
    rules: TableRules | RuleSetName = "standard"
    match_me: bool = False
    """Once the visitor has a rating, seat as many computers of about that strength instead."""
    resume: bool = False
    """Return the visitor's unfinished room instead, if there is one."""
    replaces: Annotated[str, Field(pattern=r"^[A-Z0-9]{1,12}$")] | None = None
    """The code of a solo room that the visitor gives up for this one. A begun game there is resigned."""


class OpenPractice(GivenPosition):
    kind: Literal["practice"]
    level: WantedLevel = "casual"


class OpenFriends(Incoming):
    kind: Literal["friends"]
    access: Access = "link"
    name: Name
    rules: TableRules | RuleSetName = "standard"
    slow: bool = False
    """Whether the table is slow, if the rules have no clock."""


OpenRoom = Annotated[OpenSolo | OpenPractice | OpenFriends, Field(discriminator="kind")]


class MoveSeat(Incoming):
    key: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
    merge: bool = False
    """Take the seat although this device has one in the room, so that it then holds both."""


class RoomCode(Outgoing):
    code: str


class ListedPlayer(Outgoing):
    name: str
    level: Level | None
    """Set for a computer's own seat only."""
    yours: bool


class ListedRoom(Outgoing):
    code: str
    kind: RoomKind
    phase: Phase
    rules: RuleSetName
    players: list[ListedPlayer]
    your_turn: bool
    left: bool
    """Whether a computer plays for the visitor."""
    slow: bool
    clock_ms: int | None
    """The time left for this turn of a slow game with people."""
    updated_at: float
    """Seconds since 1970."""


class ListedGame(Outgoing):
    game_id: str
    code: str
    kind: RoomKind
    rules: RuleSetName
    players: list[ListedPlayer]
    winner: int
    scores: list[int]
    stand_ins: list[int]
    """The people's seats whose result is a computer's doing."""
    standings: list[Standing] | None
    """If this game ended a tournament."""
    resigned: list[int]
    """The seats that gave the game up."""
    finished_at: float


class VisitorGames(Outgoing):
    """Newest first."""

    unfinished: list[ListedRoom]
    past: list[ListedGame]


class SharedGame(Outgoing):
    code: str
    names: list[str]
    """Of the other people."""
    your_turn: bool


class WaitingGames(Outgoing):
    running: list[SharedGame]
    """Those with other people, which the visitor has not left. Newest first."""
    invitations: list[Invitation]
    sent: list[SentInvitation]
    """The invitations to the visitor's lobbies. One that is declined goes."""
    lobbies: list[str]
    """The codes of the visitor's tables that wait for a deal."""
    has_opponents: bool
    """Whether there is anybody who could invite the visitor."""
