"""`--rules NAME --house RULE=VALUE`."""

import json
from contextlib import suppress

from rummikub._rules.errors import RummikubError
from rummikub._rules.ruleset import Rules, rules_from_json


def rules_from_flags(name: str, house: list[str]) -> Rules:
    return rules_from_json({**switches_from_flags(house), "name": name})


def switches_from_flags(house: list[str]) -> dict[str, object]:
    switches: dict[str, object] = {}
    for flag in house:
        switch, equals, text = flag.partition("=")
        if not equals:
            raise RummikubError(f"--house takes RULE=VALUE, like large_set=true, not {flag!r:.40}.")
        value: object = text.strip().lower()
        with suppress(ValueError, RecursionError):
            value = json.loads(text.lower())
        switches[switch.strip().replace("-", "_")] = value
    return switches
