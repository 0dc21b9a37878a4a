"""The words for colours and the joker that typed text may use, in the languages of the page."""

_WORDS_BY_COLOUR = (
    "black blk schwarz schwarze negro negra noir noire zwart zwarte שחור 검정 검정색 검은색 ⚫",
    "red rot rote rojo roja rouge rood rode אדום 빨강 빨간색 🔴",
    "blue blu blau blaue azul bleu bleue blauw blauwe כחול 파랑 파란색 🔵",
    # Many boxes have yellow in place of orange.
    "orange naranja oranje כתום 주황 주황색 🟠"
    " yellow gelb gelbe amarillo amarilla jaune geel gele צהוב 노랑 노란색 🟡",
)

COLOUR_WORDS = {word: colour for colour, words in enumerate(_WORDS_BY_COLOUR) for word in words.split()}
LETTERS = {"k": 0, "r": 1, "b": 2, "o": 3, "y": 3}

JOKER_WORDS = (
    "j",
    "joker",
    "wild",
    "comodín",
    "comodÍn",
    "comodin",
    "조커",
    "🃏",
    *(f"ג{mark}וקר" for mark in "\u05f3'"),
)

UNCLEAR = {"bk": ("k", "kb"), "or": ("o", "ro"), "bl": ("k", "b")}
"""Letters that people mean in two ways, with a clear spelling for each."""
