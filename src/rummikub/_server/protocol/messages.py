"""What the server sends over a room's socket."""

from typing import Literal, NotRequired

from pydantic import with_config
from typing_extensions import TypedDict

from rummikub._rules.scoring import Ending
from rummikub._server.protocol.basics import Outgoing, TableRules
from rummikub._server.protocol.refusals import Refusal
from rummikub._server.protocol.terms import Access, GuestFault, Level, Phase, Reaction, RoomKind, SeatLoss

# A view is built for every socket at every move, so its parts are typed dicts, which nothing validates.
_view_part = with_config(Outgoing.model_config)


@_view_part
class GuestSeat(TypedDict):
    fault: GuestFault | None
    """Why it did not play its latest turn. It drew, or if it is `gone`, a stand-in played."""


@_view_part
class Player(TypedDict):
    name: str
    """Empty for a computer and for a solo player: the page names those in its own language."""
    human: bool
    level: Level | None
    """Set for a computer, and for a person's seat while a computer stands in."""
    yours: bool
    host: bool
    connected: bool
    wants_rematch: bool
    hand_over_in_ms: int | None
    """The time until others may give this seat to a computer, if its player is away or is to move."""
    total: int
    wins: int
    rank: int
    guest: NotRequired[GuestSeat]
    """For an outside program. No game with one is rated."""


@_view_part
class Standing(TypedDict):
    """A seat's result in a match that has ended."""

    name: str
    level: Level | None
    """Set for a computer's own seat only."""
    total: int
    wins: int
    rank: int


@_view_part
class PastTurn(TypedDict):
    seat: int
    kind: Literal["lay", "draw", "pass", "resign"]
    table: list[list[str]] | None
    """The table after a lay."""
    laid: list[str]
    drawn: int
    timed_out: bool


@_view_part
class SeatReaction(TypedDict):
    seat: int
    reaction: Reaction


@_view_part
class TurnManners(TypedDict):
    """What the computers add to a turn when the page shows it."""

    turn: int
    """Its index in the whole game."""
    pause_ms: int
    """A further wait before it, as the move was hard."""
    reaction: SeatReaction | None
    """Said after it."""


@_view_part
class LeadTile(TypedDict):
    seat: int
    tile: str


@_view_part
class SavedDraft(TypedDict):
    version: int
    """The view version at which it was saved. If that is past, only the rack order still holds."""
    memo: str


@_view_part
class Hand(TypedDict):
    """The private part of a view."""

    seat: int
    """With several seats at one device, the one that moves next."""
    rack: list[str]
    drawn: list[str]
    """What this seat drew in its last turn."""
    last_drawn: list[str]
    """With several seats at one device, what the one that moved last drew. Otherwise empty."""
    draft: SavedDraft | None


@_view_part
class GameResult(TypedDict):
    game_id: str
    winner: int
    ending: Ending
    scores: list[int]
    racks: list[list[str]]
    salt: str
    shuffle: list[str]
    """The racks as dealt, in seat order, and then the pool in the order of drawing."""


@_view_part
class GameView(TypedDict):
    number: int
    """Counts the games of this room from 1, across matches."""
    commitment: str
    """The hex SHA-256 of the salt, a colon, and the shuffle with spaces between its tiles."""
    leader: int
    lead_draw: list[list[LeadTile]]
    first_table: list[list[str]]
    table: list[list[str]]
    pool: int
    tile_counts: list[int]
    opened: list[bool]
    resigned: list[bool]
    to_move: int
    passes: int
    turns_from: int
    """`turns` starts at this index: 0 on a new socket or in a new game, later only what is new."""
    turns: list[PastTurn]
    manners: list[TurnManners]
    """For those turns of the last round that have any."""
    preview: list[list[str]] | None
    """The table as the player to move has it so far."""
    clock_ms: int | None
    """The time left for this turn."""
    idle_in_ms: int
    """The time until the player to move counts as idle, and can be handed over although connected."""
    hand: Hand | None
    result: GameResult | None


@_view_part
class RoomEvent(TypedDict):
    code: str
    round: int
    table: int
    is_closed: bool
    """Whether the event has gone on without this room, which then only finishes its game."""


@_view_part
class RoomView(TypedDict):
    type: Literal["view"]
    code: str
    kind: RoomKind
    phase: Phase
    version: int
    """Rises with each turn, each deal and each removed seat. A resignation out of turn leaves it."""
    rules: TableRules
    players: list[Player]
    watchers: int
    games_played: int
    match_length: int | None
    match_over: bool
    origin: str | None
    """Where links to this room should point, if not at the page's own origin."""
    seat_key: str | None
    """The secret that moves the visitor's seat to another device."""
    seat_loss: SeatLoss | None
    """Why a visitor who had a seat is now watching."""
    last_match: list[Standing] | None
    """In the lobby, how the match before it ended."""
    slow: bool
    """Whether players come and go between their turns, so that being away costs nothing."""
    access: Access
    removed: int
    """How many were removed by the host, and cannot join again."""
    match_me: bool
    """Whether the computers are chosen for the player's rating before each game."""
    called_off_by: str | None
    """The name of whoever gave up the last game before their first turn, until the next turn is played."""
    game: GameView | None
    event: NotRequired[RoomEvent]
    """Only at a table of an event."""
    guests: NotRequired[list[Level]]
    """The outside programs that this server offers among the computers, if any."""


class Answer(Outgoing):
    """One for each command, sent after the commit and after the view that it caused."""

    type: Literal["answer"] = "answer"
    id: str | None
    refusal: Refusal | None


class Preview(Outgoing):
    type: Literal["preview"] = "preview"
    version: int
    table: list[list[str]] | None


class DraftSaved(Outgoing):
    """Tells a seat's other tabs of its new draft."""

    type: Literal["draft"] = "draft"
    seat: int
    draft: SavedDraft


class Reacted(Outgoing):
    type: Literal["reaction"] = "reaction"
    seat: int
    reaction: Reaction


class Saving(Outgoing):
    """The server has lost its database, so that play and clocks stand still, or it has it back."""

    type: Literal["saving"] = "saving"
    ok: bool


class Closing(Outgoing):
    """The last message before the server closes a socket. Only `unavailable` and `too_many` pass."""

    type: Literal["closing"] = "closing"
    refusal: Refusal


Message = RoomView | Answer | Preview | DraftSaved | Reacted | Saving | Closing
