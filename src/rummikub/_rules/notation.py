"""Reads tiles as people type them: `r4 r5 r6`, `red 4-6`, `5R`, `kbo7`, `rot 3`, `joker`."""

import re
import unicodedata
from collections.abc import Iterable

from rummikub._rules.errors import BadPosition
from rummikub._rules.set_breaks import BRACKETS, TypedTile, into_sets
from rummikub._rules.tile_words import COLOUR_WORDS, JOKER_WORDS, LETTERS, UNCLEAR
from rummikub._rules.tiles import HIGHEST, JOKER, Table, Tile, Tiles, tile_of

LONGEST_TEXT = 4000


def _any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_COLOUR = rf"(?:{_any_of([*COLOUR_WORDS, *UNCLEAR])}|[{''.join(LETTERS)}]{{1,4}})(?![a-z])"
_DASH = r"[ \t]?-[ \t]?"
_TILES = re.compile(
    rf"""(?P<joker>(?:{_any_of(JOKER_WORDS)})(?![a-ik-z0-9]))
    | (?P<before>{_COLOUR})(?:[_:]|(?<=[a-z]{{3}})-)?[ \t]?(?P<low>[0-9]+)
      (?:{_DASH}(?P=before)?[ \t]?(?P<high>[0-9]+))?
    | (?P<first>[0-9]+)(?:(?:[ \t]?(?P<early>{_COLOUR}))?{_DASH}(?P<last>[0-9]+))?
      [ \t]?(?P<after>(?(early)(?P=early)(?![a-z])|{_COLOUR}))
      (?![0-9]+(?![0-9a-z]))  # in `5 b6` the colour belongs to the 6
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_BETWEEN = rf" \t\n,;|/+&{re.escape(BRACKETS)}\"'`"
_GAP = re.compile(rf"(?:[{_BETWEEN}]|\.(?![0-9])|(?<!\S)[-*\u2022](?!\S))*")
_WORD = re.compile(rf"[^{_BETWEEN}](?:[^{_BETWEEN}]|[(\[])*")
_NUMBERED_LINE = re.compile(r"^[ \t]?(?:set )?[0-9]{1,2}[.):][ \t]", re.MULTILINE | re.IGNORECASE)
_SHORT_TILE = r"(?:[krboy][0-9]{1,2}|[0-9]{1,2}[krboy]|j)"
_DASHED_TILES = re.compile(rf"\b{_SHORT_TILE}(?:-{_SHORT_TILE}){{2,}}\b", re.IGNORECASE)
_PLAINER = str.maketrans(
    dict.fromkeys("\r\x85\u2028\u2029", "\n")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u2018\u2019\u201c\u201d\u201e\xab\xbb", "'")
    | {"\u3001": ",", "\ufe0f": ""}
)


def parse_rack(text: str, where: str = "the rack") -> Tiles:
    """Tiles with spaces or any marks between them."""
    return tuple(tile for _, tile in _scan(text, where, has_sets=False))


def parse_table(text: str, where: str = "the table") -> Table:
    """Sets with marks between them or brackets around them, each put in a valid order if it has one."""
    return into_sets(_scan(text, where, has_sets=True))


def refuse_too_many(count: int, where: str) -> None:
    if count > LONGEST_TEXT:
        raise BadPosition(
            f"There is far more in {where} than a game has tiles.", "too_long", {"most": LONGEST_TEXT}
        )


def _plain(text: str, where: str) -> str:
    """The text with one spelling for each kind of gap. A tab stands for any wide space."""
    if len(text) > LONGEST_TEXT:
        message = f"The text of {where} has {len(text)} characters, and the limit is {LONGEST_TEXT}."
        raise BadPosition(message, "too_long", {"most": LONGEST_TEXT})
    # Pasted text brings full-width digits, byte-order marks and direction marks.
    text = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    text = text.replace("\r\n", "\n").translate(_PLAINER)
    text = re.sub(r"[^\S\n]+", lambda space: " " if space[0] == " " else "\t", text)
    text = re.sub(r"\n[ \t](?=\n)", "\n", _NUMBERED_LINE.sub("", text))
    # Two tiles with a dash are a range, and more are a list.
    return _DASHED_TILES.sub(lambda tiles: tiles[0].replace("-", "+"), text)


class _Unreadable(Exception):
    """Its arguments: the reason, the text at fault, advice, and details for a page to word its own."""


def _scan(typed: str, where: str, *, has_sets: bool) -> list[TypedTile]:
    text = _plain(typed, where)
    tiles: list[TypedTile] = []
    at = 0
    while (gap := _GAP.match(text, at)) and gap.end() < len(text):
        try:
            found = _TILES.match(text, gap.end())
            if not found:
                raise _no_tile_at(text, gap.end())
            first, *more = _expand(found)
        except _Unreadable as error:
            reason, token, advice, details = error.args
            if has_sets:
                details["set"] = len(into_sets([*tiles, TypedTile(gap[0], JOKER)])) - 1
                where = f"set {details['set'] + 1} of {where}"
            # A terminal would act on a control character.
            token = "".join(char if char.isprintable() else "\ufffd" for char in " ".join(token.split())[:40])
            message = f'Cannot read "{token}" in {where}. {advice}'
            raise BadPosition(message, reason, {**details, "token": token}) from None
        tiles += [TypedTile(gap[0] or " ", first), *(TypedTile(" ", tile) for tile in more)]
        refuse_too_many(len(tiles), where)
        at = found.end()
    return tiles


def _no_tile_at(text: str, at: int) -> _Unreadable:
    """Quotes the word that the scan stopped in. A lone number or colour is quoted with the next word."""
    word = next(word for word in _WORD.finditer(text) if word.end() > at)
    following = _WORD.match(text, word.end() + 1) if text.startswith((" ", "\t"), word.end()) else None
    both = f"{word[0]} {following[0]}" if following else word[0]
    if re.fullmatch("[0-9]{1,2}", word[0]):
        advice = f"The {word[0]} has no colour. Every number needs its colour, as in r4 r5 r6 or r4-6."
        return _Unreadable("bad_token", both, advice, {"lacks": "colour", "word": word[0]})
    if word[0].lower() in COLOUR_WORDS or word[0].lower() in LETTERS:
        advice = f'"{word[0]}" has no number. Every colour needs one, as in k7 r7 b7 or krb7.'
        return _Unreadable("bad_token", both, advice, {"lacks": "number", "word": word[0]})
    return _Unreadable("bad_token", word[0], "Tiles look like r7, red 7, r4-6, kbo7 or j.", {})


def _expand(found: re.Match[str]) -> list[Tile]:
    if found["joker"]:
        return [JOKER]
    word = (found["before"] or found["after"]).lower()
    low = _number(found["low"] or found["first"])
    high = _number(found["high"] or found["last"] or str(low))
    if not 1 <= low <= high <= HIGHEST:
        raise _Unreadable("bad_number", found[0], "Numbers go from 1 to 13, and a range counts upward.", {})
    if word in UNCLEAR:
        numbers = f"{low}-{high}" if low < high else str(low)
        one, other = (letters + numbers for letters in UNCLEAR[word])
        names = [" and ".join(tile_of(LETTERS[letter], low).name for letter in way) for way in UNCLEAR[word]]
        advice = f"It can mean two things: write {one} for {names[0]}, or {other} for {names[1]}."
        raise _Unreadable("bad_token", found[0], advice, {"either": one, "or": other})
    colours = [COLOUR_WORDS[word]] if word in COLOUR_WORDS else [LETTERS[letter] for letter in word]
    return [tile_of(colour, number) for colour in colours for number in range(low, high + 1)]


def _number(digits: str) -> int:
    return int(digits) if len(digits) <= 3 else 0
