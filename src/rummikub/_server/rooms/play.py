"""Dealing and playing in a room."""

from dataclasses import replace
from typing import Any, Protocol, cast

from rummikub._coach.matching import matching_computers
from rummikub._players.cast import is_guest
from rummikub._rules.actions import Action, Draw, Lay, Resign
from rummikub._rules.deal import Deal, LeadDraw, shuffled_deal
from rummikub._rules.errors import IllegalTurn
from rummikub._rules.errors import Refusal as TurnRefusal
from rummikub._rules.game import Game
from rummikub._rules.judge import change, judge_tiles
from rummikub._rules.match import Match
from rummikub._rules.tiles import Table, Tile
from rummikub._server.protocol.refusals import RefusalCode, Refused
from rummikub._server.rooms.requirements import require_own_seat, wrong_phase
from rummikub._server.rooms.room import STAND_IN, Dealt, Draft, Moment, Room, Seat, secret

# Long enough to follow one computer's turn before the next, where the page cannot set its own pace.
COMPUTER_PAUSE_SECONDS = 0.7


def deal_next(room: Room, moment: Moment) -> Room:
    """Deals the match's next game, or the first of a new match."""
    fresh = room.dealt is None or room.match_is_over
    room = replace(room, policy=room.policy.then or room.policy)
    match = Match.start(len(room.seats)) if fresh else room.match
    room = replace(room, seats=_matched_seats(room, match, moment.rating))
    leader, lead_draw = match.next_leader(room.rules, room.host_seat or 0, moment.random)
    deal = shuffled_deal(room.rules, len(room.seats), moment.random, leader)
    return start_game(replace(room, match=match), deal, lead_draw, moment)


def _matched_seats(room: Room, match: Match, rating: float | None) -> tuple[Seat, ...]:
    """A tournament keeps its opponents to its end. Otherwise a seat's total goes on under its new one."""
    if not room.match_me or rating is None or (match.games_played and match.length(room.rules)):
        return room.seats
    own, *others = room.seats
    present = [seat.level for seat in others if seat.level]
    return (own, *(Seat(level=level) for level in matching_computers(rating, present)))


def start_game(room: Room, deal: Deal, lead_draw: LeadDraw, moment: Moment) -> Room:
    number = room.games_dealt + 1
    game = Game.start(room.rules, deal)
    dealt = Dealt.start(secret(moment.random, 80), number, secret(moment.random), lead_draw, game)
    seats = tuple(_seat_for_a_new_game(seat, moment) for seat in room.seats)
    return _next_turn(
        room,
        moment.now,
        dealt=dealt,
        games_dealt=number,
        seats=seats,
        last_match=None,
        rematch=(),
        walked_away=(),
    )


def _seat_for_a_new_game(seat: Seat, moment: Moment) -> Seat:
    if is_guest(seat.level) and seat.level not in moment.guests:
        return Seat(level=STAND_IN)
    return replace(seat, stand_in_turns=0, fault=None)


def _next_turn(room: Room, now: float, **changes: Any) -> Room:
    stopped_at = None if room.clock_stopped_at is None else now
    changes |= {"turn_started": now, "clock_stopped_at": stopped_at, "called_off_by": None}
    return replace(room, version=room.version + 1, **changes)


def action_for(table: Table | None) -> Action:
    """The action of a player who ends the turn with `table`, or draws."""
    return Draw() if table is None else Lay(table)


def play(room: Room, action: Action, now: float) -> Room:
    assert room.dealt
    try:
        game = room.dealt.game.apply(action)
    except IllegalTurn as error:
        raise _refused(error.refusal) from None
    match = room.match.after(game.outcome, game.deal.leader) if game.outcome else room.match
    dealt, mover = replace(room.dealt, game=game), room.dealt.game.to_move
    if game.to_move == mover and not game.outcome:
        # Somebody else resigned. The turn goes on, with its clock and its draft.
        return replace(room, dealt=dealt)
    seat = room.seats[mover]
    if seat.player and seat.level and not isinstance(action, Resign):
        room = room.with_seat(mover, replace(seat, stand_in_turns=seat.stand_in_turns + 1))
    return _next_turn(room, now, dealt=dealt, match=match)


class SentDraft(Protocol):
    """What `draft_from` reads of a `draft` command."""

    seat: int
    version: int
    table: list[list[str]] | None
    memo: str


def draft_from(room: Room, player: str, command: SentDraft) -> Draft:
    """A stale draft, or one made out of turn, keeps its memo and loses its table."""
    require_own_seat(room, player, command.seat)
    if room.dealt is None:
        raise wrong_phase(room)
    game = room.running
    table = None
    if game and command.table is not None and (command.version, command.seat) == (room.version, game.to_move):
        table = tuple(tiles for tiles in read_table(command.table) if tiles)
        if refusal := judge_tiles(game.position.rack, change(game.table, table)):
            raise _refused(refusal)
    return Draft(room.dealt.id, min(command.version, room.version), table, command.memo)


def unfinished_table(room: Room, drafts: dict[int, Draft]) -> Table | None:
    """The table as the player to move has it, if they have touched it."""
    draft = drafts.get(game.to_move) if (game := room.running) else None
    return draft.table if draft and draft.version == room.version else None


def due_at(room: Room) -> float | None:
    """When the server must act by itself: for a computer, or for the clock."""
    game = room.running
    if game and room.seats[game.to_move].level:
        return room.turn_started + (COMPUTER_PAUSE_SECONDS if room.is_paced else 0)
    return room.deadline


def read_table(table: list[list[str]]) -> Table:
    return tuple(tuple(map(Tile, tiles)) for tiles in table)


def _refused(refusal: TurnRefusal) -> Refused:
    return Refused(cast(RefusalCode, refusal.code), refusal.message, refusal.details)
