"""Why the server says no."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal

from rummikub._rules.errors import Details

if TYPE_CHECKING:
    from pydantic import ValidationError

RefusalCode = Literal[
    # The rules of a turn
    "tile_not_yours",
    "table_tile_missing",
    "invalid_set",
    "no_tile_played",
    "opening_touches_table",
    "opening_too_low",
    "joker_not_replaced",
    # The state of the room
    "stale",
    "not_your_turn",
    "not_seated",
    "not_host",
    "wrong_phase",
    "already_seated",
    "already_resigned",
    "banned",
    "locked",
    "removed",
    "game_in_progress",
    "name_taken",
    "room_full",
    "too_few_players",
    "no_such_seat",
    "player_is_here",
    "bad_seat_key",
    # Events
    "not_organiser",
    "bad_organiser_link",
    "not_in_event",
    "not_at_table",
    "event_full",
    "event_too_small",
    "event_closed",
    "event_over",
    "event_moved_on",
    "table_full",
    "table_has_played",
    "round_has_begun",
    "round_has_results",
    "ask_organiser",
    # Signing in
    "wrong_code",
    "used_code",
    "expired_code",
    "bad_passkey",
    "unknown_passkey",
    "signed_out",
    # The request itself
    "bad_position",
    "malformed",
    "too_large",
    "too_many",
    "not_found",
    "no_cookie",
    "foreign_origin",
    "not_invited",
    # The server
    "unavailable",
    "unreadable",
]

_STATUS: dict[RefusalCode, int] = {
    "bad_position": 422,
    "malformed": 422,
    "too_large": 413,
    "too_many": 429,
    "not_found": 404,
    "no_cookie": 401,
    "foreign_origin": 403,
    "not_invited": 403,
    "banned": 403,
    "bad_seat_key": 403,
    "not_organiser": 403,
    "bad_organiser_link": 403,
    "not_at_table": 403,
    "event_full": 422,
    "event_too_small": 422,
    "wrong_code": 403,
    "used_code": 403,
    "expired_code": 403,
    "bad_passkey": 403,
    "unknown_passkey": 403,
    "signed_out": 401,
    "unavailable": 503,
    "unreadable": 410,
}


@dataclass(frozen=True, slots=True)
class Refusal:
    """The body of every HTTP error, and the reason in a refused command's answer."""

    __pydantic_config__: ClassVar = {"use_attribute_docstrings": True}

    code: RefusalCode
    message: str
    """In English. Pages translate from `code` and `details`."""
    details: dict[str, int | str]


class Refused(Exception):
    def __init__(self, code: RefusalCode, message: str, details: Details | None = None) -> None:
        super().__init__(message)
        self.refusal = Refusal(code=code, message=message, details=dict(details or {}))

    @property
    def status(self) -> int:
        return _STATUS.get(self.refusal.code, 409)


def malformed(error: "ValidationError") -> Refused:
    first = error.errors(include_url=False, include_input=False)[0]
    field = ".".join(map(str, first["loc"]))[:80]
    where = f" at {field}" if field else ""
    return Refused("malformed", f"The message cannot be used{where}: {first['msg'][:300]}.", {"field": field})
