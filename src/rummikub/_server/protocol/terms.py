"""The protocol's sets of names. Rooms use them, and run in a browser too, where there is no Pydantic."""

from typing import TYPE_CHECKING, Literal

from rummikub._players.cast import NAMES

if TYPE_CHECKING:
    CastName = str
else:
    CastName = Literal[NAMES]
Level = str
"""A computer's name: one of the cast, or else that of a guest, which is an outside program."""
GuestFault = Literal["crash", "stall", "bad_answer", "illegal_move", "gone"]
RoomKind = Literal["solo", "practice", "offline", "friends", "paired", "event"]
Access = Literal["link", "listed", "locked"]
Phase = Literal["lobby", "playing", "over"]
SeatLoss = Literal["left", "removed", "moved"]
Reaction = Literal["hello", "well_played", "wow", "oops", "thinking", "good_game"]
