"""The ways to keep a player, and signing in with them."""

import time
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from pydantic import TypeAdapter
from sqlalchemy import Connection

from rummikub._server.limits import client
from rummikub._server.protocol.account import (
    Account,
    DeviceLink,
    PasskeyAnswer,
    PasskeyOptions,
    RecoveryCode,
    SignedIn,
    SignIn,
)
from rummikub._server.routes import webauthn_checks
from rummikub._server.routes.account import own_account
from rummikub._server.routes.cookie import COOKIE, device_id, new_token, own_device, own_player, set_cookie
from rummikub._server.routes.inputs import agent_of, hub_of, own_origin, read_body
from rummikub._server.routes.qr import link_to, qr_rows
from rummikub._server.routes.searching import run_search
from rummikub._server.storage import codes, passkeys
from rummikub._server.storage.players import require_player
from rummikub._server.storage.signing_in import Arrival, merge_question, signing_in


async def _count(request: Request) -> None:
    hub_of(request).node.limits.sign_ins.spend(client(request))


router = APIRouter(prefix="/api", dependencies=[Depends(_count)])

_PASSKEY_ANSWER = TypeAdapter(PasskeyAnswer)
_SIGN_IN = TypeAdapter(SignIn)


@router.post("/me/recovery-code")
async def new_recovery_code(request: Request) -> RecoveryCode:
    return RecoveryCode(code=await _issue(request, "recovery"))


@router.post("/me/link")
async def new_device_link(request: Request) -> DeviceLink:
    code = await _issue(request, "link")
    link = link_to(request, f"/me#{code}")
    return DeviceLink(code=code, link=link, minutes=codes.LIFE_MINUTES, qr=await qr_rows(request, link))


async def _issue(request: Request, kind: codes.Kind) -> str:
    player = await own_player(request)

    def issue(connection: Connection) -> str:
        require_player(connection, player, lock=True)
        return codes.issue_code(connection, kind, player, time.time())

    return await hub_of(request).node.database.write(issue)


@router.post("/me/passkeys/options")
async def passkey_creation_options(request: Request) -> PasskeyOptions:
    account = await own_account(request)
    await hub_of(request).node.database.read(lambda db: passkeys.require_room(db, account.id))
    return await _challenge(request, lambda: webauthn_checks.creation_options(own_origin(request), account))


@router.post("/sign-in/options")
async def passkey_request_options(request: Request) -> PasskeyOptions:
    return await _challenge(request, lambda: webauthn_checks.request_options(own_origin(request)))


async def _challenge(request: Request, make: Callable[[], dict[str, Any]]) -> PasskeyOptions:
    device, options = own_device(request), await run_search(request, make, needs=None)
    await hub_of(request).node.database.write(
        lambda db: codes.add_challenge(db, options["challenge"], device, time.time())
    )
    return PasskeyOptions(options=options)


@router.post("/me/passkeys")
async def add_passkey(request: Request) -> Account:
    answer = await read_body(request, _PASSKEY_ANSWER)
    device, player = own_device(request), await own_player(request)
    key = await run_search(
        request, lambda: webauthn_checks.created_key(own_origin(request), answer), needs=None
    )

    def add(connection: Connection) -> None:
        require_player(connection, player, lock=True)
        codes.use_code(connection, codes.challenge_hash(answer.challenge, device), device, time.time())
        passkeys.add_passkey(connection, player, key, agent_of(request), time.time())

    await hub_of(request).node.database.write(add)
    return await own_account(request)


@router.post("/sign-in")
async def sign_in(request: Request, response: Response) -> SignedIn:
    """The device gets a new token, so whoever knew its old one gains nothing."""
    wanted, device = await read_body(request, _SIGN_IN), own_device(request)
    database, now = hub_of(request).node.database, time.time()
    code, key = await _check(request, wanted.proof, device)
    if wanted.games == "ask" and (
        question := await database.read(lambda db: merge_question(db, device, code.player))
    ):
        return SignedIn(question=question)

    def use_proof(connection: Connection) -> None:
        codes.use_code(connection, code.hash, device, now)
        if key:
            passkeys.save_count(connection, key)

    await database.write(use_proof)
    token, merge = new_token(), None if wanted.games == "ask" else wanted.games == "merge"
    arrival = Arrival(code.player, device, device_id(token), agent_of(request), now)
    for step in await database.read(lambda db: signing_in(db, arrival, merge)):
        await database.write(step)
    set_cookie(request, response, COOKIE, token)
    return SignedIn(used_recovery_code=code.kind == "recovery")


async def _check(
    request: Request, proof: str | PasskeyAnswer, device: str
) -> tuple[codes.Code, passkeys.Key | None]:
    database = hub_of(request).node.database
    digest = (
        codes.typed_hash(proof) if isinstance(proof, str) else codes.challenge_hash(proof.challenge, device)
    )
    code = await database.read(lambda db: codes.valid_code(db, digest, device, time.time()))
    if isinstance(proof, str):
        return code, None
    player, key = await database.read(lambda db: passkeys.find_passkey(db, proof.id))
    counted = await run_search(
        request, lambda: webauthn_checks.signed_with(own_origin(request), proof, key), needs=None
    )
    return code._replace(player=player), counted
