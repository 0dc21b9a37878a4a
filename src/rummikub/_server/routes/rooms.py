"""Opening rooms, moving seats, and finding one's games again."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import FiniteFloat, TypeAdapter

from rummikub._server.limits import client
from rummikub._server.live.hub import Hub
from rummikub._server.protocol.basics import chosen_rules
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.requests import (
    ListedGame,
    ListedPlayer,
    MoveSeat,
    OpenFriends,
    OpenPractice,
    OpenRoom,
    OpenSolo,
    RoomCode,
    VisitorGames,
    WaitingGames,
)
from rummikub._server.rooms.requirements import require_offered, require_seated
from rummikub._server.rooms.resigning import give_up, withdraw
from rummikub._server.rooms.room import Room
from rummikub._server.rooms.seating import move_seat, require_room_for
from rummikub._server.routes.admission import room_by_code
from rummikub._server.routes.cookie import known_player, player_for, renew_cookie
from rummikub._server.routes.inputs import hub_of, read_body
from rummikub._server.routes.searching import run_search
from rummikub._server.storage import lists
from rummikub._server.storage.rooms import set_hidden

router = APIRouter(prefix="/api")

_OPEN_ROOM: TypeAdapter[OpenRoom] = TypeAdapter(OpenRoom)
_MOVE_SEAT = TypeAdapter(MoveSeat)
_PAST_GAMES_A_PAGE = 50


@router.post("/rooms")
async def open_room(request: Request, response: Response) -> RoomCode:
    wanted = await read_body(request, _OPEN_ROOM)
    hub, player = hub_of(request), await player_for(request, renew_cookie(request, response))
    if not isinstance(wanted, OpenFriends):
        for level in wanted.computers if isinstance(wanted, OpenSolo) else [wanted.level]:
            require_offered(level, hub.node.settings.guests)
    if isinstance(wanted, OpenSolo) and wanted.resume and (code := await _resume(hub, wanted, player)):
        return RoomCode(code=code)
    hub.node.limits.rooms.spend(client(request))
    if isinstance(wanted, OpenPractice):
        # Only an unsound position can be long, and it is refused here, off the loop.
        await run_search(request, wanted.to_position, needs=None)
    if isinstance(wanted, OpenSolo) and (replaced := wanted.replaces):
        # The loss comes first, as it may change the next opponents. A game that cannot be opened costs none.
        require_room_for(1 + len(wanted.computers), chosen_rules(wanted.rules))
        with suppress(Refused):
            await _close(request, replaced, player)
    return RoomCode(code=await hub.open(wanted, player))


async def _resume(hub: Hub, wanted: OpenSolo, player: str) -> str | None:
    """A damaged game is passed over, or its player could never play again."""
    code = await hub.node.database.read(lambda db: lists.room_to_resume(db, player))
    if code is None:
        return None
    try:
        async with hub.room(code) as live:
            if wanted.match_me:
                await live.change(lambda room, _: _matched_from_now(room, wanted))
            return code
    except Refused as refused:
        if refused.refusal.code == "unavailable":
            raise
        return None


def _matched_from_now(room: Room, wanted: OpenSolo) -> Room:
    """A solo room that was opened with the same set-up, before it could ask for matching."""
    is_same = not room.policy.is_shared and [seat.level for seat in room.seats[1:]] == wanted.computers
    return replace(room, match_me=True) if is_same and not room.match_me else room


async def _close(request: Request, code: str, player: str) -> None:
    """Ends a room that the player has to themselves. Its other tabs hear that it is gone."""
    async with room_by_code(request, code, player) as live:
        if player in live.room.players and not live.room.policy.is_shared:
            await live.change(lambda room, moment: give_up(room, player, moment))
            await live.store.delete()
            with suppress(Refused):
                await live.refresh()


@router.post("/rooms/{code}/seat")
async def take_seat(code: str, request: Request, response: Response) -> RoomCode:
    link = await read_body(request, _MOVE_SEAT)
    player = await player_for(request, renew_cookie(request, response))
    async with room_by_code(request, code, player) as live:
        await live.change(lambda room, moment: move_seat(room, link.key, player, link.merge, moment))
        return RoomCode(code=live.room.code)


@router.post("/rooms/{code}/remove")
async def remove_room(code: str, request: Request) -> None:
    """Takes a room off the visitor's list, having left or resigned what is being played there."""
    player = await known_player(request) or ""
    async with room_by_code(request, code, player) as live:
        await live.refresh()
        require_seated(live.room, player)
        if not live.room.policy.is_shared:
            return await _close(request, code, player)
        await live.change(lambda room, moment: withdraw(room, player, moment))
        await live.node.database.write(lambda db: set_hidden(db, player, live.room.code, is_hidden=True))


@router.get("/games")
async def own_games(request: Request, before: FiniteFloat | None = None) -> VisitorGames:
    player = await known_player(request)
    if player is None:
        return VisitorGames(unfinished=[], past=[])
    database, now = hub_of(request).node.database, hub_of(request).node.clock.now()
    unfinished = await database.read(lambda db: lists.unfinished_rooms(db, player, now))
    past = await database.read(
        lambda db: lists.past_games(db, player, _PAST_GAMES_A_PAGE, before, listed=True)
    )
    return VisitorGames(unfinished=unfinished, past=list(map(_listed, past)))


@router.get("/games/waiting")
async def waiting_games(request: Request) -> WaitingGames:
    player = await known_player(request) or ""
    return await hub_of(request).node.database.read(lambda db: lists.waiting_games(db, player))


@router.post("/games/{game_id}/hide")
async def hide_game(game_id: Annotated[str, Path(pattern=r"^[0-9a-f]{1,64}$")], request: Request) -> None:
    player = await known_player(request) or ""
    await hub_of(request).node.database.write(lambda db: lists.hide_past_game(db, player, game_id))


def _listed(game: lists.PastGame) -> ListedGame:
    summary = game.summary
    return ListedGame(
        game_id=game.game_id,
        code=summary.code,
        kind=summary.kind,
        rules=summary.rules,
        players=[
            ListedPlayer(name=name, level=level, yours=seat in game.seats)
            for seat, (name, level) in enumerate(zip(summary.names, summary.levels, strict=True))
        ],
        winner=summary.winner,
        scores=summary.scores,
        stand_ins=summary.stand_ins,
        standings=summary.standings,
        resigned=summary.resigned,
        finished_at=game.finished_at,
    )
