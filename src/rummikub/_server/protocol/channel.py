"""What the server sends over a player's channel."""

from typing import Literal

from rummikub._server.protocol.basics import Outgoing

Topic = Literal["games", "queue", "event", "account", "sheet"]


class Changed(Outgoing):
    """Says what to fetch again. It carries nothing itself, so it can be missed or repeated without harm."""

    type: Literal["changed"] = "changed"
    topic: Topic
