"""Renames, merges, bans and erases players.

Each is a series of short steps, to be committed one by one, so that no move waits long behind it. A series
that was cut short can be started again.
"""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sqlalchemy import Column, Connection, delete, exists, select, update

from rummikub._server.events import entrants
from rummikub._server.events.event import Event
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms import ownership
from rummikub._server.rooms.resigning import withdraw
from rummikub._server.rooms.room import Moment, Room
from rummikub._server.storage import formats
from rummikub._server.storage.changes import announce_change
from rummikub._server.storage.damage import catching_damage
from rummikub._server.storage.devices import alert_devices
from rummikub._server.storage.editing import edit_room
from rummikub._server.storage.event_rooms import edit_event
from rummikub._server.storage.events import events_of
from rummikub._server.storage.profiles import add_progress, progress_of
from rummikub._server.storage.schema import (
    blocks,
    games,
    invitations,
    members,
    player_columns,
    players,
    queue,
    ranked,
    reports,
    results,
    rooms,
    walkaways,
)
from rummikub._server.storage.sheets import remove_sheets_of

Step = Callable[[Connection], object]

_GAMES_A_STEP = 10


def renaming(connection: Connection, player: str, name: str) -> list[Step]:
    """Everywhere that others see it, finished games included."""
    return [
        *_for_games(connection, player, partial(_rename_in_game, player=player, name=name)),
        *_for_rooms(connection, player, lambda room, _: ownership.renamed(room, player, (), name)),
        partial(_rename_rest, player=player, name=name),
    ]


def banning(connection: Connection, player: str) -> list[Step]:
    """They keep their solo games, and leave all others."""

    def take_out(room: Room, moment: Moment) -> Room:
        return _taken_out(room, player, moment) if room.policy.is_shared else room

    return [partial(set_banned, player=player, is_banned=True), *_for_rooms(connection, player, take_out)]


def erasure(connection: Connection, player: str) -> list[Step]:
    """Games with other people stay theirs, without the name. The devices go last."""

    def take_out(room: Room, moment: Moment) -> Room | None:
        if room.players == {player}:
            return None
        return _taken_out(room, player, moment)

    def finish(connection: Connection) -> None:
        # A game of theirs may have ended meanwhile.
        for game_id in _games_of(connection, player):
            _erase_from_game(connection, game_id, player)
        _delete_player(connection, player)

    return [
        *_for_events(connection, player, lambda event: entrants.erase(event, player)),
        *_for_games(connection, player, partial(_erase_from_game, player=player)),
        *_for_rooms(connection, player, take_out),
        finish,
    ]


def merger(connection: Connection, player: str, heir: str) -> list[Step]:
    """All that is `player`'s becomes `heir`'s. Of two ratings, the one that rests on more games stands."""
    return [
        *_for_rooms(connection, player, lambda room, _: ownership.transferred(room, player, heir)),
        *_for_events(connection, player, lambda event: entrants.transfer(event, player, heir)),
        partial(_merge_rest, player=player, heir=heir),
    ]


def set_banned(connection: Connection, player: str, is_banned: bool) -> None:
    connection.execute(update(players).where(players.c.id == player).values(is_banned=is_banned))
    if is_banned:
        for column in (queue.c.player, ranked.c.player, invitations.c.sender, reports.c.other):
            connection.execute(delete(column.table).where(column == player))
        remove_sheets_of(connection, player)


def _taken_out(room: Room, player: str, moment: Moment) -> Room:
    """A seat that must stay until its game ends loses its name, and goes to an id that no device has."""
    if player not in room.players:
        return room
    return ownership.transferred(
        withdraw(ownership.renamed(room, player, (), ""), player, moment),
        player,
        secrets.token_hex(16),
    )


def _for_rooms(
    connection: Connection, player: str, edit: Callable[[Room, Moment], Room | None]
) -> list[Step]:
    codes = connection.scalars(select(members.c.room).where(members.c.player == player))
    return [partial(edit_room, code=code, edit=edit) for code in codes]


def _for_events(connection: Connection, player: str, edit: Callable[[Event], Event]) -> list[Step]:
    return [partial(edit_event, code=code, edit=edit) for code in connection.scalars(events_of(player))]


def _games_of(connection: Connection, player: str) -> Sequence[str]:
    return connection.scalars(select(results.c.game).where(results.c.player == player).distinct()).all()


