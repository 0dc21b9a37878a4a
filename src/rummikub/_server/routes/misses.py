"""What a visitor missed in their latest games: wins, and patterns."""

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from rummikub._coach.record import Player, Record
from rummikub._coach.review.chances import missed_chances
from rummikub._coach.review.easiest import easiest_missed_win
from rummikub._coach.review.lessons import Miss, most_missed
from rummikub._rules.game import Game
from rummikub._rules.position import Position
from rummikub._server.protocol.coach import MissedWin, MissedWins, Situation
from rummikub._server.protocol.lessons import MissedPattern, MissedPatterns
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.policy import POLICIES
from rummikub._server.routes.cookie import known_player
from rummikub._server.routes.inputs import hub_of
from rummikub._server.routes.rating import visitor_rating
from rummikub._server.routes.searching import run_search
from rummikub._server.storage.games import load_finished_game
from rummikub._server.storage.lists import PastGame, past_games

router = APIRouter(prefix="/api/puzzles")

_GAMES_SEARCHED = 10
_GAMES_LISTED = 200
_MOST_REMEMBERED = 5000

# By game and seat. A finished game never changes, and these do not depend on the player's rating.
_misses: dict[tuple[str, int], list[Miss]] = {}


@router.get("/missed")
async def missed_wins(request: Request) -> MissedWins:
    database, player = hub_of(request).node.database, await known_player(request)
    if player is None:
        return MissedWins(wins=[])
    listed = await database.read(lambda db: _games_with_puzzles(db, player))
    games = [(past, game) for past in listed if (game := await _load(request, past))]
    return await run_search(request, lambda: _missed_wins(games))


@router.get("/patterns")
async def missed_patterns(request: Request) -> MissedPatterns:
    database, player = hub_of(request).node.database, await known_player(request)
    if player is None:
        return MissedPatterns(patterns=[], games=0, waiting=0)
    games = await database.read(lambda db: past_games(db, player, _GAMES_SEARCHED, counted=True))
    keys = [(past.game_id, past.seats[0]) for past in games]
    if unstudied := [past for past, key in zip(games, keys, strict=True) if key not in _misses]:
        await _study(request, unstudied[0])
    studied = [_misses[key] for key in keys if key in _misses]
    counts = most_missed((miss for misses in studied for miss in misses), await visitor_rating(request))
    return MissedPatterns(
        patterns=[MissedPattern(pattern=pattern, times=times) for pattern, times in counts],
        games=len(studied),
        waiting=len(keys) - len(studied),
    )


def _games_with_puzzles(connection: Connection, player: str) -> list[PastGame]:
    """Newest first. Games at a shared device are real though they do not count. Practice only fills up."""
    counted = past_games(connection, player, _GAMES_SEARCHED, counted=True)
    listed = {past.game_id: past for past in counted + past_games(connection, player, _GAMES_LISTED)}
    real_first = sorted(
        listed.values(), key=lambda past: (not POLICIES[past.summary.kind].is_rated, -past.finished_at)
    )
    return sorted(real_first[:_GAMES_SEARCHED], key=lambda past: -past.finished_at)


async def _load(request: Request, past: PastGame) -> Game | None:
    """None if it is damaged."""
    try:
        dealt, _ = await hub_of(request).node.database.read(lambda db: load_finished_game(db, past.game_id))
    except Refused:
        return None
    return dealt.game


def _missed_wins(games: list[tuple[PastGame, Game]]) -> MissedWins:
    found: dict[Position, float] = {}
    for past, game in games:
        if position := easiest_missed_win(game, past.seats):
            found.setdefault(position, past.finished_at)
    return MissedWins(
        wins=[MissedWin(position=Situation.of(position), finished_at=at) for position, at in found.items()]
    )


async def _study(request: Request, past: PastGame) -> None:
    game, seat = await _load(request, past), past.seats[0]
    try:
        misses = await run_search(request, lambda: _misses_in(game, seat)) if game else []
    except Refused as refused:
        # A game that takes too long is not tried again.
        if refused.refusal.code != "too_large":
            raise
        misses = []
    _misses[past.game_id, seat] = misses
    if len(_misses) > _MOST_REMEMBERED:
        del _misses[next(iter(_misses))]


def _misses_in(game: Game, seat: int) -> list[Miss]:
    turns = Record.of(game, (Player(),) * len(game.racks)).turns
    plays = (chance.easiest for chance in missed_chances(turns, seat))
    return [Miss(play.goal, play.pattern, play.difficulty) for play in plays]
