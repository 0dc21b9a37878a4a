"""What a page sends over a room's socket."""

from typing import Annotated, Literal

from pydantic import Field

from rummikub._server.protocol.basics import Incoming, Name, SeatNumber, TableRules, TableText, WantedLevel
from rummikub._server.protocol.terms import Access, Reaction

LONGEST_MEMO = 8192


class BaseCommand(Incoming):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
    """Random, and the same when the command is sent again."""


class VersionedCommand(BaseCommand):
    version: Annotated[int, Field(ge=0, lt=2**31)]
    """The `version` of the view that the player acted on."""


class LayCommand(VersionedCommand):
    type: Literal["lay"]
    table: TableText


class DrawCommand(VersionedCommand):
    """Draws, or passes when the pool is empty."""

    type: Literal["draw"]


class ResignCommand(VersionedCommand):
    """Any player, at any time in a game. Before their first turn it calls the game off."""

    type: Literal["resign"]
    seat: SeatNumber | None = None
    """One of several seats at this device. Without it, the one that is next to move."""


class DraftCommand(VersionedCommand):
    """Saves a seat's unfinished turn and rack order, at any time in a game."""

    type: Literal["draft"]
    seat: SeatNumber
    table: TableText | None
    """The table as the player has it, or null if untouched. Others see it, and the clock plays it."""
    memo: Annotated[str, Field(max_length=LONGEST_MEMO, pattern=r"^[^\x00]*$")]
    """The page's own notes. Only this seat gets them back."""


class NextGameCommand(VersionedCommand):
    """Any player, once a game is over. After the last game of a match it starts a new match.

    Among strangers it asks for a rematch, which begins once all have.
    """

    type: Literal["next_game"]


class ToLobbyCommand(VersionedCommand):
    """The host of friends, once a game is over: ends the match, so that seats and rules can change."""

    type: Literal["to_lobby"]


class JoinCommand(BaseCommand):
    type: Literal["join"]
    name: Name


class RenameCommand(BaseCommand):
    type: Literal["rename"]
    seat: SeatNumber
    name: Name


class LeaveCommand(BaseCommand):
    """Frees the seat in the lobby. Later it hands the seat to a computer."""

    type: Literal["leave"]
    seat: SeatNumber | None = None
    """One of several seats at this device. Without it, all of them."""


class AddGuestCommand(BaseCommand):
    """A seated player, in the lobby: seats another person at the same device."""

    type: Literal["add_guest"]
    name: Name


class AddComputerCommand(BaseCommand):
    type: Literal["add_computer"]
    level: WantedLevel


class SetLevelCommand(BaseCommand):
    type: Literal["set_level"]
    seat: SeatNumber
    level: WantedLevel


class RemoveSeatCommand(VersionedCommand):
    """The host removes any seat but their last, and a player removes their own guests."""

    type: Literal["remove_seat"]
    seat: SeatNumber


class SetRulesCommand(BaseCommand):
    type: Literal["set_rules"]
    rules: TableRules
    slow: bool | None = None
    """Whether the table is slow, if the rules have no clock. Left out, it stays as it was."""


class SetAccessCommand(BaseCommand):
    """The host: whether those with the link may join, anybody who finds it in the list, or nobody more."""

    type: Literal["set_access"]
    access: Access


class ReadmitCommand(BaseCommand):
    """The host: lets those who were removed join again."""

    type: Literal["readmit"]


class StartCommand(BaseCommand):
    type: Literal["start"]


class HandOverCommand(BaseCommand):
    """Gives the seat of an absent or idle player to a computer."""

    type: Literal["hand_over"]
    seat: SeatNumber


class TakeBackCommand(BaseCommand):
    type: Literal["take_back"]
    seat: SeatNumber | None = None
    """As for `leave`."""


class ReactCommand(BaseCommand):
    type: Literal["react"]
    reaction: Reaction


class PingCommand(BaseCommand):
    type: Literal["ping"]


RoomCommand = (
    LayCommand
    | DrawCommand
    | ResignCommand
    | NextGameCommand
    | ToLobbyCommand
    | JoinCommand
    | RenameCommand
    | LeaveCommand
    | AddGuestCommand
    | AddComputerCommand
    | SetLevelCommand
    | RemoveSeatCommand
    | SetRulesCommand
    | SetAccessCommand
    | ReadmitCommand
    | StartCommand
    | HandOverCommand
    | TakeBackCommand
)
"""The commands that change a room."""

Command = Annotated[RoomCommand | DraftCommand | ReactCommand | PingCommand, Field(discriminator="type")]
