"""What is shown of an event. Rounds, tables and games are numbered from 1, and players from 0."""

from typing import Literal

from rummikub._server.protocol.basics import Outgoing, TableRules
from rummikub._server.protocol.game_entry import GameEntry

Seating = Literal["mix", "standing"]
Source = Literal["table", "screen", "organiser"]


class ShownSettings(Outgoing):
    name: str
    rounds: int
    games: int
    seating: Seating
    final: bool
    rules: TableRules
    round_minutes: int | None
    on_screens: bool
    is_open: bool


class EventPlayer(Outgoing):
    name: str
    """No two look alike."""
    has_left: bool
    is_claimed: bool
    is_asked_for: bool
    """Whether a second device waits for the organiser's leave to take the name over."""


class EventTally(Outgoing):
    wins: int
    points: int
    games: int


class EventStanding(Outgoing):
    player: int
    rank: int
    tally: EventTally
    """Without the final."""
    final: EventTally | None


class EventTable(Outgoing):
    seats: list[int]
    """Also those who have left since."""
    points: list[int]
    on_screens: bool
    games: int
    played: int
    state: Literal["disputed", "unconfirmed", "confirmed"]
    is_corrected: bool
    version: int
    """It rises when one of its games changes."""


class PublicEvent(Outgoing):
    """The same for every visitor."""

    code: str
    revision: int
    origin: str | None
    """Where links to this event should point, if not at the page's own origin."""
    settings: ShownSettings
    round: int
    """The one being played: 0 before the first, and one more than `settings.rounds` in the final."""
    is_over: bool
    ends_at: float | None
    """When the round's time is up, in seconds since 1970."""
    players: list[EventPlayer]
    standings: list[EventStanding]
    seating: list[list[list[str]]]
    """Rounds, of tables, of names. A round to come is left out while its seats are yet to be drawn."""
    tables: list[list[EventTable]]
    """For each round."""
    can_draw_seats: bool
    """Whether people have joined since the seats were drawn."""


class EventVisitor(Outgoing):
    is_organiser: bool
    player: int | None
    """Whose name the visitor has claimed."""
    asks_for: int | None
    """Whose name the visitor waits to take over."""
    now: float
    """By the server's clock."""


class EventView(PublicEvent):
    you: EventVisitor


class ShownResult(Outgoing):
    seats: list[int]
    winner: int
    """A place in `seats`."""
    scores: list[int]
    source: Source
    entry: GameEntry | None
    """Null for a game on screens."""


class ShownGame(Outgoing):
    version: int
    result: ShownResult | None
    is_confirmed: bool
    earlier: list[ShownResult]
    """What was corrected or struck out, the oldest first."""
    rivals: list[ShownResult]
    """What others entered for the same game. The organiser decides."""
    game_id: str | None
    """For the review of a game on screens."""
    had_stand_in: bool


class TableGames(Outgoing):
    games: list[ShownGame]
    """One for each game of the round, played or not."""


class Entered(Outgoing):
    is_disputed: bool
    """The game had another result, which stands until the organiser decides."""


class OrganiserLink(Outgoing):
    link: str
    qr: list[str]
    """Rows of 0 and 1."""


class ListedEvent(Outgoing):
    code: str
    name: str
    is_organiser: bool
    is_over: bool
    updated_at: float


class VisitorEvents(Outgoing):
    events: list[ListedEvent]
    """The latest first."""
