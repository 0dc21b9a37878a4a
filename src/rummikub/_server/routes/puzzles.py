"""Puzzles: by seed, by day, from a position, and from the visitor's own games."""

from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import TypeAdapter
from sqlalchemy import Connection

from rummikub._coach.puzzles.puzzle import Difficulty, Puzzle
from rummikub._coach.puzzles.series import daily, puzzle_for
from rummikub._coach.review.facts import missed_win, tidy_table
from rummikub._rules.errors import BadPosition
from rummikub._rules.game import Game
from rummikub._rules.position import Position
from rummikub._rules.position_json import table_to_json, tiles_to_json
from rummikub._server.protocol.basics import TableRules
from rummikub._server.protocol.coach import MissedWin, MissedWins, PuzzleView, Situation
from rummikub._server.protocol.position import GivenPosition
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.solver import SolverStep
from rummikub._server.routes.cookie import known_player
from rummikub._server.routes.fair_play import position_to_solve
from rummikub._server.routes.inputs import hub_of, read_body
from rummikub._server.routes.searching import run_search
from rummikub._server.storage.games import load_finished_game
from rummikub._server.storage.lists import PastGame, past_games
from rummikub._solver.steps import steps

router = APIRouter(prefix="/api/puzzles")

_POSITION = TypeAdapter(GivenPosition)
_GAMES_SEARCHED = 10
# A page's numbers are exact up to here.
_LARGEST_SEED = 2**53 - 1


@router.get("/daily")
async def daily_puzzle(request: Request, day: date | None = None) -> PuzzleView:
    day = day or _today()
    return (await seeded_puzzle(request, *daily(day))).model_copy(update={"day": day.isoformat()})


@router.get("/missed")
async def missed_wins(request: Request) -> MissedWins:
    player = await known_player(request)
    if player is None:
        return MissedWins(wins=[])
    games = await hub_of(request).node.database.read(lambda db: _latest_games(db, player))
    return await run_search(request, lambda: _missed_wins(games))


@router.get("/{level}/{seed}")
async def seeded_puzzle(
    request: Request, level: Difficulty, seed: Annotated[int, Path(ge=-_LARGEST_SEED, le=_LARGEST_SEED)]
) -> PuzzleView:
    view = await run_search(request, lambda: _view(puzzle_for(level, seed)), needs=None)
    return view.model_copy(update={"level": level, "seed": seed})


@router.post("")
async def puzzle_from_position(request: Request) -> PuzzleView:
    position = await position_to_solve(request, await read_body(request, _POSITION))
    return await run_search(request, lambda: _view(_solved(position)))


def _today() -> date:
    return datetime.now(UTC).date()


def _solved(position: Position) -> Puzzle:
    answer = tidy_table(position, position.rack)
    if answer is None:
        raise BadPosition("This is no puzzle: the whole rack cannot be laid.", "cannot_go_out")
    return Puzzle(position, answer)


def _view(puzzle: Puzzle) -> PuzzleView:
    return PuzzleView(
        position=_situation(puzzle.position),
        broken=table_to_json(puzzle.broken),
        steps=[SolverStep.of(step) for step in steps(puzzle.position, puzzle.answer)],
        today=_today().isoformat(),
    )


def _situation(position: Position) -> Situation:
    return Situation(
        table=table_to_json(position.table),
        rack=tiles_to_json(sorted(position.rack)),
        opened=position.opened,
        rules=TableRules.of(position.rules),
    )


def _latest_games(connection: Connection, player: str) -> list[tuple[PastGame, Game]]:
    games = []
    for past in past_games(connection, player, _GAMES_SEARCHED, counted=True):
        with suppress(Refused):
            games.append((past, load_finished_game(connection, past.game_id)[0].game))
    return games


def _missed_wins(games: list[tuple[PastGame, Game]]) -> MissedWins:
    return MissedWins(
        wins=[
            MissedWin(position=_situation(position), finished_at=past.finished_at)
            for past, game in games
            if (position := missed_win(game, past.seats))
        ]
    )
