"""Sends what is due in the outbox. Every node tries, and each notification is claimed by one."""

import asyncio
import logging
from importlib import import_module

from rummikub._server.live.hub import Hub
from rummikub._server.protocol.push import Delivery
from rummikub._server.storage import outbox, subscriptions

_MOST_AT_ONCE = 64
# Moves wait behind each claim.
_CLAIMED_AT_ONCE = 8
_SECONDS_BETWEEN_CLAIMS = 0.05
# Well above the time that sending may take.
_LEASE_SECONDS = 30

_log = logging.getLogger(__name__)


class Notifier:
    def __init__(self, hub: Hub) -> None:
        self._hub, self._node = hub, hub.node
        self._sending = 0

    async def send_due(self) -> None:
        database, clock = self._node.database, self._node.clock
        lease = _LEASE_SECONDS * self._node.settings.time_scale
        while self._sending < _MOST_AT_ONCE and await database.read(
            lambda db: outbox.has_due(db, clock.now())
        ):
            keys = await database.read(subscriptions.server_keys)
            assert keys
            # Most servers never get here, and none should stop its games for the import.
            await asyncio.to_thread(import_module, "rummikub._server.push.sending")
            for delivery in await database.write(
                lambda db: outbox.claim_due(db, clock.now(), lease, _CLAIMED_AT_ONCE)
            ):
                self._sending += 1
                self._hub.spawn(self._send(delivery, keys.private))
            await asyncio.sleep(_SECONDS_BETWEEN_CLAIMS)

    async def _send(self, delivery: Delivery, private_key: str) -> None:
        from rummikub._server.push.sending import send

        try:
            outcome = await send(delivery, private_key, self._node.settings.mock_push_port)
            if outcome != "sent":
                _log.info("A notification was not delivered.", extra={"outcome": outcome})
            await self._node.database.write(lambda db: outbox.settle(db, delivery, outcome))
        finally:
            self._sending -= 1
