"""Reads tiles as people type them: `r4 r5 r6`, `red 4-6`, `5R`, `kbo7`, `joker`."""

import re
import unicodedata
from collections.abc import Iterator

from rummikub._rules.errors import BadPosition
from rummikub._rules.sets import in_order
from rummikub._rules.tiles import COLOUR_LETTERS, COLOUR_NAMES, HIGHEST, JOKER, Table, Tile, Tiles, tile_of

LONGEST_TEXT = 4000

_COLOURS = {name: colour for names in (COLOUR_NAMES, COLOUR_LETTERS) for colour, name in enumerate(names)}
_COLOURS |= {"yellow": _COLOURS["o"], "y": _COLOURS["o"]}
_COLOUR = r"(?:black|red|blue|orange|yellow|[krboy]{1,4})(?![a-z])"
_DASH = r"[ ]*[-\u2010-\u2015\u2212][ ]*"
_TILES = re.compile(
    rf"""(?P<joker>j(?:oker)?(?![a-ik-z0-9]))
    | (?P<before>{_COLOUR})[ ]*(?P<low>[0-9]+)(?:{_DASH}(?P=before)?[ ]*(?P<high>[0-9]+))?
    | (?P<first>[0-9]+)(?:(?:[ ]*(?P<early>{_COLOUR}))?{_DASH}(?P<last>[0-9]+))?
      [ ]*(?P<after>(?(early)(?P=early)(?![a-z])|{_COLOUR}))
      (?![0-9]+(?![0-9a-z]))  # in `5 b6` the colour belongs to the 6
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_BETWEEN_SETS = re.compile(r"[,;\r\n\x85\u2028\u2029\u3001]")


def parse_rack(text: str, where: str = "the rack") -> Tiles:
    """Tiles with spaces, commas, semicolons or new lines between them."""
    return tuple(tile for part in _parts(text, where) for tile in _scan(part, where, {}))


def parse_table(text: str, where: str = "the table") -> Table:
    """Sets with commas, semicolons or new lines between them, each put in a valid order if it has one."""
    parts = enumerate(_parts(text, where))
    return tuple(
        in_order(_scan(part, f"set {index + 1} of {where}", {"set": index})) for index, part in parts
    )


def _parts(text: str, where: str) -> list[str]:
    if len(text) > LONGEST_TEXT:
        message = f"The text of {where} has {len(text)} characters, and the limit is {LONGEST_TEXT}."
        raise BadPosition(message, "too_long", {"most": LONGEST_TEXT})
    # Pasted text brings full-width digits, byte-order marks and direction marks.
    plain = "".join(
        char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf"
    )
    return [" ".join(words) for part in _BETWEEN_SETS.split(plain) if (words := part.split())]


def _scan(text: str, where: str, details: dict[str, int | str]) -> Iterator[Tile]:
    at = 0
    while at < len(text):
        found = _TILES.match(text, at)
        if not found:
            token = _token_at(text, at)
            message = f'Cannot read "{token}" in {where}. Tiles look like r7, red 7, r4-6, kbo7 or j.'
            if token.split()[0].isdigit():
                message += " Every number needs its colour."
            raise BadPosition(message, "bad_token", {**details, "token": token})
        tiles = _expand(found)
        if not tiles:
            token = found[0][:40]
            message = f'Cannot read "{token}" in {where}. Numbers go from 1 to 13, and a range counts upward.'
            raise BadPosition(message, "bad_number", {**details, "token": token})
        yield from tiles
        at = found.end() + text.startswith(" ", found.end())


def _token_at(text: str, at: int) -> str:
    """The word that reading stopped in. A lone number or colour is quoted with the next word."""
    words = text[text.rfind(" ", 0, at) + 1 :].split()
    is_half = words[0].isdigit() or words[0].lower() in _COLOURS
    token = " ".join(words[: 2 if is_half else 1])[:40]
    # A terminal would act on a control character.
    return "".join(char if char.isprintable() else "\ufffd" for char in token)


def _expand(found: re.Match[str]) -> list[Tile]:
    if found["joker"]:
        return [JOKER]
    word = (found["before"] or found["after"]).lower()
    colours = [_COLOURS[word]] if word in _COLOURS else [_COLOURS[letter] for letter in word]
    low = _number(found["low"] or found["first"])
    high = _number(found["high"] or found["last"] or str(low))
    if not 1 <= low <= high <= HIGHEST:
        return []
    return [tile_of(colour, number) for colour in colours for number in range(low, high + 1)]


def _number(digits: str) -> int:
    return int(digits) if len(digits) <= 3 else 0
