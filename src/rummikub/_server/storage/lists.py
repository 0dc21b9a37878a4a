"""A player's own rooms and games."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, exists, select, tuple_, update

from rummikub._coach.figures import Result
from rummikub._rules.match import Match
from rummikub._rules.position import Position
from rummikub._rules.ruleset import rules_from_json
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.requests import ListedPlayer, ListedRoom, SharedGame, WaitingGames
from rummikub._server.rooms.policy import POLICIES
from rummikub._server.rooms.summary import Summary
from rummikub._server.storage.damage import catching_damage
from rummikub._server.storage.formats import RoomState, fingerprints, summary_from_text
from rummikub._server.storage.invitations import open_invitations, sent_invitations
from rummikub._server.storage.prepared import Prepared
from rummikub._server.storage.schema import games, members, results, rooms

_MOST_ROOMS = 50
_MOST_SEATS = 6
_COUNTED = Prepared(
    "SELECT computers, seats, won, score FROM results WHERE player = ? AND counts "
    "ORDER BY finished_at DESC LIMIT ?"
)

_STAGE = tuple_(rooms.c.kind, rooms.c.phase)
_RESUMED = _STAGE.in_([(kind, phase) for kind, policy in POLICIES.items() for phase in policy.resumed_in])
_LISTED = _STAGE.in_([(kind, phase) for kind, policy in POLICIES.items() for phase in policy.listed_in])
_SHARED = rooms.c.kind.in_([kind for kind, policy in POLICIES.items() if policy.is_shared])


class PastGame(NamedTuple):
    game_id: str
    seats: list[int]
    """The player's own: several, if people shared their device."""
    finished_at: float
    summary: Summary


def _rooms_of(player: str) -> Select[Any]:
    joined = select(rooms).join(members).where(members.c.player == player, ~members.c.is_hidden)
    return joined.order_by(rooms.c.updated_at.desc()).limit(_MOST_ROOMS)


def room_to_resume(connection: Connection, player: str) -> str | None:
    """The latest solo match, also between its games, or a later game with friends that they have not left."""
    for row in connection.execute(_rooms_of(player).where(_RESUMED)).all():
        with suppress(Refused), catching_damage("room", row.code):
            if RoomState.model_validate_json(row.state).seats_played_by(player):
                return str(row.code)
    return None


def unfinished_rooms(connection: Connection, player: str, now: float) -> list[ListedRoom]:
    """Shared rooms are fetched apart, so that no number of solo ones can crowd out a slow game."""
    found = [
        row
        for which in (_SHARED, ~_SHARED)
        for row in connection.execute(_rooms_of(player).where(_LISTED, which))
    ]
    return _unfinished(sorted(found, key=lambda row: -row.updated_at), player, now)


def unfinished_among(connection: Connection, player: str, codes: list[str], now: float) -> list[ListedRoom]:
    """Also those that the player has taken off their list."""
    return _unfinished(connection.execute(select(rooms).where(rooms.c.code.in_(codes), _LISTED)), player, now)


def _unfinished(rows: Iterable[Row[Any]], player: str, now: float) -> list[ListedRoom]:
    listed = []
    for row in rows:
        with suppress(Refused), catching_damage("room", row.code):
            state = RoomState.model_validate_json(row.state)
            if row.phase != "over" or not Match(state.totals, state.wins).is_over(
                rules_from_json(state.rules)
            ):
                listed.append(_listed(row, state, player, now))
    return listed


def waiting_games(connection: Connection, player: str) -> WaitingGames:
    running, lobbies = [], []
    for row in connection.execute(_rooms_of(player).where(_LISTED, _SHARED)).all():
        with suppress(Refused), catching_damage("room", row.code):
            state = RoomState.model_validate_json(row.state)
            names = state.people_besides(player)
            if not set(state.seats_played_by(player)).difference(state.resigned or ()):
                continue
            if row.phase != "playing":
                lobbies.append(row.code)
            elif names:
                running.append(SharedGame(code=row.code, names=names, your_turn=state.waits_for(player)))
    has_opponents = exists().where(results.c.player == player, results.c.with_people)
    return WaitingGames(
        running=running,
        invitations=open_invitations(connection, player),
        sent=sent_invitations(connection, player, lobbies),
        lobbies=lobbies,
        has_opponents=bool(connection.scalar(select(has_opponents))),
    )


def _listed(row: Row[Any], state: RoomState, player: str, now: float) -> ListedRoom:
    is_slow = state.is_slow and POLICIES[row.kind].is_shared
    seconds_left = state.seconds_left(now) if is_slow else None
    players = [
        ListedPlayer(
            name=seat.name,
            level=None if seat.player else seat.level,
            yours=seat.player == player,
        )
        for seat in state.seats
    ]
    return ListedRoom(
        code=row.code,
        kind=row.kind,
        phase=row.phase,
        rules=state.rules["name"],
        players=players,
        your_turn=state.waits_for(player),
        left=not state.seats_played_by(player),
        slow=is_slow,
        clock_ms=None if seconds_left is None else round(1000 * seconds_left),
        updated_at=row.updated_at,
    )


def is_being_played(connection: Connection, player: str, position: Position) -> bool:
    """Whether the player has these tiles before them in a rated game, or at an event."""
    (asked,) = fingerprints(position.table, [position.rack])
    for row in connection.execute(_rooms_of(player).where(rooms.c.phase == "playing")).all():
        with suppress(Refused), catching_damage("room", row.code):
            state = RoomState.model_validate_json(row.state)
            seen = zip(state.seats, state.positions or (), strict=False)
            counts = POLICIES[row.kind].is_rated or state.event
            if counts and any(seat.player == player and own == asked for seat, own in seen):
                return True
    return False


def past_games(
    connection: Connection,
    player: str,
    most: int,
    before: float | None = None,
    *,
    counted: bool = False,
    listed: bool = False,
) -> list[PastGame]:
    """Newest first. With `counted`, only those that count towards the player's figures.

    With `listed`, only those that the player has not hidden.
    """
    query = select(results, games.c.result).join(games).where(results.c.player == player)
    if counted:
        query = query.where(results.c.counts)
    if listed:
        query = query.where(~results.c.is_hidden)
    if before is not None:
        query = query.where(results.c.finished_at < before)
    found: dict[str, PastGame] = {}
    with connection.execute(query.order_by(results.c.finished_at.desc()).limit(most * _MOST_SEATS)) as rows:
        for row in rows:
            if row.game in found:
                found[row.game].seats.append(row.seat)
            elif len(found) == most:
                break
            else:
                with suppress(Refused), catching_damage("game"):
                    found[row.game] = PastGame(
                        row.game, [row.seat], row.finished_at, summary_from_text(row.result)
                    )
    return list(found.values())


def hide_past_game(connection: Connection, player: str, game_id: str) -> None:
    """It still counts towards the player's rating and figures, and its link still opens."""
    own = update(results).where(results.c.game == game_id, results.c.player == player)
    if not connection.execute(own.values(is_hidden=True)).rowcount:
        raise Refused("not_found", "That is not one of your finished games.")


def counted_results(connection: Connection, player: str, most: int) -> list[Result]:
    """Newest first."""
    rows = _COUNTED.rows(connection, player, most)
    return [Result(frozenset(levels.split()), seats, bool(won), score) for levels, seats, won, score in rows]


def seats_in_game(connection: Connection, player: str, game_id: str) -> list[int]:
    """The seats that the player held at the end of a finished game."""
    own = (results.c.game == game_id) & (results.c.player == player)
    return list(connection.scalars(select(results.c.seat).where(own)))
