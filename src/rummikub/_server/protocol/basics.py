"""The pieces that requests, commands and messages share."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, create_model

from rummikub._players.cast import NAMES
from rummikub._rules.names import checked_name
from rummikub._rules.ruleset import (
    RULE_SETS,
    RULE_VALUES,
    Rules,
    RuleSetName,
    rules_to_json,
)

MOST_TILES = 160

if TYPE_CHECKING:
    Level = str
else:
    Level = Literal[NAMES]
RoomKind = Literal["solo", "practice", "friends"]
Phase = Literal["lobby", "playing", "over"]
SeatLoss = Literal["left", "removed", "moved"]
Reaction = Literal["hello", "well_played", "wow", "oops", "thinking", "good_game"]

TileText = Annotated[str, Field(pattern=r"^([krbo]([1-9]|1[0-3])|j)$")]
TableText = Annotated[
    list[Annotated[list[TileText], Field(max_length=MOST_TILES)]], Field(max_length=MOST_TILES)
]
SeatNumber = Annotated[int, Field(ge=0, le=5)]

Name = Annotated[str, AfterValidator(checked_name)]


class Incoming(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, use_attribute_docstrings=True)


class Outgoing(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, json_schema_serialization_defaults_required=True)


def _annotation(values: Sequence[object]) -> Any:
    """The type that admits just these values of a rule."""
    if isinstance(values, range):
        return Annotated[int, Field(ge=values[0], le=values[-1])]
    if None in values:
        return _annotation([value for value in values if value is not None]) | None
    return bool if isinstance(values[0], bool) else Literal[tuple(values)]


if TYPE_CHECKING:
    _EveryRule = Incoming
else:
    _EveryRule = create_model(
        "EveryRule", __base__=Incoming, **{rule: _annotation(values) for rule, values in RULE_VALUES.items()}
    )


class TableRules(_EveryRule):
    """A rule set with every house rule spelled out."""

    @staticmethod
    @lru_cache
    def of(rules: Rules) -> "TableRules":
        return TableRules.model_validate(rules_to_json(rules))

    def to_rules(self) -> Rules:
        return Rules(**self.model_dump())


def chosen_rules(choice: TableRules | RuleSetName) -> Rules:
    return RULE_SETS[choice] if isinstance(choice, str) else choice.to_rules()
