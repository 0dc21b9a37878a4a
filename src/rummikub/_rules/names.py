"""Players' names, made safe to show on a page and in a terminal."""

import unicodedata

from rummikub._rules.errors import RummikubError

LONGEST_NAME = 24

# Unicode counts these as letters or symbols, but they are drawn as empty space: the Hangul fillers, the empty
# Braille cell, the half fill space, the object placeholder, the null notehead and the hieroglyphic blanks.
_BLANKS = dict.fromkeys(
    map(ord, "\u115f\u1160\u3164\uffa0\u2800\u303f\ufffc\U0001d159\U00013441\U00013442"), " "
)
# These reverse the text that follows them, and with it the rest of a sentence on other people's pages.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Marks that draw nothing: the grapheme joiner, two Khmer vowels, and the variation selectors.
_INVISIBLE_MARKS = frozenset(
    map(
        chr, (0x34F, 0x17B4, 0x17B5, *range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))
    )
)


def clean_name(typed: str) -> str:
    """The name without control characters and spare space, or "" if nothing of it can be seen."""
    shown = (
        char
        for char in unicodedata.normalize("NFC", typed).translate(_BLANKS)
        if char.isspace() or not (unicodedata.category(char) in ("Cc", "Cs") or char in _DIRECTION_CONTROLS)
    )
    name = " ".join("".join(shown).split())
    return name if any(unicodedata.category(char)[0] in "LNPS" for char in name) else ""


def checked_name(typed: str) -> str:
    """The clean name of a new player. Raises `RummikubError` if it looks blank or is too long."""
    name = clean_name(typed)
    if not name:
        raise RummikubError("a name needs at least one visible character")
    if len(name) > LONGEST_NAME:
        raise RummikubError(f"a name has at most {LONGEST_NAME} characters")
    return name


def look_alike(name: str, other: str) -> bool:
    """Whether two names differ only in case, width, spacing or characters that cannot be seen."""
    return look_of(name) == look_of(other)


def look_of(name: str) -> str:
    """The same for all names that look alike."""
    visible = "".join(
        char
        for char in clean_name(name)
        if unicodedata.category(char) != "Cf" and char not in _INVISIBLE_MARKS
    )
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", visible).casefold())
    return " ".join(folded.split())
