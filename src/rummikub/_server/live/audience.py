"""Everybody who has a room open, on this node or another."""

from rummikub._server.live.listener import Listener
from rummikub._server.protocol.messages import Message
from rummikub._server.rooms.views import Snapshot


class Audience:
    def __init__(self, elsewhere: set[str]) -> None:
        self.listeners: set[Listener] = set()
        self.elsewhere = elsewhere
        """The players who are connected to other nodes."""
        self._away_since: dict[str, float] = {}

    @property
    def here(self) -> set[str]:
        return {listener.player for listener in self.listeners}

    @property
    def present(self) -> set[str]:
        return self.here | self.elsewhere

    def away_since(self, seated: set[str], now: float) -> dict[str, float]:
        """When each seated player was first missed. That is no earlier than the room was loaded."""
        self._away_since = {player: self._away_since.get(player, now) for player in seated - self.present}
        return self._away_since

    def tell(self, message: Message, but: Listener | None = None) -> None:
        for listener in self.listeners - {but}:
            listener.send(message)

    def tell_player(self, player: str | None, message: Message, but: Listener | None = None) -> None:
        for listener in self.listeners - {but}:
            if listener.player == player:
                listener.send(message)

    def show(self, snapshot: Snapshot) -> None:
        for listener in self.listeners:
            listener.show(snapshot)