def _for_games(
    connection: Connection, player: str, edit: Callable[[Connection, str], None]
) -> Iterator[Step]:
    def edit_some(connection: Connection, game_ids: Sequence[str]) -> None:
        for game_id in game_ids:
            edit(connection, game_id)

    game_ids = _games_of(connection, player)
    for first in range(0, len(game_ids), _GAMES_A_STEP):
        yield partial(edit_some, game_ids=game_ids[first : first + _GAMES_A_STEP])


def _rename_in_game(connection: Connection, game_id: str, player: str, name: str) -> None:
    seats = set(
        connection.scalars(
            select(results.c.seat).where(results.c.game == game_id, results.c.player == player)
        )
    )
    stored = connection.scalar(select(games.c.result).where(games.c.id == game_id).with_for_update())
    with suppress(Refused), catching_damage("game"):
        summary = formats.summary_from_text(stored or "")
        if earlier := {summary.names[seat] for seat in seats} - {""}:
            names = [name if seat in seats else was for seat, was in enumerate(summary.names)]
            standings = ownership.renamed_standings(summary.standings, earlier, name)
            result = formats.dump(replace(summary, names=names, standings=standings))
            connection.execute(update(games).where(games.c.id == game_id).values(result=result))
            # Its lobby may still show the match, although they have left it.
            if _is_in_lobby(connection, summary.code):
                edit_room(
                    connection, summary.code, lambda room, _: ownership.renamed(room, player, earlier, name)
                )


def _is_in_lobby(connection: Connection, code: str) -> bool:
    return bool(connection.scalar(select(exists().where(rooms.c.code == code, rooms.c.phase == "lobby"))))


def _rename_rest(connection: Connection, player: str, name: str) -> None:
    for column in (players.c.id, queue.c.player, invitations.c.sender, blocks.c.other):
        connection.execute(update(column.table).where(column == player).values(name=name))
    connection.execute(delete(reports).where(reports.c.other == player))


def _erase_from_game(connection: Connection, game_id: str, player: str) -> None:
    if connection.scalar(select(exists().where(results.c.game == game_id, results.c.player != player))):
        _rename_in_game(connection, game_id, player, "")
        connection.execute(delete(results).where(results.c.game == game_id, results.c.player == player))
    else:
        connection.execute(delete(games).where(games.c.id == game_id))


def _delete_player(connection: Connection, player: str) -> None:
    alert_devices(connection, player)
    remove_sheets_of(connection, player)
    connection.execute(delete(walkaways).where(walkaways.c.player == player))
    connection.execute(delete(players).where(players.c.id == player))
    announce_change(connection, player, "games")


def _merge_rest(connection: Connection, player: str, heir: str) -> None:
    both = select(players).where(players.c.id.in_([player, heir])).order_by(players.c.id).with_for_update()
    rows = {row.id: row for row in connection.execute(both)}
    if len(rows) < 2:
        return
    old, kept = rows[player], rows[heir]
    rated = old if old.rated_games > kept.rated_games else kept
    merged = {
        "name": kept.name or old.name,
        "rating": rated.rating,
        "deviation": rated.deviation,
        "rated_games": old.rated_games + kept.rated_games,
        "is_private": old.is_private or kept.is_private,
        "is_banned": old.is_banned or kept.is_banned,
    }
    connection.execute(update(players).where(players.c.id == heir).values(merged))
    add_progress(connection, heir, progress_of(connection, player))
    alert_devices(connection, player)
    for table in (queue, ranked):
        connection.execute(delete(table).where(table.c.player == player))
    connection.execute(update(ranked).where(ranked.c.player == heir).values(rating=rated.rating or 0))
    for column in player_columns():
        if column.table.name not in ("presence", "online"):
            _hand_down(connection, column, player, heir)
    connection.execute(delete(blocks).where(blocks.c.player == heir, blocks.c.other == heir))
    _delete_player(connection, player)
    announce_change(connection, heir, "games")


def _hand_down(connection: Connection, column: Column[str], player: str, heir: str) -> None:
    """Where both have a row with one key, the heir's stands."""
    table, moved = column.table, column == player
    if column.primary_key:
        twin = table.alias()
        same_key = [twin.c[key.name] == key for key in table.primary_key if key is not column]
        moved &= ~exists().where(twin.c[column.name] == heir, *same_key)
    connection.execute(update(table).where(moved).values({column.name: heir}))
