"""A room: who sits where, under which rules, and the game that they are playing."""

from __future__ import annotations

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import TYPE_CHECKING

from rummikub._rules.deal import LeadDraw
from rummikub._rules.game import Game
from rummikub._rules.match import Match
from rummikub._rules.ruleset import Rules
from rummikub._rules.tiles import Table, format_tiles
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.terms import Access, GuestFault, Level, Phase, SeatLoss
from rummikub._server.rooms.policy import Policy

if TYPE_CHECKING:
    from rummikub._server.protocol.messages import Standing

IDLE_SECONDS = 120
AWAY_SECONDS = 60
"""Long enough to send a link from another app, or to ride through a tunnel."""
_SLOW_SECONDS = 3600
STAND_IN: Level = "casual"


@dataclass(frozen=True, slots=True)
class Seat:
    name: str = ""
    player: str | None = None
    """A player's id, or None for a computer's own seat."""
    level: Level | None = None
    """Set while a computer plays the seat."""
    key: str | None = None
    stand_in_turns: int = 0
    """The turns that a computer has played for this person in the latest game."""
    fault: GuestFault | None = None
    """Why a guest did not play its latest turn."""


@dataclass(frozen=True, slots=True)
class Dealt:
    """A game with what the room knows of its deal."""

    id: str
    number: int
    salt: str
    lead_draw: LeadDraw
    game: Game
    commitment: str

    @staticmethod
    def start(game_id: str, number: int, salt: str, lead_draw: LeadDraw, game: Game) -> Dealt:
        commitment = hashlib.sha256(f"{salt}:{format_tiles(game.deal.shuffle)}".encode()).hexdigest()
        return Dealt(game_id, number, salt, lead_draw, game, commitment)


@dataclass(frozen=True, slots=True)
class Draft:
    """A seat's unfinished turn, and its page's notes."""

    game_id: str
    version: int
    table: Table | None
    memo: str


@dataclass(frozen=True, slots=True)
class EventPlace:
    """The table of an event for which a room plays."""

    code: str
    round: int
    table: int
    entrants: tuple[int, ...]
    """For each seat."""
    games: int
    """How many the room is to play."""
    is_closed: bool = False
    """Whether the event has gone on without the room, which then only finishes its game."""


@dataclass(frozen=True, slots=True)
class Moment:
    """All that a change may know of the world outside the room."""

    now: float
    """Play time: seconds that pass only while a server is up."""
    random: Random
    present: Collection[str] = ()
    away_since: Mapping[str, float] = field(default_factory=dict)
    """For each seated player who is not connected."""
    rating: float | None = None
    """That of the player who acts, if the room matches its computers to it and they have one."""
    blocked: Collection[str] = ()
    """For a player who joins: those whom they have blocked, or who have blocked them."""
    guests: Collection[Level] = ()
    """The outside programs that this node offers."""

    def gone_at(self, player: str | None) -> float | None:
        """When the others need wait no longer for a player who is not connected."""
        return self.away_since[player] + AWAY_SECONDS if player and player in self.away_since else None


