"""How computers behave at the table: their pauses and reactions.

Both follow from what everybody has seen. So they give no tile away, need no storage, and are the same on
every node.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from rummikub._players.difficulty import difficulty
from rummikub._rules.actions import Turn
from rummikub._rules.game import Game
from rummikub._rules.position import Position
from rummikub._rules.tiles import Table
from rummikub._server.protocol.terms import Reaction
from rummikub._server.rooms.room import Room

if TYPE_CHECKING:
    from rummikub._server.protocol.messages import SeatReaction, TurnManners

LONGEST_PAUSE_SECONDS = 0.7
# Difficulties: an addition stays under the first, and breaking one set of a full table passes the second.
_EASY, _CLEVER, _HARDEST = 500, 800, 1700
_MANY_TILES = 8
_UNLUCKY_DRAWS = 5


def pause_seconds(before: Table, after: Table) -> float:
    """How much longer than over an easy move a computer seems to think."""
    share = (_difficulty(before, after) - _EASY) / (_HARDEST - _EASY)
    return LONGEST_PAUSE_SECONDS * min(1, max(0, share))


def latest_manners(room: Room) -> list[TurnManners]:
    """For the last round, which is as far back as a page plays. A stand-in speaks for nobody."""
    computers = [index for index, seat in enumerate(room.seats) if seat.player is None]
    if not (room.dealt and computers):
        return []
    game = room.dealt.game
    manners: list[TurnManners] = []
    for index in range(len(game.history))[-len(room.seats) :]:
        turn = game.history[index]
        page_pauses = turn.kind == "lay" and turn.seat in computers and not room.is_paced
        pause = pause_seconds(_table_before(game, index), turn.table) if page_pauses else 0
        reaction = _reaction(room, game, index, computers)
        if pause or reaction:
            manners.append({"turn": index, "pause_ms": round(pause * 1000), "reaction": reaction})
    return manners


def _reaction(room: Room, game: Game, index: int, computers: Sequence[int]) -> SeatReaction | None:
    seat = game.history[index].seat
    if room.games_dealt == 1 and seat == computers[0] and not _earlier_turns(game, index):
        return {"seat": seat, "reaction": "hello"}
    occasion = _occasion(game, index, by_computer=seat in computers)
    if occasion is None:
        return None
    reaction, chance = occasion
    random = Random(f"{room.code}:{room.games_dealt}:{index}")
    speaker = seat if seat in computers else random.choice(computers)
    return {"seat": speaker, "reaction": reaction} if random.random() < chance else None


def _occasion(game: Game, index: int, *, by_computer: bool) -> tuple[Reaction, float] | None:
    """What a computer might say of a turn, and how often it does."""
    turn = game.history[index]
    if game.outcome and index == len(game.history) - 1:
        return ("good_game", 1) if turn.kind != "resign" else None
    if by_computer:
        run = [turn, *_earlier_turns(game, index)][: _UNLUCKY_DRAWS + 1]
        # Only the draw that makes the run so long, and not each one after it.
        is_unlucky = [past.kind == "draw" for past in run] == [True] * _UNLUCKY_DRAWS + [False]
        return ("oops", 0.4) if is_unlucky else None
    if len(turn.laid) >= _MANY_TILES:
        return "wow", 0.7
    if turn.laid and _difficulty(_table_before(game, index), turn.table) >= _CLEVER:
        return "well_played", 0.25
    return None


def _earlier_turns(game: Game, index: int) -> list[Turn]:
    """Of the seat that took this turn, the latest first, and no more than a run of draws needs."""
    recent = game.history[max(0, index - _UNLUCKY_DRAWS * len(game.racks)) : index]
    return [turn for turn in reversed(recent) if turn.seat == game.history[index].seat]


def _table_before(game: Game, index: int) -> Table:
    return game.history[index - 1].table if index else game.deal.table


# Each turn is in the views of a whole round.
@lru_cache(maxsize=1024)
def _difficulty(before: Table, after: Table) -> float:
    return difficulty(Position(before, ()), after)
