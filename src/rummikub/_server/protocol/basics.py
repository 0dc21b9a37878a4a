"""The pieces that requests, commands and messages share."""

from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, WithJsonSchema, create_model

from rummikub._players.cast import GUEST_NAME, NAMES
from rummikub._rules.names import checked_name
from rummikub._rules.ruleset import (
    MAY_BE_NONE,
    RULE_SETS,
    RULE_VALUES,
    Rules,
    RuleSetName,
    rules_to_json,
)

MOST_TILES = 160

TileText = Annotated[str, Field(pattern=r"^([krbo]([1-9]|1[0-3])|j)$")]
TableText = Annotated[
    list[Annotated[list[TileText], Field(max_length=MOST_TILES)]], Field(max_length=MOST_TILES)
]
SeatNumber = Annotated[int, Field(ge=0, le=5)]

Name = Annotated[str, AfterValidator(checked_name)]
# A union would report a bad name once for each of its members.
WantedLevel = Annotated[
    str,
    Field(pattern=GUEST_NAME),
    WithJsonSchema({"anyOf": [{"enum": list(NAMES)}, {"type": "string", "pattern": GUEST_NAME}]}),
]


class Incoming(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, use_attribute_docstrings=True)


class Outgoing(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, json_schema_serialization_defaults_required=True)


def _field(rule: str) -> tuple[Any, Any]:
    """The type that admits just the rule's values, and its default."""
    values = RULE_VALUES[rule]
    kind: Any = bool if isinstance(values[0], bool) else None
    if isinstance(values, range):
        kind = Annotated[int, Field(ge=values[0], le=values[-1])]
    kind = kind or Literal[tuple(values)]
    # Clients of the first release do not know the bulb.
    by_name = Field(default_factory=lambda given: RULE_SETS[given.get("name", "standard")].bulb)
    return kind | None if rule in MAY_BE_NONE else kind, by_name if rule == "bulb" else ...


if TYPE_CHECKING:
    _EveryRule = Incoming
else:
    _EveryRule = create_model("EveryRule", __base__=Incoming, **{rule: _field(rule) for rule in RULE_VALUES})


class TableRules(_EveryRule):
    """A rule set with every house rule spelled out. Left out, `bulb` is as the rule set has it."""

    @staticmethod
    @lru_cache
    def of(rules: Rules) -> "TableRules":
        return TableRules.model_validate(rules_to_json(rules))

    def to_rules(self) -> Rules:
        return Rules(**self.model_dump())


def chosen_rules(choice: TableRules | RuleSetName) -> Rules:
    return RULE_SETS[choice] if isinstance(choice, str) else choice.to_rules()