@dataclass(frozen=True, slots=True)
class Room:
    code: str
    policy: Policy
    rules: Rules
    seats: tuple[Seat, ...]
    host: str | None
    """None if the policy has no host."""
    match: Match = field(default_factory=lambda: Match.start(0))
    dealt: Dealt | None = None
    games_dealt: int = 0
    turn_started: float = 0
    version: int = 0
    """What a command must have seen: it rises with each turn, each deal and each removed seat."""
    revision: int = 0
    """What a write must have seen: it rises with every stored change."""
    answered: tuple[str, ...] = ()
    """Digests of the latest commands that were carried out."""
    clock_stopped_at: float | None = None
    away_host: str | None = None
    """A host who was replaced while away, and is host again on returning."""
    seat_losses: tuple[tuple[str, SeatLoss], ...] = ()
    """The latest players to lose their seats, and why."""
    last_match: list[Standing] | None = None
    """Kept in the lobby that follows a match."""
    match_me: bool = False
    called_off_by: str | None = None
    access: Access = "link"
    removed: tuple[str, ...] = ()
    """The players whom the host has removed, who stay out."""
    rematch: tuple[str, ...] = ()
    """The players who have asked for another game, where all must."""
    walked_away: tuple[str, ...] = ()
    """The players who left the latest game without resigning, or called it off."""
    slow_without_clock: bool = False
    event: EventPlace | None = None

    @property
    def phase(self) -> Phase:
        if self.dealt is None:
            return "lobby"
        return "over" if self.dealt.game.outcome else "playing"

    @property
    def running(self) -> Game | None:
        return self.dealt.game if self.dealt and not self.dealt.game.outcome else None

    @property
    def mover(self) -> str | None:
        """The player whom the game waits for, if it waits for a person."""
        seat = self.seats[game.to_move] if (game := self.running) else None
        return seat.player if seat and not seat.level else None

    @property
    def turns_played(self) -> int:
        """In the latest game."""
        return len(self.dealt.game.actions) if self.dealt else 0

    @property
    def was_played_in(self) -> bool:
        return self.turns_played > 0 or self.games_dealt > (1 if self.dealt else 0)

    @property
    def match_length(self) -> int | None:
        """The number of games, or None if the match is open-ended."""
        if self.event:
            return self.event.games
        return len(self.seats) if self.rules.one_game_per_player else None

    @property
    def match_is_over(self) -> bool:
        return self.match_length is not None and self.match.games_played >= self.match_length

    @property
    def players(self) -> set[str]:
        return {seat.player for seat in self.seats if seat.player}

    @property
    def host_seat(self) -> int | None:
        """A player who has a room to themselves is shown as its host."""
        if not self.policy.is_shared:
            return 0
        return next(iter(self.seats_of(self.host)), None) if self.host else None

    @property
    def follows_presence(self) -> bool:
        """Whether it matters who is connected, so that other nodes need to know."""
        return self.policy.is_shared or self.clock_can_stop

    @property
    def is_slow(self) -> bool:
        """Whether a turn lasts so long that nobody is expected to stay at the table."""
        return is_slow(self.rules.clock_seconds, self.slow_without_clock)

    @property
    def is_listed(self) -> bool:
        return self.access == "listed" and self.dealt is None and len(self.seats) < self.rules.most_seats

    @property
    def clock_can_stop(self) -> bool:
        return self.policy.absence == "clock_waits" and self.rules.clock_seconds is not None

    @property
    def is_paced(self) -> bool:
        """Whether the server spaces out the computers' turns. A lone page with no clock does so itself."""
        return self.policy.is_shared or self.rules.clock_seconds is not None

    @property
    def deadline(self) -> float | None:
        clock = self.rules.clock_seconds
        return self.turn_started + clock if clock and self.running and self.clock_stopped_at is None else None

    @property
    def still_in(self) -> set[str]:
        """The players who have neither left nor resigned."""
        resigned = self.dealt.game.resigned if self.dealt else frozenset()
        seats = (seat for index, seat in enumerate(self.seats) if index not in resigned)
        return {seat.player for seat in seats if seat.player and not seat.level}

    def has_timed_out(self, index: int) -> bool:
        """Whether the clock ended the seat's latest turn in the running game."""
        history = game.history if (game := self.running) else ()
        return next((turn.timed_out for turn in reversed(history) if turn.seat == index), False)

    def seats_of(self, player: str) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.player == player]

    def seat_at(self, index: int) -> Seat:
        if index >= len(self.seats):
            raise Refused("no_such_seat", f"There is no seat {index} in this room.")
        return self.seats[index]

    def with_seat(self, index: int, seat: Seat) -> Room:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))


def is_slow(clock_seconds: int | None, slow_without_clock: bool) -> bool:
    return slow_without_clock if clock_seconds is None else clock_seconds >= _SLOW_SECONDS


def secret(random: Random, bits: int = 128) -> str:
    return f"{random.getrandbits(bits):0{bits // 4}x}"
