"""What every reader of JSON needs: whole numbers, and a message for a wrong value."""

from rummikub._rules.errors import BadPosition


def whole_if_possible(value: object) -> object:
    """Some languages have only one kind of number, and write 1 as 1.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def wrong_value(field: str, wanted: str, value: object) -> BadPosition:
    found = "but it is missing or null" if value is None else f"not {value!r:.40}"
    return BadPosition(f"{field[0].upper()}{field[1:]} must be {wanted}, {found}.")
