"""The many ways in which people and their editors write the same cards and moves."""

import re
import unicodedata

from .cards import RANK_LETTERS, SUIT_LETTERS, UNSEEN, Card, make_card

_CARD = re.compile(rf"(10|[{RANK_LETTERS}])([{SUIT_LETTERS}])")
_PLAIN = str.maketrans(
    {
        **dict(zip("♣♠♥♦♧♤♡♢", "CSHDCSHD", strict=True)),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
        **dict.fromkeys(',;"\u201c\u201d', " "),
        "\u00d7": "x",
        # Byte-order marks, zero-width spaces, and the selectors that follow a suit typed as an emoji.
        **dict.fromkeys("\ufeff\u200b\ufe0e\ufe0f", ""),
    }
)


def plain(text: str) -> str:
    """The text with suit signs as letters, dashes as hyphens and separators as spaces."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def read_card(word: str) -> Card | None:
    """The card that a plain, upper-case word names."""
    if word in ("??", "?", "XX", "X"):
        return UNSEEN
    if match := _CARD.fullmatch(word):
        return make_card(RANK_LETTERS.index(match[1].replace("10", "T")) + 1, SUIT_LETTERS.index(match[2]))
    return None
