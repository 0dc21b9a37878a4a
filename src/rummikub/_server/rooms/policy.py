"""How each kind of room behaves. Code asks a room's policy, and never tests its kind."""

from dataclasses import dataclass, replace

from rummikub._server.protocol.basics import Phase, RoomKind


@dataclass(frozen=True, slots=True)
class Policy:
    kind: RoomKind
    """The name under which it is stored, and by which pages know it."""
    code_length: int
    is_shared: bool
    """Whether it has a lobby in which others may join, and seats can be left or handed to a computer."""
    has_host: bool
    """Whether one player sets up and starts. Otherwise any may."""
    clock_waits: bool
    """Whether the clock stops while no player has the room open."""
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
    has_host=False,
    clock_waits=True,
    is_rated=True,
    resumed_in=("playing", "over"),
    listed_in=("playing",),
)
PRACTICE = replace(SOLO, kind="practice", is_rated=False, resumed_in=(), then=SOLO)
FRIENDS = Policy(
    kind="friends",
    code_length=6,
    is_shared=True,
    has_host=True,
    clock_waits=False,
    is_rated=True,
    resumed_in=("playing",),
    listed_in=("lobby", "playing", "over"),
)

POLICIES: dict[RoomKind, Policy] = {policy.kind: policy for policy in (SOLO, PRACTICE, FRIENDS)}
