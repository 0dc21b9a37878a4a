"""What a player says about themselves, what others see of them, and the progress that follows them."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from rummikub._rules.errors import RummikubError
from rummikub._rules.names import checked_name
from rummikub._server.progress import Entries, joined
from rummikub._server.protocol.account import Account, EditProfile, Profile, ProfileGame
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.policy import POLICIES
from rummikub._server.storage.codes import has_recovery_code
from rummikub._server.storage.devices import devices_of
from rummikub._server.storage.lists import PastGame, past_games
from rummikub._server.storage.passkeys import passkeys_of
from rummikub._server.storage.players import require_player
from rummikub._server.storage.schema import players, progress

_RECENT_GAMES = 10


def account_of(connection: Connection, player: str, device: str) -> Account:
    row = require_player(connection, player)
    return Account(
        id=player,
        name=row.name,
        is_private=row.is_private,
        devices=devices_of(connection, player, device),
        passkeys=passkeys_of(connection, player),
        has_recovery_code=has_recovery_code(connection, player),
    )


def edit_profile(connection: Connection, player: str, edit: EditProfile) -> None:
    if values := edit.model_dump(exclude_none=True):
        connection.execute(update(players).where(players.c.id == player).values(values))
    if edit.name:
        add_progress(connection, player, {"name": {"version": 1, "value": edit.name}}, ["name"])


def profile_of(connection: Connection, player: str, viewer: str | None) -> Profile:
    row = connection.execute(select(players).where(players.c.id == player)).first()
    if row is None:
        raise Refused("not_found", "There is no such player.")
    if player != viewer and (row.is_private or row.is_banned):
        return Profile(is_own=False, is_private=True)
    return Profile(
        is_own=player == viewer,
        is_private=row.is_private,
        name=row.name,
        rating=round(row.rating) if row.rated_games else None,
        rated_games=row.rated_games,
        recent=list(map(_shown, past_games(connection, player, _RECENT_GAMES, counted=True))),
    )


def _shown(game: PastGame) -> ProfileGame:
    summary, seat = game.summary, game.seats[0]
    computers, policy = [level for level in summary.levels if level], POLICIES[summary.kind]
    return ProfileGame(
        game_id=None if policy.has_host else game.game_id,
        finished_at=game.finished_at,
        computers=computers,
        people=len(summary.levels) - len(computers) - 1,
        won=summary.winner == seat,
        score=summary.scores[seat],
    )


def progress_of(connection: Connection, player: str) -> Entries:
    stored = connection.scalar(select(progress.c.entries).where(progress.c.player == player))
    entries: Entries = json.loads(stored or "{}")
    return entries


def add_progress(
    connection: Connection, player: str, brought: Mapping[str, Any], chosen: Collection[str] = ()
) -> Entries:
    """A player without a name takes the one that their browser plays under."""
    row = require_player(connection, player, lock=True)
    entries = joined(progress_of(connection, player), brought, chosen)
    connection.execute(delete(progress).where(progress.c.player == player))
    connection.execute(insert(progress), {"player": player, "entries": json.dumps(entries)})
    name = entries.get("name", {}).get("value")
    if not row.name and isinstance(name, str):
        with suppress(RummikubError):
            connection.execute(update(players).where(players.c.id == player).values(name=checked_name(name)))
    return entries
