"""How each kind of room behaves. Code asks a room's policy, and never tests its kind."""

from dataclasses import dataclass, replace
from typing import Literal

from rummikub._server.protocol.terms import Phase, RoomKind


@dataclass(frozen=True, slots=True)
class Policy:
    kind: RoomKind
    """The name under which it is stored, and by which pages know it."""
    code_length: int
    is_shared: bool
    """Whether people on several devices play in it."""
    has_lobby: bool
    """Whether players seat themselves. Otherwise seats and rules are fixed when it is opened."""
    has_host: bool
    """Whether one player sets up and starts. Otherwise any may."""
    absence: Literal["clock_waits", "stand_in", "resigns"]
    """What follows when a player is away: the clock stops, a computer may take over, or they lose."""
    is_rated: bool
    """Whether its games count towards a player's rating and figures."""
    resumed_in: tuple[Phase, ...]
    """When the front page returns to it."""
    listed_in: tuple[Phase, ...]
    """When it is among a player's unfinished games."""
    then: "Policy | None" = None
    """What the room becomes after its first game, if it changes."""


SOLO = Policy(
    kind="solo",
    # Nobody types these codes, and they are far more, so they stay out of the short ones' way.
    code_length=12,
    is_shared=False,
    has_lobby=False,
    has_host=False,
    absence="clock_waits",
    is_rated=True,
    resumed_in=("playing", "over"),
    listed_in=("playing",),
)
PRACTICE = replace(SOLO, kind="practice", is_rated=False, resumed_in=(), then=SOLO)
# The device knew the deal.
OFFLINE = replace(SOLO, kind="offline", is_rated=False)
FRIENDS = Policy(
    kind="friends",
    code_length=6,
    is_shared=True,
    has_lobby=True,
    has_host=True,
    absence="stand_in",
    is_rated=True,
    resumed_in=("playing",),
    listed_in=("lobby", "playing", "over"),
)
PAIRED = replace(SOLO, kind="paired", is_shared=True, absence="resigns", resumed_in=("playing",))
# Unrated, since a rating would put the name from an organiser's list on the leaderboard.
EVENT = replace(PAIRED, kind="event", absence="stand_in", is_rated=False)

POLICIES: dict[RoomKind, Policy] = {
    policy.kind: policy for policy in (SOLO, PRACTICE, OFFLINE, FRIENDS, PAIRED, EVENT)
}
