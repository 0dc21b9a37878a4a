"""What makes and changes an event."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from rummikub._rules.names import clean_name
from rummikub._rules.ruleset import RuleSetName
from rummikub._server.protocol.basics import Incoming, TableRules
from rummikub._server.protocol.events import Seating
from rummikub._server.protocol.game_entry import GameEntry

FEWEST_PLAYERS, MOST_PLAYERS = 4, 200
MOST_AT_A_TABLE = 4
MOST_ROUNDS, MOST_GAMES = 20, 12
LONGEST_NAME, LONGEST_TITLE = 60, 100


def _visible(name: str) -> str:
    if not name:
        raise ValueError("a name needs at least one visible character")
    return name


# The room beyond a name's length is for the number that tells namesakes apart.
_Listed = Annotated[str, Field(max_length=LONGEST_NAME + 6), AfterValidator(clean_name)]
_Name = Annotated[_Listed, AfterValidator(_visible)]
_Names = Annotated[
    list[_Listed], Field(max_length=5 * MOST_PLAYERS), AfterValidator(lambda names: list(filter(None, names)))
]
_Player = Annotated[int, Field(ge=0, lt=10_000)]
_Number = Annotated[int, Field(ge=1, lt=10_000)]
_Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class EventSettings(Incoming):
    name: Annotated[
        str, Field(max_length=LONGEST_TITLE), AfterValidator(clean_name), AfterValidator(_visible)
    ]
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] = 3
    games: Annotated[int, Field(ge=1, le=MOST_GAMES)] = 1
    """In each round."""
    seating: Seating = "mix"
    final: bool = False
    """Whether the top four play one more round."""
    rules: TableRules | RuleSetName = "standard"
    round_minutes: Annotated[int, Field(ge=1, le=24 * 60)] | None = 45
    """The time is shown, and stops no game."""
    on_screens: bool = False
    """How tables play until the organiser switches them."""
    is_open: bool = False
    """Whether people may add their own names."""


class NewEvent(EventSettings):
    """Without any names it is open."""

    players: _Names = Field(default_factory=list)


class ChangeSettings(Incoming):
    type: Literal["change_settings"]
    settings: EventSettings


class AddPlayers(Incoming):
    type: Literal["add_players"]
    id: _Key
    """Random. Sent again with the same, the names are not added twice."""
    names: _Names


class RenamePlayer(Incoming):
    type: Literal["rename_player"]
    player: _Player
    name: _Name


class SetLeft(Incoming):
    type: Literal["set_left"]
    player: _Player
    has_left: bool


class MovePlayer(Incoming):
    """In the round being played."""

    type: Literal["move_player"]
    player: _Player
    table: _Number | None


class FreeName(Incoming):
    """Takes a name from its device. It goes to the one that asks for it, if any."""

    type: Literal["free_name"]
    player: _Player
    is_asked_for: bool = False
    """As the organiser saw it."""


class KeepName(Incoming):
    """Turns down the device that asks for a name."""

    type: Literal["keep_name"]
    player: _Player


class DrawSeats(Incoming):
    """For the rounds to come, after people have joined. Starting a round does so too."""

    type: Literal["draw_seats"]


class GoToRound(Incoming):
    """Starts the next round, or goes back from one that has no result. From the end it goes back too."""

    type: Literal["go_to_round"]
    round: Annotated[int, Field(ge=0, le=MOST_ROUNDS + 1)]


class Finish(Incoming):
    type: Literal["finish"]


class SetTime(Incoming):
    type: Literal["set_time"]
    seconds_left: Annotated[int, Field(ge=0, le=24 * 3600)]


class SwitchTable(Incoming):
    """For this round and those after it."""

    type: Literal["switch_table"]
    round: _Number
    table: _Number
    on_screens: bool


class ConfirmResults(Incoming):
    """Those that nobody disputes, and that were there at `revision`."""

    type: Literal["confirm_results"]
    revision: int
    round: _Number
    table: _Number | None = None


class _AboutGame(Incoming):
    round: _Number
    table: _Number
    game: _Number
    version: int
    """The game's, as its sender saw it."""


class StrikeResult(_AboutGame):
    type: Literal["strike_result"]


class SettleDispute(_AboutGame):
    """Of the first rival result: drops it, puts it in the place of the one that stands, or counts both."""

    type: Literal["settle_dispute"]
    keep: Literal["standing", "rival", "both"]


class EndSharing(Incoming):
    """Ends the organiser's link, and what it gave to other devices."""

    type: Literal["end_sharing"]


class JoinEvent(Incoming):
    type: Literal["join"]
    name: _Name


class ClaimName(Incoming):
    """Asks the organiser for a name that another device has. Null gives up the visitor's name."""

    type: Literal["claim_name"]
    player: _Player | None


class UseOrganiserLink(Incoming):
    type: Literal["use_organiser_link"]
    key: _Key


class EnterResult(_AboutGame):
    seats: Annotated[list[_Player], Field(max_length=6)]
    entry: GameEntry
    key: _Key | None = None
    """From the table's QR code. The organiser and the table's players need none."""

    @model_validator(mode="after")
    def _has_a_rack_for_each_seat(self) -> Self:
        if not len(self.entry.racks) == len(self.seats) == len(set(self.seats)):
            raise ValueError("each seat needs a player of its own, and a rack or null")
        if len(self.entry.racks_by_seat()) > MOST_AT_A_TABLE:
            raise ValueError(f"a game has at most {MOST_AT_A_TABLE} players")
        return self


VisitorCommand = JoinEvent | ClaimName | UseOrganiserLink
OrganiserCommand = (
    ChangeSettings
    | AddPlayers
    | RenamePlayer
    | SetLeft
    | MovePlayer
    | FreeName
    | KeepName
    | DrawSeats
    | GoToRound
    | Finish
    | SetTime
    | SwitchTable
    | ConfirmResults
    | StrikeResult
    | SettleDispute
    | EndSharing
)
EventCommand = Annotated[VisitorCommand | OrganiserCommand, Field(discriminator="type")]
