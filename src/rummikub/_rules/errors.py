"""The two ways that input goes wrong: it cannot be used at all, or the rules refuse it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Details = Mapping[str, int | str]


class RummikubError(ValueError):
    """The base of every error that this package raises on purpose."""


class BadPosition(RummikubError):
    """Text, a position or a record that cannot be used. `details` says where, for a page to point at."""

    def __init__(self, message: str, reason: str = "bad_position", details: Details | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.details: Details = details or {}


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a turn is not legal: a fixed code, and a sentence for the player."""

    code: str
    message: str
    details: Details = field(default_factory=dict, hash=False)


class IllegalTurn(RummikubError):
    """A game was given an action that its rules refuse."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.code = refusal.code

    def __str__(self) -> str:
        return self.refusal.message
