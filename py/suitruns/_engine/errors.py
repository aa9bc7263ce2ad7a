"""The one exception that bad input raises."""

from collections.abc import Iterable
from functools import reduce

from .._language import Phrase, phrase


class InputError(ValueError):
    """Input that cannot be used. The message is one line, fit to show to a person; the page translates `args[0]`."""


def quoted(text: str) -> str:
    """Somebody's input, made short and printable enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:24])
    return f'"{shown}..."' if len(text) > 24 else f'"{shown}"'


def joined(parts: Iterable[Phrase]) -> Phrase:
    return reduce(lambda first, second: phrase("{first}; {second}", first=first, second=second), parts)
