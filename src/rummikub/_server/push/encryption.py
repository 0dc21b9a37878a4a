"""Encrypts a message for one browser (RFC 8291), and signs for the server (RFC 8292). Slow to import."""

import time

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode

from rummikub._server.protocol.push import BrowserKeys

# Push services refuse more than a day, by their own clocks.
_SIGNATURE_SECONDS = 12 * 3600


def new_server_keys() -> tuple[str, str]:
    """The private key as PEM, and the public one as browsers take it."""
    keys = Vapid()
    keys.generate_keys()
    public = keys.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return keys.private_pem().decode(), b64urlencode(public)


def encrypt(message: bytes, keys: BrowserKeys) -> bytes:
    """Raises `ValueError` if the browser's key is no point on the curve."""
    encrypted: bytes = http_ece.encrypt(
        message,
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=b64urldecode(keys.p256dh.encode()),
        auth_secret=b64urldecode(keys.auth.encode()),
    )
    return encrypted


def authorization(private_key: str, audience: str, site: str) -> str:
    """`site` tells the push service who is sending."""
    signer = Vapid(Vapid.from_pem(private_key.encode()).private_key, conf={"no-strict": True})
    claims = {"aud": audience, "sub": site, "exp": int(time.time()) + _SIGNATURE_SECONDS}
    return str(signer.sign(claims)["Authorization"])
