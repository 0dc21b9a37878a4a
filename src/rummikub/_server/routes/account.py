"""A player's own page and profile, the progress that follows them, and their deletion."""

import time

from fastapi import APIRouter, Request
from pydantic import TypeAdapter
from sqlalchemy import Connection

from rummikub._server.progress import joined
from rummikub._server.protocol.account import (
    Account,
    EditProfile,
    Erase,
    Profile,
    Progress,
    Remove,
    SyncProgress,
)
from rummikub._server.protocol.people import PlayerId
from rummikub._server.routes.cookie import known_device, known_player, own_device, own_player
from rummikub._server.routes.inputs import agent_of, hub_of, parse, read_body, read_bytes
from rummikub._server.storage import accounts, devices, passkeys, players, profiles

router = APIRouter(prefix="/api")

_LARGEST_PROGRESS = 128 * 1024
_EDIT_PROFILE = TypeAdapter(EditProfile)
_REMOVE = TypeAdapter(Remove)
_ERASE = TypeAdapter(Erase)
_SYNC_PROGRESS = TypeAdapter(SyncProgress)


@router.get("/players/{player}")
async def public_profile(player: PlayerId, request: Request) -> Profile:
    viewer = await known_player(request)
    return await hub_of(request).node.database.read(lambda db: profiles.profile_of(db, player, viewer))


@router.get("/me")
async def own_account(request: Request) -> Account:
    device, player = own_device(request), await own_player(request)
    await _note_visit(request, device)
    return await hub_of(request).node.database.read(lambda db: profiles.account_of(db, player, device))


async def _note_visit(request: Request, device: str) -> None:
    database, now = hub_of(request).node.database, time.time()
    if await database.read(lambda db: devices.is_new_visit(db, device, now)):
        await database.write(lambda db: devices.note_visit(db, device, agent_of(request), now))


@router.post("/me")
async def edit_profile(request: Request) -> Account:
    edit, player = await read_body(request, _EDIT_PROFILE), await own_player(request)
    await hub_of(request).node.database.write(lambda db: profiles.edit_profile(db, player, edit))
    return await own_account(request)


@router.post("/me/devices/remove")
async def sign_out(request: Request) -> Account:
    """A device that signs itself out is a new player."""
    device, player = await read_body(request, _REMOVE), await own_player(request)
    await hub_of(request).node.database.write(lambda db: devices.sign_out(db, device.id, player, time.time()))
    return await own_account(request)


@router.post("/me/passkeys/remove")
async def remove_passkey(request: Request) -> Account:
    passkey, player = await read_body(request, _REMOVE), await own_player(request)
    await hub_of(request).node.database.write(lambda db: passkeys.remove_passkey(db, player, passkey.id))
    return await own_account(request)


@router.post("/me/erase")
async def erase(request: Request) -> Account:
    """Answers with the new player that the device then is."""
    meant, player = await read_body(request, _ERASE), await own_player(request)
    if meant.player != player:
        raise players.signed_out()
    database = hub_of(request).node.database
    *steps, last = await database.read(lambda db: accounts.erasure(db, player))

    def finish(connection: Connection) -> None:
        for device in devices.devices_of(connection, player):
            devices.mark_for_clearing(connection, device.id, time.time())
        last(connection)

    for step in (*steps, finish):
        await database.write(step)
    return await own_account(request)


@router.post("/me/progress")
async def sync_progress(request: Request) -> Progress:
    """Every page calls this, so it writes only what is news."""
    sent = parse(_SYNC_PROGRESS, await read_bytes(request, _LARGEST_PROGRESS))
    database, device = hub_of(request).node.database, known_device(request)
    if device is None:
        return Progress(player=None, entries={}, replaces=False)

    def look_up(connection: Connection) -> Progress:
        player = players.player_of(connection, device)
        entries = profiles.progress_of(connection, player or "")
        return Progress(player=player, entries=entries, replaces=devices.needs_clearing(connection, device))

    kept = await database.read(look_up)
    # What a browser chose before it was this player's does not overrule their choices.
    chosen = sent.changed if sent.player == kept.player else []
    if kept.replaces:
        await database.write(lambda db: devices.note_cleared(db, device))
    elif joined(kept.entries, sent.entries, chosen) != kept.entries:
        kept.player = player = await own_player(request)
        kept.entries = await database.write(
            lambda db: profiles.add_progress(db, player, sent.entries, chosen)
        )
    if kept.player:
        await _note_visit(request, device)
    return kept
