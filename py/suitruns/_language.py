"""Words in the player's language. Until a catalogue is chosen they are English, as the command line always is.

A message is a whole sentence with named fields in braces. The build finds messages by the names of these functions.
"""

from collections.abc import Iterable
from functools import reduce
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import TypeAlias

Catalogue: TypeAlias = NullTranslations
ENGLISH: Catalogue = NullTranslations()
_STOPS = tuple(".?!。？！")
_catalogue = ENGLISH
_number_marks = ""


def read_catalogue(compiled: bytes) -> Catalogue:
    return GNUTranslations(BytesIO(compiled))


def speak(catalogue: Catalogue, number_marks: str = "") -> None:
    """A region's marks, between thousands and before decimals, take the place of the language's."""
    global _catalogue, _number_marks
    _catalogue, _number_marks = catalogue, number_marks


def _(message: str, /, **fields: object) -> str:
    return _filled(_catalogue.gettext(message), fields)


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For a short message that English uses in two senses."""
    return _filled(_catalogue.pgettext(context, message), fields)


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The number fills the field `{count}`."""
    return _filled(_catalogue.ngettext(singular, plural, count), {"count": number(count), **fields})


def number(value: float, decimals: int = 0) -> str:
    # Translators: keep the digits, and write the marks that your language puts between them.
    sample = _("1,234,567.8")
    return f"{value:,.{decimals}f}".translate(str.maketrans(",.", _number_marks or sample[1] + sample[-2]))


def percent(share: float, decimals: int = 0) -> str:
    # Translators: a percentage.
    return _("{number}%", number=number(100 * share, decimals))


class Phrase(str):
    """An English message that can still be translated: for tables made at import, and for errors."""

    message: str
    fields: dict[str, object]


def phrase(message: str, /, **fields: object) -> Phrase:
    english = Phrase(message.format(**fields))
    english.message, english.fields = message, fields
    return english


def listed(items: Iterable[str]) -> str:
    """A phrase, if there are several, since not every language parts them with a comma and a space."""
    return reduce(lambda all_, item: phrase("{first}, {second}", first=all_, second=item) if all_ else item, items, "")


def translated(words: object) -> str:
    """A phrase in the player's language. Anything else, such as what somebody typed, stays as it is."""
    return _filled(_catalogue.gettext(words.message), words.fields) if isinstance(words, Phrase) else str(words)


def _filled(message: str, fields: dict[str, object]) -> str:
    words = {name: translated(value) for name, value in fields.items()}
    for name, value in words.items():
        # A field that ends its own sentence takes no second stop. An unseen card's "??" is no sentence.
        if value.endswith(_STOPS) and not value.endswith("??"):
            message = message.replace(f"{{{name}}}.", f"{{{name}}}").replace(f"{{{name}}}。", f"{{{name}}}")
    return message.format(**words)
