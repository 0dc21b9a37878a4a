"""A game with real tiles, as it is written on a score sheet."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rummikub._rules.ruleset import FEWEST_SEATS, Rules
from rummikub._rules.scoring import CountedRack, FinalRacks, rack_sum
from rummikub._rules.tiles import Tile
from rummikub._server.protocol.basics import MOST_TILES, Incoming, SeatNumber, TileText

MOST_PLAYERS = 6


class RackEntry(Incoming):
    """What one player was left with. It is worth `sum` and `tiles` together."""

    sum: Annotated[int, Field(ge=0, le=999)] = 0
    tiles: list[TileText] = Field(default_factory=list, max_length=MOST_TILES)
    size: Annotated[int, Field(ge=1, le=MOST_TILES)] | None = None
    """The number of tiles, if `tiles` does not hold them all. It decides a tie in a blocked game."""
    opening: Literal["opened", "never", "held_back"] = "opened"
    """`held_back` is for a player who never opened, although they could have."""
    resigned: bool = False


class GameEntry(Incoming):
    went_out: SeatNumber | None
    """The winner's seat, or null for a blocked game."""
    racks: Annotated[list[RackEntry | None], Field(max_length=MOST_PLAYERS)]
    """One for each seat: null for a player who sat this game out."""
    leader: SeatNumber | None = None
    """Who began. It decides a blocked game whose lowest racks tie in sum and size."""

    @model_validator(mode="after")
    def _can_be_scored(self) -> Self:
        racks = self.racks_by_seat()
        to_the_end = [seat for seat, rack in racks.items() if not rack.resigned]
        if len(racks) < FEWEST_SEATS:
            raise ValueError("a game needs two players")
        if self.went_out is None and len(to_the_end) < FEWEST_SEATS:
            raise ValueError("a blocked game needs two players who played to the end")
        if self.went_out is not None and self.went_out not in to_the_end:
            raise ValueError("the winner must have played to the end")
        if self.leader is not None and self.leader not in racks:
            raise ValueError("the leader must have played")
        return self

    def racks_by_seat(self) -> dict[int, RackEntry]:
        return {seat: rack for seat, rack in enumerate(self.racks) if rack}


@dataclass(frozen=True, slots=True)
class ScoredGame:
    winner: int
    scores: tuple[int | None, ...]
    """None for a player who sat the game out."""


def score_entry(entry: GameEntry, rules: Rules) -> ScoredGame:
    seats, racks = zip(*entry.racks_by_seat().items(), strict=True)
    final = FinalRacks(
        rules,
        [
            CountedRack(rack.sum + rack_sum(map(Tile, rack.tiles), rules), rack.size or len(rack.tiles))
            for rack in racks
        ],
        opened=[rack.opening == "opened" for rack in racks],
        leader=0 if entry.leader is None else seats.index(entry.leader),
        held_back=frozenset(at for at, rack in enumerate(racks) if rack.opening == "held_back"),
        resigned=frozenset(at for at, rack in enumerate(racks) if rack.resigned),
    )
    outcome = final.blocked() if entry.went_out is None else final.went_out(seats.index(entry.went_out))
    scores = dict(zip(seats, outcome.scores, strict=True))
    return ScoredGame(seats[outcome.winner], tuple(scores.get(seat) for seat in range(len(entry.racks))))
