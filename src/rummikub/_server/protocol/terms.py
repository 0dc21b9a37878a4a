"""The protocol's sets of names. Rooms use them, and run in a browser too, where there is no Pydantic."""

from typing import TYPE_CHECKING, Literal

from rummikub._players.cast import NAMES

if TYPE_CHECKING:
    Level = str
else:
    Level = Literal[NAMES]
RoomKind = Literal["solo", "practice", "friends", "paired", "event"]
Access = Literal["link", "listed", "locked"]
Phase = Literal["lobby", "playing", "over"]
SeatLoss = Literal["left", "removed", "moved"]
Reaction = Literal["hello", "well_played", "wow", "oops", "thinking", "good_game"]
