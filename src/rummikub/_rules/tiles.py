"""Tiles, and counting them."""

from collections.abc import Iterable
from typing import Self

from rummikub._rules.errors import BadPosition

COLOUR_LETTERS = "krbo"
COLOUR_NAMES = ("black", "red", "blue", "orange")
HIGHEST = 13
KINDS = len(COLOUR_LETTERS) * HIGHEST + 1


class Tile(int):
    """One of the 53 kinds of tile, as in `Tile("r7")` or `Tile("j")`. Copies are not told apart.

    A tile is an int, so that a rack turns into bytes for the solver without a Python loop.
    """

    colour: int
    """0 to 3 for black, red, blue and orange; -1 for the joker."""
    number: int
    """1 to 13; 0 for the joker."""
    _text: str

    def __new__(cls, text: str) -> "Tile":
        try:
            return _BY_TEXT[text]
        except (KeyError, TypeError):
            raise BadPosition(f"{text!r:.40} is not a tile. Tiles look like k7, r7, b7, o7 and j.") from None

    @classmethod
    def _make(cls, code: int) -> Self:
        tile = int.__new__(cls, code)
        if code == KINDS - 1:
            vars(tile).update(colour=-1, number=0, _text="j")
        else:
            colour, below = divmod(code, HIGHEST)
            vars(tile).update(colour=colour, number=below + 1, _text=f"{COLOUR_LETTERS[colour]}{below + 1}")
        return tile

    @property
    def name(self) -> str:
        """The tile in words: "red 7" or "joker"."""
        return f"{COLOUR_NAMES[self.colour]} {self.number}" if self.number else "joker"

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Tile({self._text!r})"

    def __format__(self, spec: str) -> str:
        return format(self._text, spec)

    def __bool__(self) -> bool:
        # Black 1 has the code 0, and is a tile like any other.
        return True

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A tile cannot be changed.")

    def __reduce__(self) -> tuple[type["Tile"], tuple[str]]:
        return Tile, (self._text,)


TILES = tuple(Tile._make(code) for code in range(KINDS))
JOKER = TILES[-1]
_BY_TEXT = {str(tile): tile for tile in TILES}

Tiles = tuple[Tile, ...]
Table = tuple[Tiles, ...]


def tile_of(colour: int, number: int) -> Tile:
    return TILES[colour * HIGHEST + number - 1]


def tiles_on(table: Iterable[Iterable[Tile]]) -> list[Tile]:
    return [tile for tiles in table for tile in tiles]


def without(tiles: Iterable[Tile], taken: Iterable[Tile]) -> list[Tile]:
    """`tiles` less one copy for each of `taken`. A taken tile that is not there is passed over."""
    owed = [0] * KINDS
    for tile in taken:
        owed[tile] += 1
    rest = []
    for tile in tiles:
        if owed[tile]:
            owed[tile] -= 1
        else:
            rest.append(tile)
    return rest


def format_tiles(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))


def format_table(table: Iterable[Iterable[Tile]]) -> str:
    return ", ".join(map(format_tiles, table))
