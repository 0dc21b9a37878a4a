"""Reviews of finished games. The facts come first; lessons, luck and estimates are asked for afterwards."""

import time
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import TypeAdapter

from rummikub._coach.record import PlayedTurn, Player, Record, write_record
from rummikub._coach.record_reader import LARGEST_RECORD, read_record
from rummikub._coach.review.chances import Play
from rummikub._coach.review.easiest import easiest_table
from rummikub._coach.review.estimate import estimate_turn
from rummikub._coach.review.facts import Fact, facts
from rummikub._coach.review.lessons import advise
from rummikub._coach.review.luck import luck_by_seat
from rummikub._rules.errors import BadPosition
from rummikub._rules.position import Position
from rummikub._rules.position_json import table_to_json, tiles_to_json
from rummikub._rules.tiles import Tile, Tiles
from rummikub._server.protocol.basics import TableRules
from rummikub._server.protocol.coach import (
    AskMove,
    GameLuck,
    GameReview,
    ReviewedTurn,
    SeatLuck,
    Situation,
    SomeEstimates,
    TidyMove,
    TurnEstimate,
)
from rummikub._server.protocol.lessons import SeatLessons, TaughtPlay
from rummikub._server.protocol.requests import ListedPlayer
from rummikub._server.protocol.solver import SolverStep
from rummikub._server.routes.cookie import known_player
from rummikub._server.routes.fair_play import position_to_solve
from rummikub._server.routes.inputs import hub_of, read_body, read_bytes
from rummikub._server.routes.rating import visitor_rating
from rummikub._server.routes.searching import run_search
from rummikub._server.storage.games import load_finished_game
from rummikub._server.storage.lists import seats_in_game
from rummikub._solver.steps import steps

router = APIRouter(prefix="/api/reviews")

_ASK_MOVE = TypeAdapter(AskMove)
_SECONDS_A_BATCH = 0.6


@router.get("/{game_id}")
async def review_game(game_id: str, request: Request) -> GameReview:
    database, player = hub_of(request).node.database, await known_player(request)
    dealt, summary = await database.read(lambda db: load_finished_game(db, game_id))
    own = await database.read(lambda db: seats_in_game(db, player, game_id)) if player else []
    players = tuple(map(Player, summary.names, summary.levels))
    return await run_search(request, lambda: _review(Record.of(dealt.game, players), own))


@router.post("")
async def review_record(request: Request) -> GameReview:
    content = await read_bytes(request, LARGEST_RECORD)
    return await run_search(request, lambda: _review(read_record(content), []))


@router.post("/move")
async def tidy_move(request: Request) -> TidyMove:
    asked = await read_body(request, _ASK_MOVE)
    position, laid = await position_to_solve(request, asked.position), tuple(map(Tile, asked.laid))
    return await run_search(request, lambda: _tidy_move(position, laid))


@router.post("/lessons")
async def lessons(request: Request, seat: Annotated[int, Query(ge=0)]) -> SeatLessons:
    content, rating = await read_bytes(request, LARGEST_RECORD), await visitor_rating(request)
    return await run_search(request, lambda: _lessons(read_record(content), seat, rating))


@router.post("/luck")
async def luck(request: Request) -> GameLuck:
    content = await read_bytes(request, LARGEST_RECORD)
    return await run_search(request, lambda: _luck(read_record(content)))


@router.post("/estimates")
async def estimates(
    request: Request, seat: Annotated[int, Query(ge=0)], start: Annotated[int, Query(ge=0)] = 0
) -> SomeEstimates:
    content = await read_bytes(request, LARGEST_RECORD)
    return await run_search(request, lambda: _estimates(read_record(content), seat, start))


def _review(record: Record, own: list[int]) -> GameReview:
    start = record.start
    return GameReview(
        record=write_record(record),
        rules=TableRules.of(start.rules),
        players=[
            ListedPlayer.model_validate({"name": player.name, "level": player.level, "yours": seat in own})
            for seat, player in enumerate(record.players)
        ],
        table=table_to_json(start.table),
        racks=table_to_json(start.racks),
        opened=list(start.opened),
        turns=list(map(_reviewed, record.turns, facts(record.turns))),
        winner=record.outcome.winner,
        scores=list(record.outcome.scores),
    )


def _reviewed(turn: PlayedTurn, fact: Fact) -> ReviewedTurn:
    return ReviewedTurn(
        seat=turn.seat,
        table=table_to_json(turn.after.table) if turn.laid else None,
        laid=tiles_to_json(turn.laid),
        drawn=tiles_to_json(turn.drawn),
        timed_out=turn.after.history[-1].timed_out,
        finding=fact.finding,
        playable=tiles_to_json(fact.playable),
        interest=fact.interest,
    )


def _tidy_move(position: Position, laid: Tiles) -> TidyMove:
    table = easiest_table(position, laid)
    if table is None:
        raise BadPosition("No legal move lays just these tiles.", "no_such_move")
    return TidyMove(table=table_to_json(table), steps=list(map(SolverStep.of, steps(position, table))))


def _lessons(record: Record, seat: int, rating: float) -> SeatLessons:
    if seat >= len(record.players):
        raise BadPosition(f"This game has seats 0 to {len(record.players) - 1}.", "no_such_seat")
    advice = advise(record.turns, seat, rating)
    return SeatLessons(
        best=_taught(advice.best, 1) if advice.best else None,
        lessons=[_taught(*lesson) for lesson in advice.lessons],
        overlooked_wins=advice.overlooked_wins,
    )


def _taught(play: Play, turns_open: int) -> TaughtPlay:
    return TaughtPlay(
        turn=play.turn,
        goal=play.goal,
        pattern=play.pattern,
        position=Situation.of(play.position),
        laid=tiles_to_json(play.laid),
        steps=list(map(SolverStep.of, steps(play.position, play.table))),
        turns_open=turns_open,
    )


def _luck(record: Record) -> GameLuck:
    return GameLuck(
        seats=[
            SeatLuck(draws=luck.draws, helpful=luck.helpful, expected=luck.expected, fortune=luck.fortune)
            for luck in luck_by_seat(record.turns, len(record.players))
        ]
    )


def _estimates(record: Record, seat: int, start: int) -> SomeEstimates:
    """A batch is short, so that a page can show progress and other visitors get their turn."""
    found: list[TurnEstimate] = []
    deadline = time.monotonic() + _SECONDS_A_BATCH
    for turn in record.turns[start:]:
        if turn.seat == seat and (estimate := estimate_turn(turn)):
            found.append(
                TurnEstimate(
                    turn=turn.index,
                    rival=tiles_to_json(estimate.rival),
                    loss=estimate.loss,
                    margin=estimate.margin,
                    is_clear=estimate.is_clear,
                    is_mistake=estimate.is_mistake,
                    interest=estimate.interest,
                )
            )
        if time.monotonic() > deadline:
            return SomeEstimates(estimates=found, next=turn.index + 1)
    return SomeEstimates(estimates=found, next=None)
