"""A made-up language, for tests only: every word is longer than in English, and has no plain Latin letter in it."""

import re
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from suitruns_tools._builder.messages import template
from suitruns_tools._builder.sources import marked_sources

# Greek's code: we have no such catalogue, and browsers write its dates with no Latin letter.
CODE, NAME = "el", "Ελληνικά"
_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "áƀçđéƒğĥíĵķłɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶŁṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"
)


def pseudo(english: str) -> str:
    """Each word grows by a third or so. Fields stay as they are."""

    def longer(match: re.Match[str]) -> str:
        word = match[0]
        return word if word[0] == "{" else (word + word[-1] * ((len(word) + 1) // 3)).translate(_LETTERS)

    return re.sub(r"\{\w+\}|[A-Za-z]+", longer, english)


def write_pseudo_catalogue(folder: Path) -> None:
    catalogue = Catalog(CODE, fuzzy=False)
    for message in template(marked_sources()):
        if message.id:
            words = pseudo(message.id) if isinstance(message.id, str) else tuple(map(pseudo, message.id))
            catalogue.add(message.id, words, context=message.context)
    with (folder / f"{CODE}.po").open("wb") as file:
        write_po(file, catalogue)
