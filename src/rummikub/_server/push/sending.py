"""Posts one message to a browser's push service. Slow to import."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import httpx

from rummikub._server.protocol.push import Delivery, Outcome
from rummikub._server.protocol.refusals import Refused
from rummikub._server.push.addresses import PushAddress, read_address, require_public
from rummikub._server.push.encryption import authorization, encrypt

_PATIENCE_SECONDS = 10
# Its own, since a visitor's name server can be as slow as they like.
_THREADS = ThreadPoolExecutor(8, "push")
_tls = cache(lambda: httpx.create_ssl_context())


async def send(delivery: Delivery, private_key: str, mock_port: int | None) -> Outcome:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            loop = asyncio.get_running_loop()
            transport, request = await loop.run_in_executor(
                _THREADS, _prepare, delivery, private_key, mock_port
            )
            # A bare transport follows no redirect and uses no proxy. The answer's body is never read.
            async with transport:
                response = await transport.handle_async_request(request)
                await response.aclose()
    except (OSError, httpx.HTTPError):
        return "failed"
    except (Refused, ValueError, httpx.InvalidURL):
        return "dead"
    if response.is_success:
        return "sent"
    return "dead" if response.is_redirect or response.status_code in (401, 403, 404, 410) else "failed"


def _prepare(
    delivery: Delivery, private_key: str, mock_port: int | None
) -> tuple[httpx.AsyncHTTPTransport, httpx.Request]:
    address = read_address(delivery.endpoint, mock_port)
    headers = {
        "Authorization": authorization(private_key, address.origin, delivery.site),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(delivery.lasts_seconds),
        # A message that the service still holds for this game is replaced.
        "Topic": delivery.notification.code,
        "Urgency": "high",
    }
    body = encrypt(delivery.notification.model_dump_json().encode(), delivery.keys)
    resolved = [] if address.is_mock else _resolve(address.host)
    return httpx.AsyncHTTPTransport(verify=_tls()), pinned_request(address, resolved, headers, body)


def _resolve(host: str) -> list[str]:
    found = socket.getaddrinfo(host, 443, type=socket.SOCK_STREAM, flags=socket.AI_ADDRCONFIG)
    return [str(each[4][0]) for each in found]


def pinned_request(
    address: PushAddress, resolved: list[str], headers: dict[str, str], body: bytes
) -> httpx.Request:
    """It goes to the very address that was checked, so the name cannot resolve to another meanwhile."""
    url = httpx.URL(address.origin + address.path)
    if address.is_mock:
        return httpx.Request("POST", url, headers=headers, content=body)
    require_public(resolved)
    return httpx.Request(
        "POST",
        url.copy_with(host=resolved[0]),
        headers=headers | {"Host": address.host},
        content=body,
        extensions={"sni_hostname": address.host},
    )
