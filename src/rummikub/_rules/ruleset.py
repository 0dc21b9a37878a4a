"""A rule set is one value: a named base and its house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, asdict, dataclass, field, fields, replace
from typing import Any, Literal, get_args

from rummikub._rules.errors import BadPosition
from rummikub._rules.json_values import whole_if_possible
from rummikub._rules.tiles import JOKER, TILES, Tile, Tiles

RuleSetName = Literal["standard", "classic", "tournament"]
JokerRule = Literal["free", "exact"]

RACK_SIZE = 14
FEWEST_SEATS = 2

_DAY = 24 * 60 * 60
_BY_NAME: Any = object()


@dataclass(frozen=True, slots=True)
class Rules:
    """A rule set by its name, and any house rules as keywords.

    The name also decides who leads, the never-opened penalty and the length of a match. Ask the
    properties for those, and never compare the name.
    """

    name: RuleSetName = field(default="standard", metadata={"values": get_args(RuleSetName)})
    _: KW_ONLY
    opening_points: int = field(default=30, metadata={"values": range(51)})
    play_on: bool = field(default=False, metadata={"values": (False, True)})
    """Whether the table may be rebuilt in the turn of the opening."""
    joker_rule: JokerRule = field(default=_BY_NAME, metadata={"values": get_args(JokerRule)})
    joker_cost: int = field(default=30, metadata={"values": range(101)})
    clock_seconds: int | None = field(
        default=_BY_NAME, metadata={"values": range(10, 14 * _DAY + 1), "may_be_none": True}
    )
    large_set: bool = field(default=False, metadata={"values": (False, True)})
    bulb: bool = field(default=_BY_NAME, metadata={"values": (False, True)})
    """Whether the page offers hints."""

    def __post_init__(self) -> None:
        if self.joker_rule is _BY_NAME:
            object.__setattr__(self, "joker_rule", "exact" if self.name == "classic" else "free")
        if self.clock_seconds is _BY_NAME:
            object.__setattr__(self, "clock_seconds", 120 if self.name == "tournament" else None)
        if self.bulb is _BY_NAME:
            object.__setattr__(self, "bulb", self.name != "tournament")
        for rule, values in RULE_VALUES.items():
            if (value := getattr(self, rule)) is None and rule in MAY_BE_NONE:
                continue
            # The type is compared too, since True equals 1.
            if type(value) is not type(values[0]) or value not in values:
                allowed = (
                    f"{values[0]} to {values[-1]}"
                    if isinstance(values, range)
                    else f"one of {', '.join(map(str, values))}"
                )
                or_none = " or null" if rule in MAY_BE_NONE else ""
                raise BadPosition(f"The rule {rule} must be {allowed}{or_none}, not {value!r:.40}.")

    @property
    def copies(self) -> int:
        return 3 if self.large_set else 2

    @property
    def jokers(self) -> int:
        return 4 if self.large_set else 2

    @property
    def most_seats(self) -> int:
        return 6 if self.large_set else 4

    @property
    def penalises_never_opening(self) -> bool:
        """Whether a player who never opened pays a fixed penalty in place of their rack."""
        return self.name == "tournament"

    @property
    def draws_for_first_lead(self) -> bool:
        """Whether the highest drawn tile leads the first game of a match. If not, the host does."""
        return self.name != "standard"

    @property
    def draws_for_later_leads(self) -> bool:
        """Whether the highest drawn tile leads each later game. If not, the next seat does."""
        return self.name == "classic"

    @property
    def one_game_per_player(self) -> bool:
        """Whether a match ends after as many games as it has players. If not, it is open-ended."""
        return self.name == "tournament"

    @property
    def ranks_by_wins(self) -> bool:
        """Whether games won count before points in a match."""
        return self.name == "tournament"


RULE_VALUES: dict[str, Sequence[object]] = {rule.name: rule.metadata["values"] for rule in fields(Rules)}
"""What the name and each house rule may be."""
MAY_BE_NONE = frozenset(rule.name for rule in fields(Rules) if rule.metadata.get("may_be_none"))
HOUSE_RULES = tuple(rule for rule in RULE_VALUES if rule != "name")

STANDARD = Rules()
CLASSIC = Rules(name="classic")
TOURNAMENT = Rules(name="tournament")
RULE_SETS: dict[str, Rules] = {rules.name: rules for rules in (STANDARD, CLASSIC, TOURNAMENT)}


def rules_from_json(value: object) -> Rules:
    """Reads a rule set's name, or an object with a name and house rules."""
    switches: dict[str, Any] = dict(value) if isinstance(value, Mapping) else {"name": value}
    name = switches.pop("name", "standard")
    base = RULE_SETS.get(name.strip().lower()) if isinstance(name, str) else None
    if base is None:
        raise BadPosition(f"There is no rule set {name!r:.40}. Choose standard, classic or tournament.")
    for switch, setting in switches.items():
        switches[switch] = whole_if_possible(setting)
        if switch not in HOUSE_RULES:
            raise BadPosition(f"There is no house rule {switch!r:.40}. Choose from {', '.join(HOUSE_RULES)}.")
    return replace(base, **switches) if switches else base


def read_rules(rules: Rules | str) -> Rules:
    """Rules as a caller of the library gives them."""
    return rules if isinstance(rules, Rules) else rules_from_json(rules)


def rules_to_json(rules: Rules) -> dict[str, Any]:
    stored = asdict(rules)
    if rules.bulb == RULE_SETS[rules.name].bulb:
        # The first release refuses a rule that it does not know.
        del stored["bulb"]
    return stored


def full_set(rules: Rules) -> Tiles:
    """Every tile in the box."""
    return TILES[:-1] * rules.copies + (JOKER,) * rules.jokers


def copies_of(tile: Tile, rules: Rules) -> int:
    return rules.jokers if tile is JOKER else rules.copies
