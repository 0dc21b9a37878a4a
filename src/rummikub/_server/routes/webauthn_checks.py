"""The calls to the WebAuthn library. It is slow to import, so that is left to the warm-up."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from rummikub._server.protocol.account import Account, PasskeyAnswer
from rummikub._server.protocol.refusals import Refused
from rummikub._server.storage.passkeys import Key

_SITE = "Rummikub"
_PATIENCE_MS = 300_000


def creation_options(origin: str, account: Account) -> dict[str, Any]:
    """The passkey is discoverable, so that signing in needs no name."""
    from webauthn import base64url_to_bytes, generate_registration_options, options_to_json
    from webauthn.helpers import structs

    with _checking():
        options = generate_registration_options(
            rp_id=_host(origin),
            rp_name=_SITE,
            user_id=account.id.encode(),
            user_name=account.name or _SITE,
            timeout=_PATIENCE_MS,
            authenticator_selection=structs.AuthenticatorSelectionCriteria(
                resident_key=structs.ResidentKeyRequirement.REQUIRED
            ),
            exclude_credentials=[
                structs.PublicKeyCredentialDescriptor(base64url_to_bytes(key.id)) for key in account.passkeys
            ],
        )
    return dict(json.loads(options_to_json(options)))


def request_options(origin: str) -> dict[str, Any]:
    from webauthn import generate_authentication_options, options_to_json

    with _checking():
        options = generate_authentication_options(rp_id=_host(origin), timeout=_PATIENCE_MS)
    return dict(json.loads(options_to_json(options)))


def created_key(origin: str, answer: PasskeyAnswer) -> Key:
    from webauthn import verify_registration_response
    from webauthn.helpers import bytes_to_base64url

    with _checking():
        made = verify_registration_response(**_expected(origin, answer))
    return Key(
        bytes_to_base64url(made.credential_id),
        bytes_to_base64url(made.credential_public_key),
        made.sign_count,
    )


def signed_with(origin: str, answer: PasskeyAnswer, key: Key) -> Key:
    """The key with its new count, if it made the answer."""
    from webauthn import base64url_to_bytes, verify_authentication_response

    with _checking():
        signed = verify_authentication_response(
            **_expected(origin, answer),
            credential_public_key=base64url_to_bytes(key.public_key),
            credential_current_sign_count=key.sign_count,
        )
    return key._replace(sign_count=signed.new_sign_count)


def _expected(origin: str, answer: PasskeyAnswer) -> dict[str, Any]:
    from webauthn import base64url_to_bytes

    return {
        "credential": answer.credential,
        "expected_challenge": base64url_to_bytes(answer.challenge),
        "expected_rp_id": _host(origin),
        "expected_origin": origin,
    }


def _host(origin: str) -> str:
    return urlsplit(origin).hostname or ""


@contextmanager
def _checking() -> Iterator[None]:
    try:
        yield
    # For damaged input the library passes on whatever its parsers raise.
    except Exception as error:
        raise Refused("bad_passkey", f"The passkey cannot be used: {error!a:.200}") from None
